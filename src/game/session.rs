//! The game in a channel: one hand, a match or a duel, and how far it has come.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::round::{Round, Stage};
use super::{Asker, Duel, Match, Motion, Notice, Options, RoundId, RoundResult, Series, UserId};

/// This is what the store keeps of a running game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    /// `None` once they have asked to be forgotten.
    pub(super) starter: Option<UserId>,
    pub(super) started: Timestamp,
    pub(super) options: Options,
    pub(super) mode: Mode,
    pub(super) phase: Phase,
    /// Motions that wait for a second voice. They lapse with the hand.
    pub(super) votes: Vec<(Motion, UserId)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Single,
    Match(Match),
    Duel(Duel),
}

impl Mode {
    /// Counts a finished hand, and says whether another follows.
    pub fn count(&mut self, result: &RoundResult) -> bool {
        match self {
            Self::Single => false,
            Self::Match(state) => state.count(result),
            Self::Duel(duel) => duel.count(result),
        }
    }

    pub fn has_begun(&self) -> bool {
        match self {
            Self::Single => false,
            Self::Match(Match { progress, .. }) | Self::Duel(Duel { progress, .. }) => {
                progress.played > 0
            }
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    /// A duel waits to be accepted.
    Challenge {
        id: RoundId,
        until: Timestamp,
    },
    /// The dealer is looking for a hand.
    Drawing {
        id: RoundId,
        until: Timestamp,
        #[serde(skip)]
        asker: Option<Asker>,
    },
    Playing(Box<Round>),
    /// Between two hands.
    Pause {
        until: Timestamp,
    },
}

impl Session {
    pub(super) fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Playing(round) => Some(round),
            _ => None,
        }
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        match &mut self.phase {
            Phase::Playing(round) => Some(round),
            _ => None,
        }
    }

    pub(super) fn duel(&self) -> Option<&Duel> {
        match &self.mode {
            Mode::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    pub(super) fn series(&self) -> Option<Series> {
        match &self.mode {
            Mode::Single => None,
            Mode::Match(state) => Some(Series::Match(state.clone())),
            Mode::Duel(duel) => Some(Series::Duel(duel.clone())),
        }
    }

    /// The id that this phase's buttons carry.
    pub(super) fn id(&self) -> Option<RoundId> {
        match &self.phase {
            Phase::Challenge { id, .. } | Phase::Drawing { id, .. } => Some(*id),
            Phase::Playing(round) => Some(round.id),
            Phase::Pause { .. } => None,
        }
    }

    /// Every phase has one, so no channel can be stuck.
    pub(super) fn deadline(&self) -> Timestamp {
        match &self.phase {
            Phase::Challenge { until, .. }
            | Phase::Drawing { until, .. }
            | Phase::Pause { until } => *until,
            Phase::Playing(round) => round.until,
        }
    }

    /// A hand is on its way to the channel.
    pub(super) fn is_dealing(&self) -> bool {
        matches!(self.phase, Phase::Drawing { .. })
            || self.round().is_some_and(|round| round.stage == Stage::Dealing)
    }

    /// Whether `user` may answer and take hints.
    pub(super) fn admits(&self, user: UserId) -> bool {
        self.duel().is_none_or(|duel| duel.side_of(user).is_some())
    }

    /// Carries the motion, or says what it lacks.
    pub(super) fn vote(&mut self, motion: Motion, asker: &Asker) -> Result<(), Notice> {
        let user = asker.who.id;
        let is_duelist = self.duel().is_some_and(|duel| duel.side_of(user).is_some());
        let in_duel = self.duel().is_some() && !matches!(self.phase, Phase::Challenge { .. });
        // A moderator who duels is a duellist first, or they could skip every hand they dislike.
        let decides_alone = if is_duelist {
            motion == Motion::Stop
        } else {
            asker.powers.manage_messages || self.starter == Some(user)
        };
        if in_duel && !is_duelist && !decides_alone {
            return Err(Notice::DuelistsOnly);
        }
        let seconded = self.votes.iter().any(|&(moved, by)| moved == motion && by != user);
        self.votes.retain(|&(moved, _)| moved != motion);
        if decides_alone || seconded {
            return Ok(());
        }
        self.votes.push((motion, user));
        Err(Notice::NeedsSecond { motion, by: asker.who.clone(), in_duel })
    }

    /// Removes every trace of a player. A duel cannot go on without them: see `Table::forget`.
    pub(super) fn forget(&mut self, user: UserId) -> bool {
        let before = self.traces();
        self.starter.take_if(|starter| *starter == user);
        self.votes.retain(|&(_, by)| by != user);
        if let Mode::Match(state) = &mut self.mode {
            state.standings.retain(|(who, _)| who.id != user);
        }
        if let Some(round) = self.round_mut() {
            round.entrants.remove(&user);
            round.finds.retain(|find| find.who.id != user);
        }
        self.traces() != before
    }

    fn traces(&self) -> usize {
        let standings = if let Mode::Match(state) = &self.mode { state.standings.len() } else { 0 };
        let in_round = self.round().map_or(0, |round| round.entrants.len() + round.finds.len());
        usize::from(self.starter.is_some()) + self.votes.len() + standings + in_round
    }
}
