//! Backtracking, for steps that can be understood in more than one way.
//!
//! For example, the `−3` in `8+3=11, −3` may be a new number or a subtraction. The code that
//! follows the steps asks [`Choices::goes_likelier_way`] at each such point, and at first always
//! hears "yes". If that leads nowhere, [`Choices::backtrack`] turns the last "yes" into a "no", and
//! the steps are followed again from the start. So nothing has to be undone. The budget bounds how
//! often this happens.

/// The choices that are made in one pass over the steps.
#[derive(Default)]
pub(super) struct Choices {
    /// For each choice in turn, whether it goes the likelier way.
    path: Vec<bool>,
    /// The index in `path` of the next choice in this pass.
    next: usize,
}

impl Choices {
    /// Makes the next choice of this pass.
    pub fn goes_likelier_way(&mut self) -> bool {
        if self.next == self.path.len() {
            self.path.push(true);
        }
        self.next += 1;
        self.path[self.next - 1]
    }

    /// Prepares another pass with different choices. Returns `false` if all have been tried.
    pub fn backtrack(&mut self) -> bool {
        let Some(last_open) = self.path.iter().rposition(|&likelier| likelier) else {
            return false;
        };
        self.path.truncate(last_open);
        self.path.push(false);
        self.next = 0;
        true
    }
}
