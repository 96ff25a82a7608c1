//! The dealer against counts that owe nothing to its own search.

mod chances;
mod examples;
mod walk;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::game::basics::{HandKey, Options};

/// An order from words such as `hunt cards 5 hard`. `prefer` makes the level a preferred one.
fn order(text: &str) -> Order {
    let mut order = Order::default();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        let mut number = || words.next().unwrap().parse::<u32>().unwrap();
        match word {
            "cards" => order.options.cards = number(),
            "max" => order.options.highest = number(),
            "target" => order.options.target = number().try_into().unwrap(),
            "whole" => order.options.whole = true,
            "hunt" => order.demands.solutions = 3..=30,
            "bluff" => order.demands.unsolvable_share = 0.2,
            "prefer" => order.preferred_level = order.options.level.take(),
            level => order.options.level = Some(Level::named(level).unwrap()),
        }
    }
    order
}

fn rng() -> StdRng {
    StdRng::seed_from_u64(24)
}

/// The deals of one channel, which avoids its last 100 hands.
fn deals_in_a_row(mut order: Order, count: usize) -> Vec<Draw> {
    let mut rng = rng();
    let next = |_| {
        let draw = deal(&order, &mut rng).unwrap();
        order.recent.push(HandKey::of(draw.puzzle.hand));
        order.recent.drain(..order.recent.len().saturating_sub(100));
        draw
    };
    (0..count).map(next).collect()
}

/// Every sorted hand that a deck can deal.
fn all_hands(cards: u32, highest: u32) -> Vec<Hand> {
    let mut hands: Vec<Vec<u32>> = vec![Vec::new()];
    for _ in 0..cards {
        let grow = |hand: Vec<u32>| {
            let lowest = hand.last().copied().unwrap_or(1);
            (lowest..=highest).map(move |card| [&hand[..], &[card]].concat())
        };
        hands = hands.into_iter().flat_map(grow).collect();
    }
    hands.retain(|hand| hand.windows(5).all(|five| five[0] != five[4]));
    hands.iter().map(|hand| Hand::new(hand).unwrap()).collect()
}
