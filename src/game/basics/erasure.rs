//! A player's request to be forgotten, and which of their data it applies to.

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

    /// Whether the request applies to data that was `made` at that time. Data from after the
    /// request is kept. A date in the future comes from a clock that was wrong, so such data is
    /// erased too.
    pub fn covers(self, made: Timestamp) -> bool {
        made <= self.asked || made > self.now
    }
}
