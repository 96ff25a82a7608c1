//! The table of one place: `waiting` keeps a game before and between its hands, `dealing` brings a
//! hand, `moves`, `answers` and `pad` play it, and `ending` clears it away.

mod answers;
mod dealing;
mod ending;
mod moves;
mod pad;
mod resuming;
mod waiting;

use std::collections::VecDeque;

use jiff::SignedDuration;

pub(super) use self::ending::Closure;
use super::outlet::Outlet;
use super::{Phase, Session};
use crate::game::basics::{Erasure, HandKey, Moment, RoundId, Tracked};
use crate::game::play::{Context, Ending, Manner, RecentPlayers, Speech, Stage};
use crate::game::protocol::{Event, Plan, Request};
use crate::{Hand, Target};

/// How much longer a deadline waits each time that it finds its hand not yet studied.
const STUDY_EXTENSION: SignedDuration = SignedDuration::from_secs(1);

/// A move that is not made has a reason, which the asker is told.
type Attempted<T = ()> = Result<T, Speech<Event>>;

fn refusal(reason: impl Into<Event>) -> Speech<Event> {
    Manner::Whisper.of(reason)
}

#[derive(Debug, Default)]
pub(super) struct Table {
    session: Tracked<Option<Box<Session>>>,
    recent_hands: VecDeque<HandKey>,
    pub recent_players: RecentPlayers,
    /// Requests that overtook a deal, or came for the next hand during a grace.
    deferred: Vec<Request>,
    /// A worker is solving the large hand of a restored round.
    is_studying: bool,
    last_hand: Option<LastHand>,
    /// What `again` starts.
    last_plan: Plan,
    has_pointed_to_help: bool,
    pub last_used: Moment,
}

#[derive(Clone, Copy, Debug)]
struct LastHand {
    id: RoundId,
    hand: Hand,
    target: Target,
    ended: Moment,
}

impl Table {
    pub fn session(&self) -> Option<&Session> {
        self.session.as_deref()
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.session().map(Session::deadline)
    }

    /// The hand that ended last.
    pub fn last_hand(&self) -> Option<(Hand, Target)> {
        self.last_hand.map(|last| (last.hand, last.target))
    }

    /// Whether this is its present round, or the one before.
    pub fn has_dealt(&self, round: RoundId) -> bool {
        self.session().is_some_and(|session| session.id == round)
            || self.last_hand.is_some_and(|last| last.id == round)
    }

    /// Whether the game may have changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        self.session.take_change()
    }

    /// Whether nothing would be lost with it.
    pub fn is_blank(&self) -> bool {
        self.session.is_none()
            && self.last_hand.is_none()
            && self.recent_hands.is_empty()
            && !self.has_pointed_to_help
    }

    pub fn time_out(&mut self, cx: &mut Context, out: &mut Outlet) {
        // An answer that came before the deadline may have moved it.
        let due = self.session().filter(|session| session.deadline() <= cx.now.steady);
        let Some(session) = due else { return };
        match &session.phase {
            _ if self.is_studying => self.set_deadline(cx.now.steady + STUDY_EXTENSION),
            Phase::Pause { .. } => self.draw(None, cx, out),
            Phase::Drawing { .. } => self.dealer_is_late(cx, out),
            Phase::Playing(round) if round.stage != Stage::Dealing => {
                let ending =
                    if session.has_all_answers() { Ending::Solved } else { Ending::TimeUp };
                self.end_hand(ending, None, cx, out);
            }
            Phase::Lobby { .. } if matches!(session.format.as_dyn().readiness(), Some(Ok(()))) => {
                self.draw(None, cx, out);
            }
            Phase::Lobby { .. } | Phase::Playing(_) => {
                self.close(Closure::Unasked(Ending::TimeUp), cx, out);
            }
        }
    }

    fn set_deadline(&mut self, deadline: Moment) {
        if let Some(session) = self.session.as_mut() {
            session.set_deadline(deadline);
        }
    }

    /// Takes a player out of a game that began before they asked to be forgotten.
    pub fn forget(&mut self, erasure: Erasure, cx: &mut Context, out: &mut Outlet) {
        let user = erasure.user;
        let is_in = |game: &Session| erasure.covers(game.started) && game.players().contains(&user);
        if !self.session().is_some_and(is_in) {
            return;
        }
        let Some(session) = self.session.as_mut() else { return };
        session.forget(user);
        if session.format.as_dyn().cast().is_some_and(|cast| cast.contains(&user)) {
            self.close(Closure::LeftBy(user), cx, out);
            // The game's result has just made them a new record.
            cx.ledger.erase(Erasure::new(user, cx.now.wall, cx.now));
        }
    }
}
