//! What a player can ask for, by prefix, mention, slash, button or terminal alike.

mod parse;
#[cfg(test)]
mod tests;
mod words;

use std::ops::RangeInclusive;

use jiff::civil::Date;

pub use self::words::after_prefix;
use super::{Admin, Board, Conflict, Mention, Options, Person};
use crate::{Hand, HandError, Target};

/// A request, however it was made.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "public only for the fuzzer")]
pub enum Command {
    Start(Format, Options),
    /// Text that was given as an answer.
    Answer(String),
    /// Chat, which may or may not be an answer.
    Say(String),
    OpenForm,
    Hint,
    Skip,
    Stop,
    Accept,
    Daily(DailyCommand),
    /// `page` counts from 1.
    Top {
        board: Board,
        page: u32,
    },
    Stats(Option<Person>),
    Solve(Hand, Target),
    Help,
    Settings,
    Forget {
        confirmed: bool,
    },
    Admin(Admin),
    Invalid(CommandError),
}

/// How many hands, and for whom.
#[derive(Clone, Debug, PartialEq)]
pub enum Format {
    Single,
    Match { hands: u32 },
    Duel(Mention),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DailyCommand {
    Show,
    OpenForm(Date),
    /// A form says which day's hand it was opened for.
    Answer(Option<Date>, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CommandError {
    /// The word itself is left out, so that nobody can make the bot say things.
    UnknownWord {
        suggestion: Option<&'static str>,
    },
    NeedsNumber {
        word: &'static str,
        range: RangeInclusive<u32>,
    },
    NeedsMention {
        word: &'static str,
    },
    BadHand(HandError),
    Conflict(Conflict),
    TooLong {
        limit: usize,
    },
}

impl Command {
    /// Answers, and the way to the form, are never held back by the cooldown.
    pub(super) fn leads_to_answer(&self) -> bool {
        matches!(
            self,
            Self::Answer(_)
                | Self::Say(_)
                | Self::OpenForm
                | Self::Daily(DailyCommand::OpenForm(_) | DailyCommand::Answer(..))
        )
    }

    /// Whether it works in any channel and for a blocked player too.
    pub(super) fn is_always_allowed(&self) -> bool {
        matches!(self, Self::Admin(_) | Self::Forget { .. })
    }
}
