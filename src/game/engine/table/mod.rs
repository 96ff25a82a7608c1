//! A channel's table: `dealing` brings a hand to it, `moves` plays that, and `ending` clears it.

mod dealing;
mod ending;
mod moves;

use std::collections::VecDeque;

use jiff::Timestamp;

pub(super) use self::ending::Closure;
use super::outlet::Outlet;
use super::{Phase, Session};
use crate::game::basics::{HandKey, Moment, Tracked, UserId};
use crate::game::play::{Context, Ending, RecentPlayers, Stage};
use crate::game::protocol::Request;

#[derive(Debug, Default)]
pub(super) struct Table {
    session: Tracked<Option<Box<Session>>>,
    recent_hands: VecDeque<HandKey>,
    pub recent_players: RecentPlayers,
    /// Requests that overtook a deal, or came for the next hand during a grace.
    held: Vec<Request>,
    pub last_used: Moment,
}

impl Table {
    pub fn session(&self) -> Option<&Session> {
        self.session.as_deref()
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.session().map(Session::deadline)
    }

    /// Whether the game may have changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        self.session.take_change()
    }

    /// Whether nothing would be lost with it.
    pub fn is_blank(&self) -> bool {
        self.session.is_none() && self.recent_hands.is_empty() && self.recent_players.is_empty()
    }

    /// Takes up a stored game where it was.
    pub fn resume(&mut self, session: Session, cx: &mut Context, out: &mut Outlet) {
        // An overdue game is left to its deadline, which ends it at once and in good order.
        let must_deal = session.is_dealing() && session.deadline() > cx.now.steady;
        let has_hand = session.round().is_some();
        *self.session = Some(Box::new(session));
        // The database has it already.
        self.take_change();
        match (must_deal, has_hand) {
            // It may or may not be in the channel. If it is, the nonce keeps it from doubling.
            (true, true) => self.announce_deal(None, cx, out),
            (true, false) => self.draw(None, cx, out),
            (false, _) => {}
        }
    }

    pub fn time_out(&mut self, cx: &mut Context, out: &mut Outlet) {
        // An answer that came before the deadline may have moved it.
        let due = self.session().filter(|session| session.deadline() <= cx.now.steady);
        let Some(session) = due else { return };
        match &session.phase {
            Phase::Pause { .. } => self.draw(None, cx, out),
            Phase::Playing(round) if round.stage != Stage::Dealing => {
                self.end_hand(Ending::TimeUp, None, cx, out);
            }
            Phase::Lobby { .. } | Phase::Drawing { .. } | Phase::Playing(_) => {
                self.close(Closure::Unasked(Ending::TimeUp), cx, out);
            }
        }
    }

    /// Takes a player out of a game that began before they `asked` to be forgotten.
    pub fn forget(&mut self, user: UserId, asked: Timestamp, cx: &mut Context, out: &mut Outlet) {
        if !self
            .session()
            .is_some_and(|session| session.started <= asked && session.players().contains(&user))
        {
            return;
        }
        let Some(session) = self.session.as_mut() else { return };
        session.forget(user);
        if session.format.borrow().cast().is_some_and(|cast| cast.contains(&user)) {
            self.close(Closure::Unasked(Ending::Stopped), cx, out);
            // If that decided the game, its result has just made them a new record.
            cx.ledger.erase(user, cx.now.wall);
        }
    }
}
