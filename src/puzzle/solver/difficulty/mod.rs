//! How hard people find a hand: a linear model of their speed, fitted on measured solve times.

pub mod features;
mod model;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Hand;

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

/// How hard it is to make 24. `None` unless the hand is four cards of 1 to 13 that can make it,
/// since people were timed only on those.
pub fn difficulty(hand: &Hand) -> Option<Difficulty> {
    let measured = features::measure(hand)?;
    let terms = model::WEIGHTS.iter().zip(measured).map(|((_, weight), value)| weight * value);
    let expected_seconds = seconds_at_speed(model::INTERCEPT + terms.sum::<f64>());
    let rank = model::LEVEL_STARTS.partition_point(|&start| start <= expected_seconds);
    Some(Difficulty { level: Level::ALL[rank], expected_seconds })
}

/// The time for one hand at a speed in hands a minute.
pub fn seconds_at_speed(hands_per_minute: f64) -> f64 {
    // For the very hardest hands a straight line runs down to zero and beyond.
    60.0 / hands_per_minute.max(0.6)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_those_of_the_features() {
        assert_eq!(model::WEIGHTS.map(|(name, _)| name), features::FEATURES.map(|f| f.name));
    }
}
