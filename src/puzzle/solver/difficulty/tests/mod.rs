mod hints;
mod printed;
mod ratings;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::{Hand, Target};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn target(number: u32) -> Target {
    number.try_into().unwrap()
}

/// Every different hand of so many cards of 1 to 13.
fn ordinary_hands(cards: usize) -> Vec<Hand> {
    let mut hands: Vec<Vec<u32>> = vec![Vec::new()];
    for _ in 0..cards {
        let longer = |hand: Vec<u32>| {
            (*hand.last().unwrap_or(&1)..=13).map(move |card| [&hand[..], &[card]].concat())
        };
        hands = hands.into_iter().flat_map(longer).collect();
    }
    hands.iter().map(|cards| Hand::new(cards).unwrap()).collect()
}

/// Seeded puzzles, rich in the zeros, ones and pairs that make for special cases.
fn awkward_puzzles(cards: usize, count: usize) -> Vec<(Hand, Target)> {
    const CARDS: [u32; 14] = [0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 10, 13, 999, 1000];
    const TARGETS: [u32; 8] = [0, 1, 2, 5, 10, 24, 1000, 1_000_000];
    let mut rng = StdRng::seed_from_u64(24);
    let mut pick = |from: &[u32]| from[rng.random_range(0..from.len())];
    let puzzle = |_| {
        let values: Vec<u32> = (0..cards).map(|_| pick(&CARDS)).collect();
        (Hand::new(&values).unwrap(), target(pick(&TARGETS)))
    };
    (0..count).map(puzzle).collect()
}
