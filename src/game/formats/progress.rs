//! How far a game of several hands has come.

use crate::game::play::{Ending, RoundResult};

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub played: u32,
    /// Hands in a row in which nobody took part.
    pub untried: u32,
}

impl Progress {
    pub fn count(&mut self, result: &RoundResult) {
        self.played = self.played.saturating_add(1);
        // Giving up a hand also shows that someone is there.
        let is_anyone_here = result.anyone_took_part || result.ending == Ending::Skipped;
        self.untried = if is_anyone_here { 0 } else { self.untried.saturating_add(1) };
    }

    /// Whether the players seem to have left, since nobody took part in the last two hands.
    pub fn is_deserted(self) -> bool {
        self.untried >= 2
    }
}
