//! The ways to split a set of cards in two, without the repeats that equal cards would cause.
//!
//! Four different cards can be split in seven ways, but `3 3 8 8` in only four: `3 | 3 8 8`,
//! `8 | 3 3 8`, `3 3 | 8 8` and `3 8 | 3 8`.

use std::sync::OnceLock;

use crate::LargeHand;

/// A set of cards: bit `i` stands for the card at place `i` of the sorted hand.
pub(super) type Set = usize;

/// A set cut in two.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    /// Never more cards than `large`.
    pub small: Set,
    pub large: Set,
}

/// The splits of each subset of one hand.
///
/// Of all the sets that hold the same values, only the one that takes the first of any equal cards
/// is ever handed out. So a search never does the same work twice.
pub(super) struct Splits {
    /// For each set, worked out when first needed.
    splits: Vec<OnceLock<Vec<Split>>>,
    /// The cards that equal the one before them.
    repeats: Set,
}

impl Splits {
    /// `cards` must be sorted.
    pub fn of_hand(cards: &[u32]) -> &'static Self {
        // Only the number of cards and which are equal matter, so many hands share their splits.
        static BY_PATTERN: [OnceLock<Splits>; 1 << LargeHand::MAX_CARDS] =
            [const { OnceLock::new() }; _];
        let repeats: Set =
            (1..cards.len()).filter(|&i| cards[i] == cards[i - 1]).map(|i| 1 << i).sum();
        let sets = 1 << cards.len();
        BY_PATTERN[(sets | repeats) >> 1]
            .get_or_init(|| Self { splits: vec![OnceLock::new(); sets], repeats })
    }

    pub fn whole_hand(&self) -> Set {
        self.splits.len() - 1
    }

    /// Each way to cut a set in two. The most even come first, since they cost the least to search.
    pub fn of(&self, set: Set) -> &[Split] {
        self.splits[set].get_or_init(|| self.cut(set))
    }

    fn cut(&self, set: Set) -> Vec<Split> {
        let mut splits: Vec<Split> = (1..set)
            .filter(|&part| part & set == part && self.first_copies(part) == part)
            .map(|small| Split { small, large: self.first_copies(set ^ small) })
            .filter(|&Split { small, large }| (size(small), small) <= (size(large), large))
            .collect();
        splits.sort_by_key(|split| size(split.large));
        splits
    }

    /// The set with the same values that takes the first of any equal cards.
    fn first_copies(&self, set: Set) -> Set {
        // The cards that could give way to an equal card just before them.
        let movable = set & self.repeats & !(set << 1);
        if movable == 0 { set } else { self.first_copies(set ^ movable ^ (movable >> 1)) }
    }
}

/// How many cards a set holds.
pub(super) fn size(set: Set) -> usize {
    set.count_ones() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_cards_give_each_split_once() {
        let count = |cards: &[u32]| Splits::of_hand(cards).of(0b1111).len();
        assert_eq!(count(&[1, 2, 3, 4]), 7);
        assert_eq!(count(&[3, 3, 8, 8]), 4);
        assert_eq!(count(&[6, 6, 6, 6]), 2);
    }
}
