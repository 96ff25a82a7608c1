//! What kind of hand and round a player asked for.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::solver::Level;
use crate::{Hand, Target};

pub const CARDS: RangeInclusive<u32> = 3..=6;
pub const SECONDS: RangeInclusive<u32> = 5..=600;
pub const HIGHEST: RangeInclusive<u32> = 1..=13;
pub const TARGETS: RangeInclusive<u32> = 0..=Target::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// A hand that the player chose.
    pub hand: Option<Hand>,
    pub level: Option<Level>,
    pub cards: u32,
    pub target: Target,
    /// `None` is the server's default.
    pub seconds: Option<u32>,
    pub highest: u32,
    pub whole: bool,
    pub bluff: bool,
    pub style: Style,
}

/// Who scores in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// The first right answer wins.
    #[default]
    Race,
    /// Each new solution scores.
    Hunt,
    /// All who are right by the deadline score.
    Everyone,
}

/// Two things that cannot be asked for together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict(pub &'static str, pub &'static str);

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
            bluff: false,
            style: Style::Race,
        }
    }
}

impl Options {
    /// Four cards for 24, the only kind of hand that has a measured level.
    pub fn is_classic(&self) -> bool {
        self.cards == 4 && self.target == Target::default()
    }

    pub fn is_scored(&self) -> bool {
        self.hand.is_none()
    }

    /// A server's level is not laid over options that may leave no hand of that level.
    pub(super) fn takes_default_level(&self) -> bool {
        self.is_scored()
            && !self.bluff
            && self.style != Style::Hunt
            && self.highest == *HIGHEST.end()
    }

    pub(super) fn conflict(&self) -> Option<Conflict> {
        let usual = Self::default();
        let own = self.hand.is_some();
        let other_size = self.hand.is_some_and(|hand| {
            self.cards != usual.cards && self.cards as usize != hand.values().len()
        });
        [
            // A level would tell that the hand can be solved, and so would a hunt's count.
            (self.bluff && self.level.is_some(), Conflict("bluff", "a level")),
            (self.bluff && self.style == Style::Hunt, Conflict("bluff", "hunt")),
            (own && self.level.is_some(), Conflict("your own hand", "a level")),
            (own && self.highest != usual.highest, Conflict("your own hand", "max")),
            (own && self.whole, Conflict("your own hand", "whole")),
            (other_size, Conflict("your own hand", "another number of cards")),
        ]
        .into_iter()
        .find_map(|(clashes, conflict)| clashes.then_some(conflict))
    }
}

/// The words that ask for another hand of this kind.
impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::default();
        let words = [
            self.level.map(|level| level.to_string()),
            (self.cards != usual.cards).then(|| format!("cards {}", self.cards)),
            (self.target != usual.target).then(|| format!("target {}", self.target)),
            self.seconds.map(|seconds| format!("time {seconds}")),
            (self.highest != usual.highest).then(|| format!("max {}", self.highest)),
            self.whole.then(|| "whole".into()),
            self.bluff.then(|| "bluff".into()),
            (self.style == Style::Hunt).then(|| "hunt".into()),
            (self.style == Style::Everyone).then(|| "everyone".into()),
        ];
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
