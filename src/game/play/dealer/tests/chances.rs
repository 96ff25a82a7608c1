//! What a player who wants to know the next hand can gain. It must be one deal in fifty at most.

use std::collections::BTreeMap;

use super::*;
use crate::game::play::dealer::order::MOST_RECENT_IF_PLAIN;

/// Tries two guesses: the commonest hand, and the one that has been away the longest.
fn assert_unforeseeable(text: &str, deals: u32) {
    let draws = deals_in_a_row(order(text), deals as usize);
    assert!(draws.iter().all(|draw| !draw.is_practice), "{text}");
    let mut last_seen = BTreeMap::new();
    let mut oldest_came = 0;
    for (turn, draw) in draws.iter().enumerate() {
        let oldest = last_seen.iter().min_by_key(|&(_, turn)| turn).map(|(&hand, _)| hand);
        oldest_came += u32::from(oldest == Some(draw.puzzle.hand));
        last_seen.insert(draw.puzzle.hand, turn);
    }

    // With no recent hands, as in a channel that is new each time.
    let (order, mut rng, mut times) = (order(text), rng(), BTreeMap::new());
    for _ in 0..deals {
        *times.entry(deal(&order, &mut rng).unwrap().puzzle.hand).or_insert(0) += 1;
    }
    let commonest = times.values().copied().max().unwrap();

    let fair = f64::from(deals) / 50.0;
    let bound = fair + 4.5 * fair.sqrt();
    assert!(f64::from(oldest_came.max(commonest)) < bound, "{text}: {oldest_came}, {commonest}");
    assert!(times.len() >= FEWEST_HANDS, "{text}: {}", times.len());
}

#[test]
fn neither_the_mix_nor_the_recent_hands_give_the_next_hand_away() {
    assert_unforeseeable("max 5", 400);
}

#[test]
#[ignore = "slow"]
fn no_scored_hand_can_be_foreseen() {
    for text in [
        "",
        "expert",
        "max 5",
        "max 6 expert prefer",
        "hunt max 8",
        "cards 3",
        "cards 3 max 8 target 2",
        "cards 5 max 4 target 6 expert",
        "cards 5 max 7 expert",
        "bluff max 5",
        "bluff cards 5 max 4 target 12",
    ] {
        assert_unforeseeable(text, 600);
    }
}

/// A plain order is drawn by the deck's odds, and nothing counts its hands but this.
#[test]
fn a_plain_order_leaves_enough_hands_whichever_are_recent() {
    let ways = |hand: &Hand| -> usize {
        hand.values().chunk_by(|a, b| a == b).map(|equal| [1, 4, 6, 4, 1][equal.len()]).product()
    };
    let hands = all_hands(4, 13);
    for level in Level::ALL {
        let of_level = hands.iter().filter(|hand| classic::level_of(hand) == Some(level));
        let mut ways: Vec<usize> = of_level.map(ways).collect();
        ways.sort_unstable();
        // At worst, the likeliest hand is left, and those next to it are recent.
        let likeliest = ways.pop().unwrap();
        let total = likeliest + ways[..ways.len() - MOST_RECENT_IF_PLAIN].iter().sum::<usize>();
        // Expert hands are drawn in this way only by the mix, 6 times in 100.
        let percent = if level == Level::Expert { 6 } else { 100 };
        assert!(
            likeliest * percent * FEWEST_HANDS <= total * 100,
            "{level}: {likeliest} of {total}"
        );
    }
}
