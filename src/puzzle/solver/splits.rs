//! The subsets of a hand, and the ways to cut each in two, with no repeats from equal cards.

use crate::Hand;

/// A set of cards: bit `i` stands for the card at place `i` of the sorted hand.
pub(super) type Set = usize;

/// How many sets the largest hand has.
pub(super) const SETS: usize = 1 << Hand::MAX_CARDS;

/// Of all the sets that hold the same values, only the one that takes the first of any equal cards
/// is ever handed out. That is what spares a search from doing the same work twice.
pub(super) struct Splits {
    whole_hand: Set,
    /// For each set, the one with the same values that takes the first copies.
    first_copies: [Set; SETS],
    /// For each set, bit `part` is on if `part` is the smaller side of one of its splits.
    smaller_parts: [u64; SETS],
}

impl Splits {
    /// `cards` must be sorted.
    pub fn new(cards: &[u32]) -> Self {
        let repeats: Set =
            (1..cards.len()).filter(|&i| cards[i] == cards[i - 1]).map(|i| 1 << i).sum();
        let whole_hand = (1 << cards.len()) - 1;
        let (mut first_copies, mut smaller_parts) = ([0; SETS], [0; SETS]);
        let mut sizes = [0_u8; SETS];
        for set in 1..=whole_hand {
            sizes[set] = sizes[set >> 1] + u8::from(set & 1 == 1);
            // The cards that could give way to an equal card just before them.
            let movable = set & repeats & !(set << 1);
            if movable != 0 {
                first_copies[set] = first_copies[set ^ movable ^ (movable >> 1)];
                continue;
            }
            first_copies[set] = set;
            // Subtracting 1 and masking counts down through the subsets of a set.
            let mut part = (set - 1) & set;
            while part != 0 {
                let rest = first_copies[set ^ part];
                let is_smaller = (sizes[part], part) <= (sizes[rest], rest);
                smaller_parts[set] |= u64::from(is_smaller && first_copies[part] == part) << part;
                part = (part - 1) & set;
            }
        }
        Self { whole_hand, first_copies, smaller_parts }
    }

    pub fn whole_hand(&self) -> Set {
        self.whole_hand
    }

    /// Every set but the empty one.
    pub fn sets(&self) -> impl Iterator<Item = Set> {
        (1..=self.whole_hand).filter(|&set| self.first_copies[set] == set)
    }

    /// Each way to cut a set in two, the smaller part first.
    pub fn of(&self, set: Set) -> impl Iterator<Item = (Set, Set)> {
        let mut parts = self.smaller_parts[set];
        std::iter::from_fn(move || {
            let part = (parts != 0).then_some(parts.trailing_zeros() as Set)?;
            parts &= parts - 1;
            Some((part, self.first_copies[set ^ part]))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_cards_give_each_split_once() {
        let count = |cards: &[u32]| Splits::new(cards).of(0b1111).count();
        assert_eq!(count(&[1, 2, 3, 4]), 7);
        assert_eq!(count(&[3, 3, 8, 8]), 4);
        assert_eq!(count(&[6, 6, 6, 6]), 2);
    }
}
