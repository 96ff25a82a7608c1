//! Remembers the time of each classic hand, since the dealer asks for them again and again.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::Hand;

/// The different hands of four cards of 1 to 13.
const CLASSIC_HANDS: usize = 1820;

static SLOTS: [MemoSlot; CLASSIC_HANDS] =
    [const { MemoSlot(AtomicU32::new(MemoSlot::EMPTY)) }; CLASSIC_HANDS];

/// The bits of a hand's seconds, or one of two marks that are no possible time.
pub struct MemoSlot(AtomicU32);

impl MemoSlot {
    const EMPTY: u32 = 0;
    const UNSOLVABLE: u32 = u32::MAX;

    /// Two threads may both fill a slot. They write the same bits, so no lock is needed.
    pub fn get_or_fill(&self, seconds: impl FnOnce() -> Option<f32>) -> Option<f32> {
        let mut bits = self.0.load(Ordering::Relaxed);
        if bits == Self::EMPTY {
            bits = seconds().map_or(Self::UNSOLVABLE, f32::to_bits);
            self.0.store(bits, Ordering::Relaxed);
        }
        (bits != Self::UNSOLVABLE).then(|| f32::from_bits(bits))
    }
}

/// The hand's own slot, if it is four cards of 1 to 13.
pub fn slot_of(hand: &Hand) -> Option<&'static MemoSlot> {
    let [a @ 1..=13, b, c, d @ 1..=13] = *hand.sorted().values() else {
        return None;
    };
    // Each term counts the sorted hands that are lower in that card and agree in the higher ones.
    let rank = (a - 1)
        + (b - 1) * b / 2
        + (c - 1) * c * (c + 1) / 6
        + (d - 1) * d * (d + 1) * (d + 2) / 24;
    Some(&SLOTS[rank as usize])
}
