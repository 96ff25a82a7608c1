//! The one table of commands. It drives the parser of chat, the slash commands, the suggestions
//! for a slip and the help screen.

mod admin;
mod deal;
mod player;

pub use self::admin::ADMIN_COMMANDS;
pub use self::player::COMMANDS;
use super::{Argument, Arguments, Command, Parameter, Parsed};

/// One command. The catalogue describes it in `command-<name>`, or `admin-<name>`.
#[derive(Debug)]
pub struct Definition {
    pub name: &'static str,
    /// Other words for it in chat.
    pub aliases: &'static [&'static str],
    /// Words that may follow it in chat, and change nothing.
    pub fillers: &'static [&'static str],
    pub parameters: &'static [Parameter],
    /// Commands that deal can be combined in chat, as in `match 3 hunt`.
    pub deals: bool,
    /// Its line on the help screen, `help-<name>` in the catalogue: the paragraph, and an example.
    pub help: Option<(u8, &'static str)>,
    build: fn(&Arguments) -> Parsed<Command>,
}

impl Definition {
    const fn new(name: &'static str, build: fn(&Arguments) -> Parsed<Command>) -> Self {
        Self { name, aliases: &[], fillers: &[], parameters: &[], deals: false, help: None, build }
    }

    pub fn is_called(&self, word: &str) -> bool {
        self.name == word || self.aliases.contains(&word)
    }

    pub fn command(&self, mut arguments: Arguments) -> Parsed<Command> {
        arguments.set(self.name, Argument::Flag(true));
        (self.build)(&arguments)
    }
}
