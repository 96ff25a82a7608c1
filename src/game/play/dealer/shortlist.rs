//! The hands among which a deal is picked.

use super::FEWEST_HANDS;
use crate::Hand;
use crate::game::basics::HandKey;

/// Why a hand is not the first choice, from the mildest reason to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Drawback {
    None,
    /// It is not of the level that the deal leans to.
    OtherLevel,
    /// It was dealt lately. The number is its place among the recent hands, so the latest is the
    /// worst.
    Repeat(usize),
}

/// Different hands, the best first.
pub(super) struct Shortlist(Vec<(Drawback, Hand)>);

impl Shortlist {
    /// Takes hands until `length` of them are new and preferred, or there are no more.
    pub fn gather(
        hands: impl Iterator<Item = Hand>,
        length: usize,
        recent: &[HandKey],
        is_preferred: impl Fn(&Hand) -> bool,
    ) -> Self {
        let (mut list, mut ideal) = (Vec::with_capacity(length), 0);
        for hand in hands {
            let key = HandKey::of(hand);
            let drawback = match recent.iter().rposition(|&seen| seen == key) {
                Some(place) => Drawback::Repeat(place),
                None if is_preferred(&hand) => Drawback::None,
                None => Drawback::OtherLevel,
            };
            list.push((drawback, hand));
            ideal += usize::from(drawback == Drawback::None);
            if ideal == length {
                break;
            }
        }
        list.sort_by_key(|&(drawback, _)| drawback);
        Self(list)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_practice(&self) -> bool {
        self.0.len() < FEWEST_HANDS
    }

    pub fn get(&self, place: usize) -> Option<Hand> {
        self.0.get(place).map(|&(_, hand)| hand)
    }

    /// The best hands. Outside practice, the next best make them up to [`FEWEST_HANDS`].
    pub fn hands(&self) -> Vec<Hand> {
        let ideal = self.0.partition_point(|&(drawback, _)| drawback == Drawback::None);
        let fewest = if self.is_practice() { 1 } else { FEWEST_HANDS };
        self.0.iter().take(ideal.max(fewest)).map(|&(_, hand)| hand).collect()
    }
}
