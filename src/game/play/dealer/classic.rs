//! The quick way to deal four cards of the whole deck for 24. Enough such hands are known to exist,
//! so none are counted.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::shortlist::Shortlist;
use super::{FEWEST_HANDS, Order};
use crate::Hand;
use crate::game::basics::{HandKey, Options};
use crate::solver::fitting::{deck_hands, random_hand};
use crate::solver::{Level, difficulty};

/// The share of each level, in percent, among deals that name none.
const MIX: [(Level, u32); 4] =
    [(Level::Easy, 40), (Level::Medium, 38), (Level::Hard, 16), (Level::Expert, 6)];
/// After this many hands of other levels, a deal that named no level takes any, since the first
/// rating of a hand is slow.
const MOST_MISSES: usize = 60;

/// The expert hands are so few that avoiding the recent ones could leave too small a choice, so
/// they need a shortlist.
static EXPERT_HANDS: LazyLock<Vec<Hand>> = LazyLock::new(|| {
    let Options { cards, highest, .. } = Options::default();
    deck_hands(cards, highest).filter(|hand| level_of(hand) == Some(Level::Expert)).collect()
});

/// Draws a hand for an order that [is plain](Order::is_plain).
pub(super) fn draw(order: &Order, rng: &mut impl Rng) -> Hand {
    match order.wanted_level() {
        Some(Level::Expert) => {
            let shuffled = EXPERT_HANDS.sample(rng, FEWEST_HANDS + order.recent.len()).copied();
            let hands = Shortlist::gather(shuffled, FEWEST_HANDS, &order.recent, |_| true).hands();
            hands[rng.random_range(..hands.len())]
        }
        Some(level) => new_hand(order, level, usize::MAX, rng),
        None => new_hand(order, level_from_the_mix(rng), MOST_MISSES, rng),
    }
}

/// Draws until a hand is not recent and has the level, or any level once `misses_left` is used up.
fn new_hand(order: &Order, level: Level, mut misses_left: usize, rng: &mut impl Rng) -> Hand {
    loop {
        let hand = random_hand(order.options.cards, order.options.highest, rng);
        if order.recent.contains(&HandKey::of(hand)) {
            continue;
        }
        match level_of(&hand) {
            Some(rated) if rated == level || misses_left == 0 => return hand,
            Some(_) => misses_left -= 1,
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
