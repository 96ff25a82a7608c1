//! `duel`: two players, first to three hands.

use super::{
    Format, FormatEvent, JoinResult, Lobby, Next, Progress, Proposal, Side, Terms, Voter, Votes,
};
use crate::game::basics::{Mention, Options, Person, Scope, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Notice, Reply, Round, RoundResult};
use crate::game::scores::RatingChange;

pub const WINS_NEEDED: u32 = 3;
/// A duel with less time for a hand is not rated, since it would be about typing.
pub const RATED_SECONDS: u32 = 15;
/// Two players who keep trying and never solve a hand must free the channel at some point.
const MOST_HANDS: u32 = 15;

#[derive(Clone, Debug)]
pub struct Duel {
    /// The challenger is first.
    pub players: [Person; 2],
    pub wins: [u32; 2],
    pub progress: Progress,
    pub is_unrated: bool,
}

#[derive(Clone, Debug)]
pub enum DuelEvent {
    AgainstSelf,
    AgainstBot,
    InDm,
    DuellistsOnly,
    NoHints,
    ChallengeLapsed,
    ChallengeCalledOff,
    Over(Box<DuelResult>),
}

#[derive(Clone, Debug)]
pub struct DuelResult {
    pub duel: Duel,
    pub rules: Ruleset,
    /// An index into `players`. Without a winner the duel is unrated.
    pub winner: Option<usize>,
    pub forfeited: bool,
    /// The winner's, then the loser's. `None` if it is not rated, and while the scores cannot be loaded.
    pub ratings: Option<[RatingChange; 2]>,
}

/// Ratings mean something only if all who earn them play the same game.
fn is_standard(options: Options, seconds: u32) -> bool {
    options.is_classic() && seconds >= RATED_SECONDS
}

/// The one of the `pair` whom the other challenges to a rematch.
pub(super) fn rematch_opponent(pair: [UserId; 2], asker: &Person) -> Result<Mention, DuelEvent> {
    let own = pair.iter().position(|&id| id == asker.id).ok_or(DuelEvent::DuellistsOnly)?;
    // The challenge mentions the opponent, whose name comes with their acceptance.
    Ok(Mention { person: Person::without_username(pair[1 - own], String::new()), is_bot: false })
}

impl Duel {
    pub fn new(
        challenger: &Person,
        opponent: Mention,
        Ruleset { options, .. }: Ruleset,
        cx: &Context,
    ) -> Result<Self, DuelEvent> {
        match opponent {
            Mention { is_bot: true, .. } => Err(DuelEvent::AgainstBot),
            Mention { person, .. } if person.id == challenger.id => Err(DuelEvent::AgainstSelf),
            _ if matches!(cx.scope, Scope::Dm(_)) => Err(DuelEvent::InDm),
            Mention { person, .. } => Ok(Self {
                players: [challenger.clone(), person],
                wins: [0, 0],
                progress: Progress::default(),
                is_unrated: !is_standard(options, cx.settings.seconds_for(options)),
            }),
        }
    }

    fn side_of(&self, user: UserId) -> Option<usize> {
        self.players.iter().position(|player| player.id == user)
    }

    fn has_lapsed(&self) -> bool {
        self.progress.is_deserted() || self.progress.played >= MOST_HANDS
    }

    fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= WINS_NEEDED)
    }

    fn leader(&self) -> Option<usize> {
        (0..2).find(|&side| self.wins[side] > self.wins[1 - side])
    }
}

impl Format for Duel {
    fn terms(&self) -> Terms {
        let lobby = Lobby::Invitation {
            guest: self.players[1].id,
            lapsed: DuelEvent::ChallengeLapsed.into(),
            called_off: DuelEvent::ChallengeCalledOff.into(),
        };
        Terms {
            lobby: Some(lobby),
            has_fixed_players: true,
            no_hints: (!self.is_unrated).then(|| DuelEvent::NoHints.into()),
            ..Terms::default()
        }
    }

    /// The opponent has accepted. A rematch's button knew only their id, and not their name.
    fn on_join(&mut self, who: &Person, _: Option<Side>, _: bool) -> JoinResult {
        self.players[1] = who.clone();
        Ok(Reply::quiet(Notice::Joined))
    }

    fn on_deal(&mut self, round: &mut Round) {
        self.is_unrated |= !round.is_scored || !is_standard(round.options, round.seconds);
    }

    fn admits(&self, user: UserId) -> Result<(), FormatEvent> {
        self.side_of(user).map(drop).ok_or(DuelEvent::DuellistsOnly.into())
    }

    fn players(&self) -> Vec<UserId> {
        self.players.iter().map(|player| player.id).collect()
    }

    fn votes_needed(&self, proposal: Proposal, voter: Voter) -> Result<Votes, FormatEvent> {
        match self.side_of(voter.user) {
            Some(_) if proposal == Proposal::Stop => Ok(Votes::One),
            // A duellist needs the other's vote even as a moderator, or they could skip every hand
            // that they dislike.
            Some(_) => Ok(Votes::Two),
            None if voter.is_in_charge || voter.is_in_lobby => Ok(voter.usual_votes()),
            None => Err(DuelEvent::DuellistsOnly.into()),
        }
    }

    fn on_hand_over(&mut self, _: &Round, last: &RoundResult, _: &mut Context) -> Next {
        if let Some(side) = last.winners.first().and_then(|first| self.side_of(first.who.id)) {
            self.wins[side] = self.wins[side].saturating_add(1);
        }
        self.progress.count(last);
        if self.champion().is_some() || self.has_lapsed() { Next::Done } else { Next::Deal }
    }

    fn on_end(
        &self,
        rules: Ruleset,
        quitter: Option<UserId>,
        cx: &mut Context,
    ) -> Option<FormatEvent> {
        let stayed = quitter.and_then(|user| self.side_of(user)).map(|side| 1 - side);
        // The leader wins a duel that lapses, or the one who is behind could just go silent. A duel
        // that is cut off from outside, as when its channel is deleted, has no winner.
        let has_lapsed = quitter.is_none() && self.has_lapsed();
        let winner = self.champion().or(stayed).or(self.leader().filter(|_| has_lapsed));
        let today = cx.today();
        let ratings = winner.filter(|_| !self.is_unrated).and_then(|side| {
            let players = [side, 1 - side].map(|side| self.players[side].clone());
            cx.ledger.rate(players, today, cx.now.wall)
        });
        let forfeited = self.champion().is_none() && stayed.is_some();
        let result = DuelResult { duel: self.clone(), rules, winner, forfeited, ratings };
        Some(DuelEvent::Over(Box::new(result)).into())
    }

    fn hands_played(&self) -> u32 {
        self.progress.played
    }
}
