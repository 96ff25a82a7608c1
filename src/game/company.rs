//! Who has been playing in a channel lately.

use jiff::{SignedDuration, Timestamp};

use super::turn::Turn;
use super::{Scope, UserId};

/// A player is alone when nobody else has answered for this long.
const ALONE_AFTER: SignedDuration = SignedDuration::from_mins(10);

#[derive(Debug, Default)]
pub(super) struct Company {
    /// The last two different players who answered, the latest first.
    answered: [Option<(UserId, Timestamp)>; 2],
    last_winner: Option<UserId>,
}

impl Company {
    pub fn note_answer(&mut self, user: UserId, now: Timestamp) {
        if self.answered[0].is_some_and(|(latest, _)| latest != user) {
            self.answered[1] = self.answered[0];
        }
        self.answered[0] = Some((user, now));
    }

    /// Whether a win counts towards the daily cap. A DM is practice, and has no cap.
    pub fn is_alone(&self, user: UserId, turn: &Turn) -> bool {
        let is_other =
            |&(other, at): &(UserId, Timestamp)| other != user && turn.now < at + ALONE_AFTER;
        !matches!(turn.place.scope, Scope::Dm(_)) && !self.answered.iter().flatten().any(is_other)
    }

    /// Notes who won the latest hand, and returns who won the one before.
    pub fn crown(&mut self, winner: Option<UserId>) -> Option<UserId> {
        std::mem::replace(&mut self.last_winner, winner)
    }
}
