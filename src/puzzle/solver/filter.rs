//! A Bloom filter over the values that small sets of cards can make.

use super::fraction::Fraction;
use super::splits::Set;

/// Rules out nearly every value that a set cannot make, with one memory access.
///
/// `SLOTS` is a power of two. As a constant, it lets the compiler drop the bounds checks.
pub(super) struct Filter<const SLOTS: usize> {
    /// A bit for each set whose values were inserted.
    sets: u64,
    /// For each hash of a value, a bit for each set that makes a value with that hash.
    slots: [u64; SLOTS],
}

impl<const SLOTS: usize> Filter<SLOTS> {
    pub const EMPTY: Self = Self { sets: 0, slots: [0; SLOTS] };

    pub fn insert(&mut self, set: Set, value: Fraction) {
        self.slots[Self::slot(value)] |= 1 << set;
        self.sets |= 1 << set;
    }

    pub fn covers(&self, set: Set) -> bool {
        self.sets >> set & 1 == 1
    }

    /// False only if it is certain that no expression over `set` is worth `value`.
    pub fn may_make(&self, set: Set, value: Fraction) -> bool {
        !self.covers(set) || self.slots[Self::slot(value)] >> set & 1 == 1
    }

    #[expect(clippy::cast_possible_truncation, reason = "the result is below SLOTS")]
    fn slot(value: Fraction) -> usize {
        // Multiplying carries every bit of the float into the top ones.
        let hash = value.to_f64().to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}
