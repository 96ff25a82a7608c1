//! Caches the rating of each classic hand (four cards of 1 to 13), since the dealer asks for them
//! again and again.

use std::sync::OnceLock;

use crate::Hand;

/// The different hands of four cards of 1 to 13.
const CLASSIC_HANDS: usize = 1820;

/// A hand's expected seconds, or `None` if it has no solution. It is filled on first use.
type Slot = OnceLock<Option<f32>>;

static SLOTS: [Slot; CLASSIC_HANDS] = [const { Slot::new() }; _];

/// The hand's own slot, if it is four cards of 1 to 13.
pub fn slot_of(hand: &Hand) -> Option<&'static Slot> {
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
