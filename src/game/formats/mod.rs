//! Formats decide which hand comes next, and who may play it. This file is their registry: each
//! has a file of its own, and a variant in the enums below.

pub mod duel;
mod format;
pub mod matches;
mod progress;
pub mod single;

use self::duel::{Duel, DuelNews};
pub use self::format::{Format, Motion, Next, Quorum, Voter};
use self::matches::{Match, MatchNews};
pub use self::progress::Progress;
use self::single::Single;
use crate::game::basics::{Asker, Conflict, Mention};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Notice};

/// A format as players ask for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FormatKind {
    #[default]
    Single,
    Match {
        hands: u32,
    },
    Duel(Mention),
}

/// A format with its state in one game.
#[derive(Clone, Debug)]
pub enum AnyFormat {
    Single(Single),
    Match(Match),
    Duel(Box<Duel>),
}

/// What a format can have to say.
#[derive(Clone, Debug, derive_more::From)]
pub enum FormatNews {
    Common(Notice),
    Match(MatchNews),
    Duel(DuelNews),
}

impl FormatKind {
    /// Its state at the start of a game, or why this player cannot have such a game here.
    pub fn begin(
        self,
        asker: &Asker,
        rules: Ruleset,
        cx: &Context,
    ) -> Result<AnyFormat, FormatNews> {
        Ok(match self {
            Self::Single => AnyFormat::Single(Single),
            Self::Match { hands } => AnyFormat::Match(Match::new(hands)),
            Self::Duel(opponent) => {
                AnyFormat::Duel(Box::new(Duel::new(asker, opponent, rules, cx)?))
            }
        })
    }

    /// What anyone gets who asks for the same again. Nobody is challenged unnamed.
    pub fn again(&self) -> Self {
        if let Self::Duel(_) = self { Self::Single } else { self.clone() }
    }

    pub fn conflict(&self, rules: &Ruleset) -> Option<Conflict> {
        match self {
            Self::Single => None,
            Self::Match { .. } => matches::conflict(rules),
            Self::Duel(_) => duel::conflict(rules),
        }
    }
}

impl AnyFormat {
    pub fn borrow(&self) -> &dyn Format {
        match self {
            Self::Single(format) => format,
            Self::Match(format) => format,
            Self::Duel(format) => &**format,
        }
    }

    pub fn borrow_mut(&mut self) -> &mut dyn Format {
        match self {
            Self::Single(format) => format,
            Self::Match(format) => format,
            Self::Duel(format) => &mut **format,
        }
    }
}
