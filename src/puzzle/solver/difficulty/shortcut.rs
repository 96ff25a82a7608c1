//! Knows the easy hands that the model takes for hard ones.
//!
//! No classic hand has a card of 24 or a target of 0. So the model has never seen that
//! `12 + 5 × (10 − 10)` takes no search.

use super::leftovers::Leftovers;
use crate::{Hand, Target};

/// The most seconds that a hand with a shortcut is expected to take. Nobody was timed on such hands,
/// so this is simply a time well within the easy level.
pub const SHORTCUT_SECONDS: f32 = 6.0;
/// A 0 that takes more cards than this is not seen at a glance.
const MOST_CARDS_FOR_ZERO: u32 = 3;

/// Whether a card is the target and the rest make 0 or 1, or the target is 0 and a few cards make it.
pub(crate) fn has_shortcut(hand: &Hand, target: Target) -> bool {
    let (cards, target) = (hand.values(), target.get());
    // Each bit of a choice says whether one card is among those that make the value.
    let all = (1_u32 << cards.len()) - 1;
    let makes = |choice: u32, value| {
        let places = (0..cards.len()).filter(|place| choice >> place & 1 == 1);
        let chosen: Vec<u32> = places.map(|place| cards[place]).collect();
        Leftovers::of(&chosen).is_some_and(|chosen| chosen.can_make(value))
    };
    if target == 0 {
        return (1..all).any(|few| few.count_ones() <= MOST_CARDS_FOR_ZERO && makes(few, 0));
    }
    let rest = cards.iter().position(|&card| card == target).map(|place| all - (1 << place));
    rest.is_some_and(|rest| makes(rest, 0) || makes(rest, 1))
}
