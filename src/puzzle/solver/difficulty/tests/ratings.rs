use super::{awkward_puzzles, hand, ordinary_hands, target};
use crate::solver::difficulty::features::feature_names;
use crate::solver::difficulty::{Difficulty, Level, difficulty, estimate, seconds};
use crate::solver::solve;
use crate::{Hand, Target};

fn level_counts(cards: usize, number: u32) -> [usize; 4] {
    let hands = ordinary_hands(cards);
    let rated: Vec<Difficulty> = hands.iter().filter_map(|h| estimate(h, target(number))).collect();
    Level::ALL.map(|level| rated.iter().filter(|rated| rated.level == level).count())
}

#[test]
fn the_weights_are_those_of_the_features() {
    let rows = include_str!("../weights.rs").lines().filter_map(|l| l.strip_prefix("        // "));
    assert_eq!(rows.collect::<Vec<_>>(), feature_names().collect::<Vec<_>>());
}

#[test]
fn each_level_has_the_hand_that_its_comment_names() {
    let levels = ["1 1 4 6", "3 4 5 6", "2 3 7 8", "3 3 8 8"].map(|h| difficulty(&hand(h)));
    assert_eq!(levels.map(|rated| rated.unwrap().level), Level::ALL);
}

#[test]
fn the_memo_gives_each_hand_its_own_time() {
    for hand in ordinary_hands(4) {
        let fresh = seconds(&hand, Target::default()).map(Difficulty::of_seconds);
        assert_eq!(difficulty(&hand), fresh, "{hand}");
        assert_eq!(estimate(&hand, Target::default()), fresh, "{hand}");
    }
}

#[test]
fn the_order_of_the_cards_does_not_matter() {
    for number in [24, 10] {
        let rate = |cards| estimate(&hand(cards), target(number)).unwrap();
        assert_eq!(rate("8 2 7 3"), rate("2 3 7 8"));
    }
}

#[test]
fn just_the_solvable_hands_of_three_and_four_cards_have_an_estimate() {
    for (hand, target) in [awkward_puzzles(3, 600), awkward_puzzles(4, 600)].concat() {
        let rated = estimate(&hand, target);
        assert_eq!(rated.is_some(), !solve(&hand, target).is_empty(), "{hand} for {target}");
        let is_sensible = |rated: Difficulty| (2.0..=100.0).contains(&rated.expected_seconds);
        assert!(rated.is_none_or(is_sensible), "{hand} for {target}: {rated:?}");
    }
    for cards in ["4 6", "1 2 3 4 5", "1 2 3 4 5 6"] {
        assert_eq!(estimate(&hand(cards), Target::default()), None, "{cards}");
    }
}

#[test]
fn other_targets_have_every_level_and_higher_ones_are_harder() {
    let easy_percent = [10, 36, 100].map(|number| {
        let counts = level_counts(4, number);
        assert!(counts.iter().all(|&hands| hands >= 10), "{number}: {counts:?}");
        100 * counts[0] / counts.iter().sum::<usize>()
    });
    assert!(easy_percent.is_sorted_by(|a, b| a > b), "{easy_percent:?}");
}

#[test]
fn the_target_as_a_card_with_0_or_1_from_the_rest_is_easy() {
    let makes = |rest: &Hand, number| !solve(rest, target(number)).is_empty();
    let rests = [ordinary_hands(2), ordinary_hands(3)].concat();
    for rest in rests.iter().filter(|rest| makes(rest, 0) || makes(rest, 1)) {
        for number in [0, 1, 2, 7, 12, 13, 24, 1000] {
            let hand = Hand::new(&[rest.values(), &[number]].concat()).unwrap();
            let level = estimate(&hand, target(number)).unwrap().level;
            assert_eq!(level, Level::Easy, "{hand} for {number}");
        }
    }
}

#[test]
fn a_target_of_0_is_easy_if_a_few_cards_make_it() {
    for cards in ["7 11 13 13", "2 5 7 13", "9 9 13"] {
        assert_eq!(estimate(&hand(cards), target(0)).unwrap().level, Level::Easy, "{cards}");
    }
}

#[test]
fn the_levels_fall_as_the_manual_says() {
    assert_eq!(level_counts(4, 24), [477, 477, 272, 136]);
    let manual = include_str!("../../../../../docs/difficulty.md");
    let rows = [(4, 10), (4, 36), (4, 100), (3, 24), (3, 10)].map(|(cards, number)| {
        let [easy, medium, hard, expert] = level_counts(cards, number);
        format!("| {cards} | {number} | {easy} | {medium} | {hard} | {expert} |")
    });
    assert!(rows.iter().all(|row| manual.contains(row)), "{rows:#?}");
}

#[test]
fn three_cards_are_mostly_easy() {
    let [easy, medium, hard, expert] = level_counts(3, 24);
    assert!(easy > medium && medium > hard + expert && medium >= 10);
}

#[test]
#[ignore = "needs the times by 4nums.com, as human-times.csv in the folder TEST_DATA"]
fn the_shipped_weights_follow_the_times_that_they_were_fitted_on() {
    let folder = std::env::var_os("TEST_DATA").expect("TEST_DATA names the data folder");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join("human-times.csv"));
    let error = |row: &str| {
        let fields: Vec<&str> = row.split(',').collect();
        let expected = difficulty(&hand(fields[0])).unwrap().expected_seconds;
        (expected / fields[1].parse::<f64>().unwrap() - 1.0).abs()
    };
    let mut errors: Vec<f64> = text.unwrap().lines().skip(1).map(error).collect();
    errors.sort_by(f64::total_cmp);
    let median = errors[errors.len() / 2];
    assert!(median < 0.07, "the median error is {median}");
}
