//! Prints each finding of `make24 doctor` as a line, and remembers whether any was a problem.

use std::fmt::Display;
use std::io::{self, Write};

#[derive(Default)]
pub(super) struct Findings {
    pub has_problem: bool,
}

#[expect(clippy::unused_self, reason = "all three kinds of finding are made the same way")]
impl Findings {
    pub fn ok(&self, subject: &str, text: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "ok       {subject}: {text}")
    }

    /// A note gives advice on something that the bot can run without.
    pub fn note(&self, subject: &str, text: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "NOTE     {subject}: {text}")
    }

    pub fn problem(&mut self, subject: &str, text: impl Display) -> io::Result<()> {
        self.has_problem = true;
        writeln!(io::stdout(), "PROBLEM  {subject}: {text}")
    }
}
