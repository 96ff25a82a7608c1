//! Backtracking, for working that can be read in more than one way.
//!
//! Nothing is ever undone. The working is simply read again from its start, with the same choices
//! up to the last one that still has another way to go. The budget bounds how often.

#[derive(Default)]
pub(super) struct Choices {
    /// For each doubt in turn, whether it is settled the likelier way.
    path: Vec<bool>,
    doubts_met: usize,
}

impl Choices {
    /// Settles the next doubt of the current reading.
    pub fn goes_likelier_way(&mut self) -> bool {
        if self.doubts_met == self.path.len() {
            self.path.push(true);
        }
        self.doubts_met += 1;
        self.path[self.doubts_met - 1]
    }

    /// Moves on to the next reading, if there is one.
    pub fn backtrack(&mut self) -> bool {
        let Some(last_open) = self.path.iter().rposition(|&likelier| likelier) else {
            return false;
        };
        self.path.truncate(last_open);
        self.path.push(false);
        self.doubts_met = 0;
        true
    }
}
