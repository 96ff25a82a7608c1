//! A player's wish to be forgotten.

use jiff::Timestamp;

use super::{Now, UserId};

#[derive(Clone, Copy, Debug)]
pub struct Erasure {
    pub user: UserId,
    asked: Timestamp,
    now: Timestamp,
}

impl Erasure {
    pub fn new(user: UserId, asked: Timestamp, now: Now) -> Self {
        Self { user, asked, now: now.wall }
    }

    /// Whether it applies to what was `made` then. What a player does after asking is theirs to
    /// keep. A date in the future comes from a clock that was wrong, and proves nothing.
    pub fn covers(self, made: Timestamp) -> bool {
        made <= self.asked || made > self.now
    }
}
