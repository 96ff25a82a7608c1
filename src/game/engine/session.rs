//! The game in a channel, and how far it has come.

use jiff::{SignedDuration, Timestamp};

use crate::game::basics::{Asker, Moment, RoundId, Scope, Snowflake, UserId};
use crate::game::contests::{AnyContest, Ruleset};
use crate::game::formats::{AnyFormat, Proposal, Quorum, Voter};
use crate::game::play::{Attempt, Context, Intent, Manner, Notice, Round, Speech, Stage};
use crate::game::protocol::{Deal, Event, Lobby, Move, VoteCall};

/// A deal that is not posted after this long is given up.
pub(super) const DEALING: SignedDuration = SignedDuration::from_mins(3);
pub(super) const GRACE: SignedDuration = SignedDuration::from_millis(1500);
const PAUSE: SignedDuration = SignedDuration::from_secs(5);
const PAUSE_ALONE: SignedDuration = SignedDuration::from_secs(2);
const LONGEST_HOLD: SignedDuration = SignedDuration::from_mins(15);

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
    pub votes: Vec<(Proposal, UserId)>,
    /// Its starter wants it to wait before the next hand.
    pub is_held: bool,
}

/// Every phase has a deadline, so no channel can be stuck.
#[derive(Clone, Debug)]
pub enum Phase {
    /// The game waits for its players.
    Lobby {
        until: Moment,
        /// Where it is shown, once that is known.
        message: Option<Snowflake>,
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
            Phase::Lobby { until, .. } | Phase::Drawing { until, .. } | Phase::Pause { until } => {
                *until
            }
            Phase::Playing(round) => round.until,
        }
    }

    pub fn set_deadline(&mut self, deadline: Moment) {
        match &mut self.phase {
            Phase::Lobby { until, .. } | Phase::Drawing { until, .. } | Phase::Pause { until } => {
                *until = deadline;
            }
            Phase::Playing(round) => round.until = deadline,
        }
    }

    /// When the phase would end if it began at `now`.
    pub fn latest_deadline(&self, now: Moment) -> Moment {
        match &self.phase {
            Phase::Lobby { .. } => {
                now.plus_seconds(self.format.as_dyn().lobby_seconds().unwrap_or(0))
            }
            Phase::Drawing { .. } => now + DEALING,
            Phase::Pause { .. } if self.is_held => now + LONGEST_HOLD,
            Phase::Pause { .. } => now + PAUSE,
            Phase::Playing(round) => match round.stage {
                Stage::Dealing => now + DEALING,
                Stage::Open => now.plus_seconds(round.seconds),
                Stage::Grace => now + GRACE,
            },
        }
    }

    /// How long to wait before the next hand.
    pub fn pause(&self, cx: &Context) -> SignedDuration {
        let is_alone = |starter| cx.recent_players.is_alone(starter, cx.now.steady);
        match self.starter.filter(|_| self.format.as_dyn().is_paced_by_starter()) {
            _ if self.is_held => LONGEST_HOLD,
            Some(starter) if is_alone(starter) => PAUSE_ALONE,
            _ => PAUSE,
        }
    }

    /// Whether the asker started the game, or is a moderator.
    pub fn is_led_by(&self, asker: &Asker) -> bool {
        asker.powers.manage_messages || self.starter == Some(asker.who.id)
    }

    pub fn is_in_lobby(&self) -> bool {
        matches!(self.phase, Phase::Lobby { .. })
    }

    pub fn stage(&self) -> Option<Stage> {
        self.round().map(|round| round.stage)
    }

    /// Whether a button with this id can still make that move.
    pub fn answers_to(&self, id: RoundId, play: &Move) -> bool {
        let is_about_the_game = matches!(play, Move::Stop | Move::GoOn(_));
        id == self.id && (!matches!(self.phase, Phase::Pause { .. }) || is_about_the_game)
    }

    /// A hand is on its way to the channel.
    pub fn is_dealing(&self) -> bool {
        matches!(self.phase, Phase::Drawing { .. }) || self.stage() == Some(Stage::Dealing)
    }

    /// The dealer is looking for a later hand, and no request waits to be answered with it.
    pub fn awaits_dealer(&self) -> bool {
        matches!(self.phase, Phase::Drawing { asker: None, .. })
            && self.format.as_dyn().hands_played() > 0
    }

    /// `None` if there is no hand, or the text is no attempt at it.
    pub fn judge(&self, user: UserId, text: &str, intent: Intent) -> Option<Attempt> {
        let Round { puzzle, entrants, .. } = self.round()?;
        let working = entrants.get(&user).map(|entrant| &entrant.working);
        let may_be_unsolvable = self.contest.as_dyn().demands().may_be_unsolvable();
        Attempt::judge(text, intent, (&puzzle.hand, puzzle.target), working, may_be_unsolvable)
    }

    /// The hand in play, as it is to be shown now.
    pub fn deal(&self, cx: &Context) -> Option<Box<Deal>> {
        let (round, now) = (self.round()?, cx.now.steady);
        let again = round.stage != Stage::Dealing;
        Some(Box::new(Deal {
            round: round.id,
            puzzle: round.puzzle.clone(),
            level: round.level,
            stake: round.stake(self.starter, cx),
            contest: self.contest.clone(),
            format: self.format.clone(),
            seconds_left: if again { now.seconds_until(round.until) } else { round.seconds },
            answered: round.answered(),
            is_private: cx.place.owner.is_some(),
            again,
        }))
    }

    pub fn lobby(&self, now: Moment) -> Option<Box<Lobby>> {
        let Phase::Lobby { until, .. } = self.phase else { return None };
        Some(Box::new(Lobby {
            id: self.id,
            format: self.format.clone(),
            rules: self.rules,
            seconds_left: now.seconds_until(until),
            again: false,
            is_closed: false,
        }))
    }

    /// Whether a hand with private answers has nobody left to wait for.
    pub fn has_all_answers(&self) -> bool {
        let contest = self.contest.as_dyn();
        let Some(round) = self.round().filter(|_| contest.has_private_answers()) else {
            return false;
        };
        let is_right = |user| round.entrants.get(user).is_some_and(|it| it.right.is_some());
        let awaited = self.format.as_dyn().awaited();
        awaited.iter().any(is_right)
            && awaited.iter().all(|user| is_right(user) || contest.is_out(*user))
    }

    /// Whether all who may play this hand are out of it.
    pub fn is_all_out(&self, scope: Scope) -> bool {
        let players = match scope {
            Scope::Dm(user) => Some(vec![user]),
            _ => self.format.as_dyn().cast(),
        };
        self.stage() == Some(Stage::Open)
            && players.is_some_and(|all| all.into_iter().all(|id| self.contest.as_dyn().is_out(id)))
    }

    /// Carries the proposal, or says what it lacks.
    pub fn vote(&mut self, proposal: Proposal, asker: &Asker) -> Result<(), Speech<Event>> {
        let user = asker.who.id;
        let voter =
            Voter { user, is_in_charge: self.is_led_by(asker), is_in_lobby: self.is_in_lobby() };
        let format = self.format.as_dyn();
        let quorum = format.quorum(proposal, voter).map_err(|event| Manner::Whisper.of(event))?;
        if quorum == Quorum::Seconded && self.contest.as_dyn().has_private_answers() {
            return Err(Manner::Whisper.of(Notice::StarterOnly));
        }
        let mover = self.votes.iter().find(|&&(moved, _)| moved == proposal).map(|&(_, by)| by);
        if quorum == Quorum::Alone || mover.is_some_and(|by| by != user) {
            self.votes.retain(|&(moved, _)| moved != proposal);
            return Ok(());
        }
        if mover.is_some() {
            return Err(Manner::Remind.of(Notice::AlreadyVoted));
        }
        self.votes.push((proposal, user));
        let is_closed =
            format.cast().is_some_and(|cast| cast.contains(&user)) && !voter.is_in_lobby;
        let call = VoteCall { round: self.id, proposal, by: asker.who.clone(), is_closed };
        Err(Manner::Appeal.of(Event::NeedsSecondVote(call)))
    }

    /// All the players whom it remembers, some of them more than once.
    pub fn players(&self) -> Vec<UserId> {
        let voters = self.votes.iter().map(|&(_, by)| by);
        let entrants = self.round().into_iter().flat_map(|round| round.entrants.keys().copied());
        let of_modes = [self.format.as_dyn().players(), self.contest.as_dyn().players()].concat();
        self.starter.into_iter().chain(voters).chain(entrants).chain(of_modes).collect()
    }

    /// Removes what it knows of a player.
    pub fn forget(&mut self, user: UserId) {
        self.starter.take_if(|starter| *starter == user);
        self.votes.retain(|&(_, by)| by != user);
        self.format.as_dyn_mut().forget(user);
        self.contest.as_dyn_mut().forget(user);
        let is_out = self.contest.as_dyn().is_out(user);
        if let Some(round) = self.round_mut() {
            round.forget(user, is_out);
        }
    }
}
