//! The quick way to deal a plain order: its hands are known to be enough, so none are counted.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::shortlist::Shortlist;
use super::{FEWEST_HANDS, Order};
use crate::Hand;
use crate::game::basics::{HandKey, Options};
use crate::solver::fitting::{deck_hands, random_hand};
use crate::solver::{Level, difficulty};

/// How often a bare deal is of each level.
const MIX: [(Level, u32); 4] =
    [(Level::Easy, 40), (Level::Medium, 38), (Level::Hard, 16), (Level::Expert, 6)];
/// After so many hands of other levels, a bare deal takes any. The first rating of a hand is slow.
const PATIENCE: usize = 60;

/// They are so few that the recent hands could leave too small a choice, so they need a shortlist.
static EXPERT_HANDS: LazyLock<Vec<Hand>> = LazyLock::new(|| {
    let Options { cards, highest, .. } = Options::default();
    deck_hands(cards, highest).filter(|hand| level_of(hand) == Some(Level::Expert)).collect()
});

/// The order must be plain.
pub(super) fn draw(order: &Order, rng: &mut impl Rng) -> Hand {
    match order.wished_level() {
        Some(Level::Expert) => {
            let shuffled = EXPERT_HANDS.sample(rng, FEWEST_HANDS + order.recent.len()).copied();
            let hands = Shortlist::gather(shuffled, FEWEST_HANDS, &order.recent, |_| true).hands();
            hands[rng.random_range(..hands.len())]
        }
        Some(level) => new_hand(order, level, usize::MAX, rng),
        None => new_hand(order, level_from_the_mix(rng), PATIENCE, rng),
    }
}

/// Draws until a hand is not recent and has the level, or any level once `patience` is used up.
fn new_hand(order: &Order, level: Level, mut patience: usize, rng: &mut impl Rng) -> Hand {
    loop {
        let hand = random_hand(order.options.cards, order.options.highest, rng);
        if order.recent.contains(&HandKey::of(hand)) {
            continue;
        }
        match level_of(&hand) {
            Some(rated) if rated == level || patience == 0 => return hand,
            Some(_) => patience -= 1,
            None => {}
        }
    }
}

pub(super) fn level_from_the_mix(rng: &mut impl Rng) -> Level {
    MIX.choose_weighted(rng, |&(_, weight)| weight).expect("the weights are positive").0
}

pub(super) fn level_of(hand: &Hand) -> Option<Level> {
    difficulty(hand).map(|rated| rated.level)
}
