//! What kind of hand a player asked for, and how long they want for it.

use std::ops::RangeInclusive;

use crate::solver::Level;
use crate::{Hand, Target};

pub const CARDS: RangeInclusive<u32> = 3..=6;
pub const SECONDS: RangeInclusive<u32> = 5..=600;
pub const HIGHEST: RangeInclusive<u32> = 1..=13;
pub const TARGETS: RangeInclusive<u32> = 0..=Target::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// A hand that the player chose.
    pub hand: Option<Hand>,
    pub level: Option<Level>,
    pub cards: u32,
    pub target: Target,
    /// `None` is the server's default.
    pub seconds: Option<u32>,
    /// The highest card that may be dealt, which players set with `max`.
    pub highest: u32,
    /// The hand must have a solution that needs no fraction.
    pub whole: bool,
}

/// Two things that cannot be asked for together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict(pub Term, pub Term);

/// A part of a command, as a [`Conflict`] names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// A command word or an option's name.
    Word(&'static str),
    Level,
    OwnHand,
    OtherCardCount,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hand: None,
            level: None,
            cards: 4,
            target: Target::default(),
            seconds: None,
            highest: *HIGHEST.end(),
            whole: false,
        }
    }
}

impl Options {
    /// Four cards for 24, the only kind of hand that has a measured level.
    pub fn is_classic(&self) -> bool {
        self.cards == 4 && self.target == Target::default()
    }

    pub fn has_full_deck(&self) -> bool {
        self.highest == *HIGHEST.end()
    }

    /// Whether every number is in its range. Options from a button's id or from the database have
    /// not been through the parser, which checks that.
    pub fn is_within_limits(&self) -> bool {
        CARDS.contains(&self.cards)
            && HIGHEST.contains(&self.highest)
            && self.seconds.is_none_or(|seconds| SECONDS.contains(&seconds))
    }

    /// A player who names the cards cannot also tell the dealer how to pick them.
    pub fn conflict(&self) -> Option<Conflict> {
        let size = self.hand?.values().len();
        let is_other_size = self.cards != Self::default().cards && self.cards as usize != size;
        [
            (self.level.is_some(), Term::Level),
            (!self.has_full_deck(), Term::Word("max")),
            (self.whole, Term::Word("whole")),
            (is_other_size, Term::OtherCardCount),
        ]
        .into_iter()
        .find_map(|(clashes, term)| clashes.then_some(Conflict(Term::OwnHand, term)))
    }
}
