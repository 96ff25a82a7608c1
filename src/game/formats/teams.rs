//! `match teams`: a match in which each hand goes to the side of its winner.

use super::matches::Match;
use super::roster::Roster;
use super::{Format, FormatEvent, JoinResult, Lobby, Next, Side, Terms};
use crate::game::basics::{Person, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Reaction, Reply, Round, RoundResult};

#[derive(Clone, Debug)]
pub struct Teams {
    pub game: Match,
    pub roster: Roster,
    /// Hands won, in the order of [`Side::ALL`].
    pub wins: [u32; 2],
}

#[derive(Clone, Debug)]
pub enum TeamsEvent {
    PlaysFor(Side),
    SideIsEmpty,
    CalledOff,
    Over(Box<Teams>, Ruleset),
}

impl Teams {
    pub fn new(game: Match) -> Self {
        Self { game, roster: Roster::default(), wins: [0, 0] }
    }

    pub fn has_both_sides(&self) -> bool {
        Side::ALL
            .iter()
            .all(|&side| self.roster.members.iter().any(|member| member.1 == Some(side)))
    }

    /// The player's own side or, if they have none yet, the smaller one.
    fn side_for(&self, user: UserId) -> Side {
        let [red, blue] = Side::ALL.map(|side| self.roster.on_side(Some(side)).len());
        let smaller = if blue < red { Side::Blue } else { Side::Red };
        self.roster.find(user).and_then(|member| member.1).unwrap_or(smaller)
    }
}

impl Format for Teams {
    fn terms(&self) -> Terms {
        let lobby = Lobby::Open {
            not_ready: (!self.has_both_sides()).then(|| TeamsEvent::SideIsEmpty.into()),
            called_off: TeamsEvent::CalledOff.into(),
        };
        Terms { lobby: Some(lobby), ..self.game.terms() }
    }

    fn on_join(&mut self, who: &Person, wanted: Option<Side>, is_in_lobby: bool) -> JoinResult {
        // Once it has begun, nobody can go over to the side that is ahead.
        let may_choose = is_in_lobby || self.roster.find(who.id).is_none();
        let side = wanted.filter(|_| may_choose).unwrap_or(self.side_for(who.id));
        self.roster.join(who, Some(side))?;
        let reply = Reply::private(TeamsEvent::PlaysFor(side));
        // The lobby's message lists the sides, so a reaction is enough in chat.
        Ok(if is_in_lobby { reply.with_reaction(Reaction::Accepted) } else { reply })
    }

    fn awaited(&self) -> Vec<UserId> {
        self.game.awaited()
    }

    fn on_hand_over(&mut self, round: &Round, result: &RoundResult, cx: &mut Context) -> Next {
        if let Some(winner) = result.winners.first() {
            // A right answer always wins, so it also makes a latecomer join.
            let side = self.side_for(winner.who.id);
            _ = self.roster.join(&winner.who, Some(side));
            self.wins[side as usize] = self.wins[side as usize].saturating_add(1);
        }
        self.game.on_hand_over(round, result, cx)
    }

    fn on_end(&self, rules: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatEvent> {
        Some(TeamsEvent::Over(Box::new(self.clone()), rules).into())
    }

    fn hands_played(&self) -> u32 {
        self.game.hands_played()
    }

    fn players(&self) -> Vec<UserId> {
        [self.roster.ids(), self.game.players()].concat()
    }

    fn forget(&mut self, user: UserId) {
        self.roster.remove(user);
        self.game.forget(user);
    }
}
