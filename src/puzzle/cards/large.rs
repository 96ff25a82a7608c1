//! Hands that are too large for the game, but not for the solver.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Hand, HandError, text};

/// Any [`Hand`], or seven or eight values from 0 to 200, in the order they were given.
///
/// ```
/// let hand: make24::LargeHand = "2 3 5 7 8 J K".parse()?;
/// assert_eq!(hand.values(), [2, 3, 5, 7, 8, 11, 13]);
/// # Ok::<(), make24::LargeHandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LargeHand {
    values: [u32; LargeHand::MAX_CARDS],
    len: usize,
}

/// Why some values or some text are not a [`LargeHand`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LargeHandError {
    /// There are fewer than two cards, or more than eight.
    #[error("a hand has 2 to 8 cards, not {0}")]
    Size(usize),
    /// There are seven or eight cards, and one is above 200.
    #[error("with more than 6 cards, a card is at most 200")]
    TooLargeForSize,
    /// A word is no card in a hand of any size.
    #[error(transparent)]
    Card(#[from] HandError),
}

impl LargeHand {
    /// The most cards in a hand.
    pub const MAX_CARDS: usize = 8;
    /// The most cards for which all solutions can be listed.
    pub const MAX_CARDS_TO_LIST: usize = 7;
    /// The highest value of a card among more than [`Hand::MAX_CARDS`]. It keeps the solver's
    /// fractions within 64 bits.
    pub const MAX_VALUE: u32 = 200;

    /// A hand of these values.
    ///
    /// # Errors
    /// If the number of values, or one of them, is past the limits.
    pub fn new(cards: &[u32]) -> Result<Self, LargeHandError> {
        let (len, highest) = (cards.len(), cards.iter().copied().max().unwrap_or(0));
        if (Hand::MAX_CARDS + 1..=Self::MAX_CARDS).contains(&len) && highest > Self::MAX_VALUE {
            return Err(LargeHandError::TooLargeForSize);
        }
        if highest > Hand::MAX_VALUE {
            return Err(HandError::TooLarge.into());
        }
        if !(Hand::MIN_CARDS..=Self::MAX_CARDS).contains(&len) {
            return Err(LargeHandError::Size(len));
        }
        Ok(Self::unchecked(cards))
    }

    fn unchecked(cards: &[u32]) -> Self {
        let mut values = [0; Self::MAX_CARDS];
        values[..cards.len()].copy_from_slice(cards);
        Self { values, len: cards.len() }
    }

    /// The values of the cards.
    pub fn values(&self) -> &[u32] {
        &self.values[..self.len]
    }

    pub(crate) fn sorted(mut self) -> Self {
        self.values[..self.len].sort_unstable();
        self
    }
}

impl From<Hand> for LargeHand {
    fn from(hand: Hand) -> Self {
        Self::unchecked(hand.values())
    }
}

impl FromStr for LargeHand {
    type Err = LargeHandError;

    fn from_str(text: &str) -> Result<Self, LargeHandError> {
        Self::new(&text::read_cards(text)?)
    }
}

impl fmt::Display for LargeHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, value) in self.values().iter().enumerate() {
            write!(f, "{}{value}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl Serialize for LargeHand {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_value_depends_on_the_number_of_cards() {
        for (value, cards, fault) in [
            (1000, 6, None),
            (1001, 6, Some(HandError::TooLarge.into())),
            (200, 8, None),
            (201, 7, Some(LargeHandError::TooLargeForSize)),
            (1001, 8, Some(LargeHandError::TooLargeForSize)),
            (1, 1, Some(LargeHandError::Size(1))),
            (1, 9, Some(LargeHandError::Size(9))),
        ] {
            assert_eq!(LargeHand::new(&vec![value; cards]).err(), fault, "{cards} of {value}");
        }
    }
}
