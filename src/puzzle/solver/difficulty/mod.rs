//! Rates how hard a hand is and chooses its hints, from a model of how people search.
//!
//! The model treats a player as a random walk. At each turn they *join* two of the values that are
//! left by one operation, such as `3 × 8`, and some joins attract them more than others. The less
//! likely a walk is to reach the target, the harder the hand.
//!
//! | Module | Its job |
//! |---|---|
//! | `leftovers` | The values that are left, and their possible joins |
//! | [`maze`] | The tree of all walks from a hand |
//! | [`features`] | Describes a join in numbers |
//! | [`model`], `weights` | Turn those into the chance of each join, and into a solve time |
//! | `shortcut` | Knows the easy hands that the model takes for hard ones |
//! | `way` | Finds the likeliest solution |
//! | `advice`, `clue`, `spare` | Turn that solution into hints |
//!
//! `examples/fit_difficulty` fits the weights to measured solve times.

mod advice;
mod clue;
pub mod features;
mod leftovers;
pub mod maze;
mod memo;
pub mod model;
mod shortcut;
mod spare;
#[cfg(test)]
mod tests;
mod way;
mod weights;

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use self::advice::{advise, advise_among};
pub(crate) use self::clue::{Advice, Clue};
use self::maze::Maze;
use self::shortcut::SHORTCUT_SECONDS;
pub(crate) use self::shortcut::has_shortcut;
use self::weights::{LEVEL_STARTS, MODEL};
use crate::{Hand, Target};

/// How hard a hand is. The levels hold about 35, 35, 20 and 10 percent of the solvable hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Such as `1 1 4 6`.
    Easy,
    /// Such as `3 4 5 6`.
    Medium,
    /// Such as `2 3 7 8`.
    Hard,
    /// Such as `3 3 8 8`.
    Expert,
}

impl Level {
    /// From easiest to hardest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// An estimate of how hard it is to make 24 from a hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The band that `expected_seconds` falls in.
    pub level: Level,
    /// How long a practised player takes, up to 100 seconds.
    pub expected_seconds: f64,
}

impl Difficulty {
    fn of_seconds(seconds: f32) -> Self {
        let expected_seconds = f64::from(seconds);
        let rank = LEVEL_STARTS.partition_point(|&start| start <= expected_seconds);
        Self { level: Level::ALL[rank], expected_seconds }
    }
}

/// How hard it is to make 24. `None` unless the hand is four cards of 1 to 13 that can make it,
/// since people were timed only on those.
pub fn difficulty(hand: &Hand) -> Option<Difficulty> {
    let slot = memo::slot_of(hand)?;
    slot.get_or_init(|| seconds(hand, Target::default())).map(Difficulty::of_seconds)
}

/// How hard it is to make any target from three or four cards. `None` for other sizes, and if it
/// can't be made. Where [`difficulty`] has an answer this is the same, and elsewhere an estimate.
pub(crate) fn estimate(hand: &Hand, target: Target) -> Option<Difficulty> {
    if target == Target::default() && memo::slot_of(hand).is_some() {
        return difficulty(hand);
    }
    if !matches!(hand.values().len(), 3 | 4) {
        return None;
    }
    seconds(hand, target).map(Difficulty::of_seconds)
}

fn seconds(hand: &Hand, target: Target) -> Option<f32> {
    let seconds = MODEL.seconds(&Maze::of(hand, target)?);
    Some(if has_shortcut(hand, target) { seconds.min(SHORTCUT_SECONDS) } else { seconds })
}
