//! A Bloom filter over the values that a set of cards can make.

use crate::solver::fraction::FloatKey;

/// Rules out nearly every value that was not inserted, with one memory access.
///
/// It is a handle on a stretch of words that all the filters of a search share, which saves
/// allocating each.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    first_word: usize,
    /// How many bits of a hash to drop, to leave the number of a bit of this filter.
    shift: u32,
}

impl Filter {
    /// An empty filter for the values of up to four cards, at the end of `words`.
    pub fn new(cards: usize, words: &mut Vec<u64>) -> Self {
        // One to four cards make about 1, 5, 50 and 700 values.
        let bits: usize = [64, 256, 2048, 16_384][cards - 1];
        let first_word = words.len();
        words.resize(first_word + bits / 64, 0);
        Self { first_word, shift: u64::BITS - bits.ilog2() }
    }

    #[inline]
    pub fn insert(self, key: FloatKey, words: &mut [u64]) {
        let (word, bit) = self.place(key);
        words[word] |= 1 << bit;
    }

    /// False only if it is certain that `key` was not inserted.
    #[inline]
    pub fn may_hold(self, key: FloatKey, words: &[u64]) -> bool {
        let (word, bit) = self.place(key);
        words[word] >> bit & 1 == 1
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "at most 14 bits are left")]
    fn place(self, key: FloatKey) -> (usize, usize) {
        // Multiplying carries every bit of the key into the top ones.
        let bit = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize;
        (self.first_word + bit / 64, bit % 64)
    }
}
