//! `match teams`: a match in which each hand goes to one of two sides.

use std::cmp::Ordering;

use num_rational::Ratio;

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

    /// Returns the player's side. A latecomer joins one by playing.
    fn enlist(&mut self, who: &Person) -> Side {
        let side = self.side_for(who.id);
        _ = self.roster.join(who, Some(side));
        side
    }

    /// The side on which the larger share of the players solved the hand, or both if that is equal.
    fn sides_with_most_solvers(&mut self, round: &Round, result: &RoundResult) -> Vec<Side> {
        for (&id, entrant) in round.entrants.iter().filter(|(_, it)| !it.name.is_empty()) {
            self.enlist(&entrant.person(id));
        }
        let [red, blue] = Side::ALL.map(|side| {
            let members = self.roster.on_side(Some(side));
            let has_solved = |who: &Person| result.winners.iter().any(|it| it.who.id == who.id);
            Ratio::new(members.iter().filter(|who| has_solved(who)).count(), members.len().max(1))
        });
        match red.cmp(&blue) {
            Ordering::Greater => vec![Side::Red],
            Ordering::Less => vec![Side::Blue],
            Ordering::Equal => Side::ALL.into(),
        }
    }
}

impl Format for Teams {
    fn terms(&self) -> Terms {
        let lobby = Lobby::Open {
            reason_to_wait: (!self.has_both_sides()).then(|| TeamsEvent::SideIsEmpty.into()),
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
        self.roster.ids()
    }

    fn on_hand_over(&mut self, round: &Round, result: &RoundResult, cx: &mut Context) -> Next {
        let sides = match result.winners.first() {
            None => Vec::new(),
            Some(_) if result.is_shared => self.sides_with_most_solvers(round, result),
            Some(winner) => vec![self.enlist(&winner.who)],
        };
        for side in sides {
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
