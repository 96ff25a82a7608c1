//! The game's dealer, on ordinary orders and on the slowest.

use std::cmp::Reverse;
use std::time::Duration;

use make24::internal::dealer::{self, Demands, Order};
use make24::internal::{HandKey, Options};
use make24::solver::Level;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::clock::cpu_time_of;

pub fn print() {
    let mut rng = StdRng::seed_from_u64(3);
    let plain =
        |level| Order { options: Options { level, ..Options::default() }, ..Order::default() };
    // These come first, while no hand has been rated.
    let cold = (0..20).map(|_| cpu_time_of(|| dealer::deal(&plain(None), &mut rng)).0).max();
    println!("the slowest of the first 20 plain deals: {:.1?}", cold.unwrap());
    let first_expert = mean_time(&mut plain(Some(Level::Expert)), 1, &mut rng);
    println!("the first expert deal: {first_expert:.1?}");
    for level in [None, Some(Level::Hard), Some(Level::Expert)] {
        println!("plain, {level:?}: {:.1?}", mean_time(&mut plain(level), 20_000, &mut rng));
    }

    for cards in 3..=6 {
        let mut bare = plain(None);
        bare.options.cards = cards;
        println!("{cards} cards for 24: {:.1?}", mean_time(&mut bare, 200, &mut rng));
        print_slowest(cards, &mut rng);
    }
}

/// The deals of one channel, which avoids its last 100 hands.
fn mean_time(order: &mut Order, deals: u32, rng: &mut StdRng) -> Duration {
    let (time, ()) = cpu_time_of(|| {
        for _ in 0..deals {
            let hand = dealer::deal(order, rng).unwrap().puzzle.hand;
            order.recent.push(HandKey::of(hand));
            order.recent.drain(..order.recent.len().saturating_sub(100));
        }
    });
    time / deals
}

fn print_slowest(cards: u32, rng: &mut StdRng) {
    let (mut dealt, mut refused, mut given_up) = (Vec::new(), Vec::new(), Vec::new());
    for (words, order) in orders(cards) {
        let (time, draw) = cpu_time_of(|| dealer::deal(&order, rng));
        let alike = match draw {
            Ok(_) => &mut dealt,
            Err(no_hand) if no_hand.is_certain => &mut refused,
            Err(_) => &mut given_up,
        };
        alike.push((time, words));
    }
    for (outcome, mut deals) in [("dealt", dealt), ("refused", refused), ("given up", given_up)] {
        println!("  {} {outcome}", deals.len());
        deals.sort_by_key(|&(time, _)| Reverse(time));
        for (time, words) in deals.iter().take(3) {
            println!("    {time:8.1?}  {words}");
        }
    }
}

/// A spread of all that a player can ask for, each with its words.
fn orders(cards: u32) -> Vec<(String, Order)> {
    let contests = [
        ("", Demands::default()),
        (" hunt", Demands { solutions: 3..=30, ..Demands::default() }),
        // A bluff is slowest when it also looks for an unsolvable hand, so here it always does.
        (" bluff", Demands { unsolvable_share: 1.0, ..Demands::default() }),
    ];
    let wishes = [
        ("", None, false),
        (" expert", Some(Level::Expert), false),
        (" easy whole", Some(Level::Easy), true),
    ];
    let mut orders = Vec::new();
    for target in [0, 1, 2, 3, 7, 24, 100, 997, 9973, 100_003, 999_983, 1_000_000] {
        let target = target.try_into().unwrap();
        for highest in [1, 2, 4, 6, 8, 10, 12, 13] {
            for (wish, level, whole) in wishes {
                let options =
                    Options { level, cards, target, highest, whole, ..Options::default() };
                for (contest, demands) in contests.clone() {
                    let words = format!("target {target} max {highest}{wish}{contest}");
                    orders.push((words, Order { options, demands, ..Order::default() }));
                }
            }
        }
    }
    orders
}
