//! Who has been playing in a channel lately.

use jiff::SignedDuration;

use crate::game::basics::{Moment, UserId};

/// A player is alone when nobody else has answered for this long.
const ALONE_AFTER: SignedDuration = SignedDuration::from_mins(10);

#[derive(Debug, Default)]
pub struct RecentPlayers {
    /// The last two different players who answered, the latest first.
    answered: [Option<(UserId, Moment)>; 2],
    last_winner: Option<UserId>,
}

impl RecentPlayers {
    pub fn note_answer(&mut self, user: UserId, now: Moment) {
        if self.answered[0].is_some_and(|(latest, _)| latest != user) {
            self.answered[1] = self.answered[0];
        }
        self.answered[0] = Some((user, now));
    }

    pub fn is_alone(&self, user: UserId, now: Moment) -> bool {
        let is_other = |&(other, at): &(UserId, Moment)| other != user && now < at + ALONE_AFTER;
        !self.answered.iter().flatten().any(is_other)
    }

    pub fn replace_last_winner(&mut self, winner: UserId) -> Option<UserId> {
        self.last_winner.replace(winner)
    }
}
