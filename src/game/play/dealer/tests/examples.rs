//! Single orders, and what they get.

use std::collections::BTreeSet;

use super::*;
use crate::solver::difficulty::estimate;

fn draw(text: &str) -> Result<Draw, NoHand> {
    deal(&order(text), &mut rng())
}

fn solutions(Draw { puzzle, .. }: &Draw) -> usize {
    crate::solver::solve(&puzzle.hand, puzzle.target).len()
}

fn levels(text: &str, count: usize) -> [usize; 4] {
    let draws = deals_in_a_row(order(text), count);
    let level_of =
        |Draw { puzzle, .. }: &Draw| estimate(&puzzle.hand, puzzle.target).map(|l| l.level);
    Level::ALL.map(|level| draws.iter().filter(|draw| level_of(draw) == Some(level)).count())
}

#[test]
fn rare_hands_are_dealt() {
    let hunt = draw("cards 6 hunt").unwrap();
    assert!((3..=30).contains(&solutions(&hunt)) && !hunt.is_practice);
    let far = draw("cards 5 target 9973").unwrap();
    assert!(solutions(&far) > 0);
    assert!(far.puzzle.cards.iter().map(|card| &card.value).eq(far.puzzle.hand.values()));
}

#[test]
fn few_hands_and_a_chosen_hand_are_practice() {
    for text in ["hunt expert max 7", "cards 3 max 1 target 3", "bluff target 997"] {
        assert!(draw(text).unwrap().is_practice, "{text}");
    }
    let mut own = order("");
    own.options.hand = "3 3 8 8".parse().ok();
    let Draw { puzzle, is_practice, .. } = deal(&own, &mut rng()).unwrap();
    assert_eq!((Some(puzzle.hand), is_practice), (own.options.hand, true));
}

#[test]
fn a_refusal_names_what_to_loosen() {
    for (text, loosen) in [
        ("max 3 expert", Loosen::Level),
        ("max 1", Loosen::Max),
        ("max 1 cards 6", Loosen::Max),
        ("cards 3 target 28561", Loosen::Cards),
        ("cards 3 target 99999", Loosen::Target),
        // Neither is enough alone.
        ("cards 3 max 1 target 99999", Loosen::Max),
    ] {
        assert_eq!(draw(text).unwrap_err(), NoHand { is_certain: true, loosen }, "{text}");
    }
}

#[test]
fn a_plain_deal_follows_the_mix_and_avoids_recent_hands() {
    let counts = levels("", 1000);
    for (count, expected) in counts.into_iter().zip([400, 380, 160, 60]) {
        assert!(count.abs_diff(expected) <= 15 + expected / 10, "{counts:?}");
    }
    for text in ["", "hard"] {
        let hands: Vec<Hand> =
            deals_in_a_row(order(text), 300).iter().map(|d| d.puzzle.hand).collect();
        assert!(hands.windows(101).all(|hands| BTreeSet::from_iter(hands).len() == 101));
    }
}

#[test]
fn practice_goes_round_its_hands() {
    let draws = deals_in_a_row(order("cards 3 max 2 target 4"), 8);
    let hands: Vec<Hand> = draws.iter().map(|draw| draw.puzzle.hand).collect();
    let kinds = BTreeSet::from_iter(&hands).len();
    assert!(kinds > 1 && kinds < 8 && hands[kinds..] == hands[..8 - kinds], "{hands:?}");
}

#[test]
fn other_targets_and_three_cards_have_estimated_levels() {
    assert_eq!(levels("cards 3 medium", 3), [0, 3, 0, 0]);
    assert_eq!(levels("target 100 easy", 2), [2, 0, 0, 0]);
    let no_hand = NoHand { is_certain: true, loosen: Loosen::Level };
    assert_eq!(draw("cards 3 expert").unwrap_err(), no_hand);
}

#[test]
fn only_an_easy_hand_has_the_target_beside_cards_that_make_0_or_1() {
    for text in [
        "target 12 expert",
        "target 5 medium",
        "cards 3 target 7 medium",
        "cards 5 target 12 medium",
        "cards 6 target 3 medium",
    ] {
        let count = if order(text).has_ratings() { 12 } else { 2 };
        for Draw { puzzle, .. } in deals_in_a_row(order(text), count) {
            let mut rest = puzzle.hand.values().to_vec();
            let Some(place) = rest.iter().position(|&it| it == puzzle.target.get()) else {
                continue;
            };
            rest.remove(place);
            let rest = Hand::new(&rest).unwrap();
            let ways = [0, 1].map(|value| count_solutions(&rest, value.try_into().unwrap()));
            assert_eq!(ways, [0, 0], "{text}: {}", puzzle.hand);
        }
    }
}

#[test]
fn expert_deals_for_each_target_that_a_card_can_be_or_says_to_drop_the_level() {
    for target in 0..=13 {
        assert!(draw(&format!("target {target} expert")).is_ok(), "{target}");
    }
    // Each of these hands has a pair, which makes 0.
    let no_hand = NoHand { is_certain: true, loosen: Loosen::Level };
    for text in ["max 3 target 0 expert", "cards 5 max 4 target 0 expert"] {
        assert_eq!(draw(text).unwrap_err(), no_hand, "{text}");
    }
}

#[test]
fn a_preferred_level_gives_way() {
    assert_eq!(levels("expert prefer", 5), [0, 0, 0, 5]);
    assert_eq!(levels("target 36 medium prefer", 2), [0, 2, 0, 0]);
    let named = Order { preferred_level: Some(Level::Expert), ..order("easy") };
    let hand = deal(&named, &mut rng()).unwrap().puzzle.hand;
    assert_eq!(classic::level_of(&hand), Some(Level::Easy));

    assert!(draw("max 3 expert").is_err() && draw("max 3 expert prefer").is_ok());
    assert!(draw("max 7 expert").unwrap().is_practice);
    assert!(!draw("max 7 expert prefer").unwrap().is_practice);
    assert!(levels("bluff easy prefer", 12)[1..].iter().sum::<usize>() > 0);
}

#[test]
fn for_five_cards_a_harder_level_has_fewer_solutions() {
    let total = |level| -> usize {
        let draws = deals_in_a_row(order(&format!("cards 5 {level}")), 6);
        draws.iter().map(solutions).sum()
    };
    let sums = ["easy", "hard", "expert prefer"].map(total);
    assert!(sums[0] > sums[1] && sums[1] > sums[2], "{sums:?}");
}

#[test]
fn one_bluff_in_five_has_no_solution() {
    let draws = deals_in_a_row(order("bluff cards 3"), 150);
    let unsolvable = draws.iter().filter(|draw| solutions(draw) == 0).count();
    assert!((15..=45).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn only_orders_that_need_no_search_are_quick() {
    for text in ["", "easy", "medium", "hard", "hard prefer"] {
        assert!(order(text).is_quick(), "{text}");
    }
    for text in
        ["expert", "expert prefer", "whole", "max 12", "cards 3", "target 1", "hunt", "bluff"]
    {
        assert!(!order(text).is_quick(), "{text}");
    }
    for (hand, is_quick) in [("1 2 3 4", true), ("1 2 3 4 5", false)] {
        let options = Options { hand: hand.parse().ok(), ..Options::default() };
        assert_eq!(Order { options, ..Order::default() }.is_quick(), is_quick);
    }
}
