//! The game in a channel, and how far it has come.

use jiff::Timestamp;

use crate::game::basics::{Asker, Moment, RoundId, Scope, UserId};
use crate::game::contests::{AnyContest, Ruleset};
use crate::game::formats::{AnyFormat, Motion, Quorum, Voter};
use crate::game::play::{Attempt, Intent, Manner, Round, Speech, Stage};
use crate::game::protocol::{Deal, Event, Lobby};

#[derive(Clone, Debug)]
pub struct Session {
    /// What its buttons carry. Each hand has a new one.
    pub id: RoundId,
    /// `None` once they have asked to be forgotten.
    pub starter: Option<UserId>,
    pub started: Timestamp,
    pub rules: Ruleset,
    pub format: AnyFormat,
    /// It starts afresh with each hand.
    pub contest: AnyContest,
    pub phase: Phase,
    /// Motions that wait for a second voice. They lapse with the hand.
    pub votes: Vec<(Motion, UserId)>,
}

/// Every phase has a deadline, so no channel can be stuck.
#[derive(Clone, Debug)]
pub enum Phase {
    /// The game waits for its players.
    Lobby {
        until: Moment,
    },
    /// The dealer is looking for a hand.
    Drawing {
        until: Moment,
        asker: Option<Asker>,
    },
    Playing(Round),
    /// Between two hands.
    Pause {
        until: Moment,
    },
}

impl Session {
    pub fn round(&self) -> Option<&Round> {
        if let Phase::Playing(round) = &self.phase { Some(round) } else { None }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        if let Phase::Playing(round) = &mut self.phase { Some(round) } else { None }
    }

    pub fn deadline(&self) -> Moment {
        match &self.phase {
            Phase::Lobby { until } | Phase::Drawing { until, .. } | Phase::Pause { until } => {
                *until
            }
            Phase::Playing(round) => round.until,
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        self.round().map(|round| round.stage)
    }

    /// Whether buttons with this id still work.
    pub fn answers_to(&self, id: RoundId) -> bool {
        id == self.id && !matches!(self.phase, Phase::Pause { .. })
    }

    /// A hand is on its way to the channel.
    pub fn is_dealing(&self) -> bool {
        matches!(self.phase, Phase::Drawing { .. }) || self.stage() == Some(Stage::Dealing)
    }

    /// `None` if there is no hand, or the text is no attempt at it.
    pub fn judge(&self, text: &str, intent: Intent) -> Option<Attempt> {
        let puzzle = &self.round()?.puzzle;
        let may_be_unsolvable = self.contest.borrow().demands().may_be_unsolvable();
        Attempt::judge(text, intent, (&puzzle.hand, puzzle.target), may_be_unsolvable)
    }

    /// The hand in play, as it is to be shown now.
    pub fn deal(&self, now: Moment) -> Option<Box<Deal>> {
        let round = self.round()?;
        let again = round.stage != Stage::Dealing;
        Some(Box::new(Deal {
            round: round.id,
            puzzle: round.puzzle.clone(),
            options: round.options,
            level: round.level,
            contest: self.contest.clone(),
            format: self.format.clone(),
            seconds_left: if again { now.seconds_until(round.until) } else { round.seconds },
            again,
        }))
    }

    pub fn lobby(&self, again: bool, now: Moment) -> Option<Event> {
        let Phase::Lobby { until } = self.phase else { return None };
        let (format, seconds_left) = (self.format.clone(), now.seconds_until(until));
        Some(Event::Lobby(Box::new(Lobby { id: self.id, format, seconds_left, again })))
    }

    /// Whether all who may play this hand are out of it.
    pub fn is_all_out(&self, scope: Scope) -> bool {
        let players = match scope {
            Scope::Dm(user) => Some(vec![user]),
            _ => self.format.borrow().cast(),
        };
        self.stage() == Some(Stage::Open)
            && players.is_some_and(|all| all.into_iter().all(|id| self.contest.borrow().is_out(id)))
    }

    /// Carries the motion, or says what it lacks.
    pub fn vote(&mut self, motion: Motion, asker: &Asker) -> Result<(), Speech<Event>> {
        let user = asker.who.id;
        let voter = Voter {
            user,
            is_in_charge: asker.powers.manage_messages || self.starter == Some(user),
            is_in_lobby: matches!(self.phase, Phase::Lobby { .. }),
        };
        let format = self.format.borrow();
        let quorum = format.quorum(motion, voter).map_err(|news| Manner::Whisper.of(news))?;
        let seconded = self.votes.iter().any(|&(moved, by)| moved == motion && by != user);
        self.votes.retain(|&(moved, _)| moved != motion);
        if quorum == Quorum::Alone || seconded {
            return Ok(());
        }
        self.votes.push((motion, user));
        let closed = format.cast().is_some() && !voter.is_in_lobby;
        Err(Manner::Appeal.of(Event::NeedsSecond { motion, by: asker.who.clone(), closed }))
    }

    /// All the players whom it remembers, some of them more than once.
    pub fn players(&self) -> Vec<UserId> {
        let voters = self.votes.iter().map(|&(_, by)| by);
        let entrants = self.round().into_iter().flat_map(|round| round.entrants.keys().copied());
        let of_modes = [self.format.borrow().players(), self.contest.borrow().players()].concat();
        self.starter.into_iter().chain(voters).chain(entrants).chain(of_modes).collect()
    }

    /// Removes every trace of a player.
    pub fn forget(&mut self, user: UserId) {
        self.starter.take_if(|starter| *starter == user);
        self.votes.retain(|&(_, by)| by != user);
        self.format.borrow_mut().forget(user);
        self.contest.borrow_mut().forget(user);
        if let Some(round) = self.round_mut() {
            round.entrants.remove(&user);
        }
    }
}
