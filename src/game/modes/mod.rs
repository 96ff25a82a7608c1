//! The ways to play. All but the daily add a few rules to the one [`Round`](super::round::Round).

pub mod bluff;
pub mod class;
pub mod daily;
pub mod duel;
pub mod hunt;
pub mod matches;

use serde::{Deserialize, Serialize};

use super::RoundResult;

/// How far a match or a duel has come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub played: u32,
    /// Hands in a row that nobody tried.
    untried: u32,
}

impl Progress {
    fn count(&mut self, result: &RoundResult) {
        self.played += 1;
        // To give up a hand is also a sign of life.
        let present = result.anyone_tried || result.ending == super::Ending::Skipped;
        self.untried = if present { 0 } else { self.untried + 1 };
    }

    pub fn is_deserted(self) -> bool {
        self.untried >= 2
    }
}
