//! The solver against published figures, against the plain methods, and against its own rule.

mod large;

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::evaluator::{Verdict, judge};
use crate::{Op, Value};

const METHODS: [Method; 3] = [Method::Exhaustive, Method::Pairwise, Method::Subsets];

/// Reads well-formed ASCII arithmetic by cutting it at its last and loosest operator.
fn parse(text: &str) -> Expr {
    for operators in [[('+', Op::Add), ('-', Op::Sub)], [('*', Op::Mul), ('/', Op::Div)]] {
        let mut depth = 0;
        for (at, c) in text.char_indices().rev() {
            depth += i32::from(c == ')') - i32::from(c == '(');
            match operators.iter().find(|(sign, _)| *sign == c && depth == 0) {
                Some(_) if at == 0 => return Expr::Neg(Box::new(parse(&text[1..]))),
                Some(&(_, op)) => {
                    return Expr::binary(op, parse(&text[..at]), parse(&text[at + 1..]));
                }
                None => {}
            }
        }
    }
    text.parse().map_or_else(|_| parse(&text[1..text.len() - 1]), Expr::Number)
}

fn numbers(expr: &Expr) -> Vec<u32> {
    let text = expr.to_ascii();
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

fn is_whole(expr: &Expr) -> bool {
    expr.steps().iter().all(|step| step.result.is_integer())
}

fn find(hand: &str, target: u32) -> Solutions {
    Solutions::find(&hand.parse().unwrap(), target.try_into().unwrap())
}

fn all_hands(cards: usize, highest: u32) -> Vec<Hand> {
    let mut hands = vec![Vec::new()];
    for _ in 0..cards {
        let extend = |hand: &Vec<u32>| {
            let values = hand.last().copied().unwrap_or(1)..=highest;
            values.map(|value| [&hand[..], &[value]].concat()).collect::<Vec<_>>()
        };
        hands = hands.iter().flat_map(extend).collect();
    }
    hands.iter().map(|cards| Hand::new(cards).unwrap()).collect()
}

fn makes_24(hand: &Hand) -> bool {
    !solve(hand, Target::default()).is_empty()
}

/// Rich in zeros, ones, repeats and huge cards. Most targets are 0 or can be made.
fn random_puzzle(cards: usize, rng: &mut StdRng) -> (Hand, Target) {
    let range = [0..=2, 0..=6, 1..=13, 997..=1000].choose(rng).unwrap().clone();
    let values: Vec<u32> = (0..cards).map(|_| rng.random_range(range.clone())).collect();
    let reachable = values.iter().copied().reduce(|total, card| match rng.random_range(0..3) {
        0 if total <= 1000 => total * card,
        1 => total.abs_diff(card),
        _ => total + card,
    });
    let target = *[0, 1, 24, reachable.unwrap(), reachable.unwrap()].choose(rng).unwrap();
    (Hand::new(&values).unwrap(), target.min(Target::MAX).try_into().unwrap())
}

/// So many random puzzles of 2, 3, 4, 5 and 6 cards.
fn random_puzzles(seed: u64, counts: [usize; 5]) -> Vec<(Hand, Target)> {
    let mut rng = StdRng::seed_from_u64(seed);
    let sizes = (2..).zip(counts).flat_map(|(cards, count)| vec![cards; count]);
    sizes.map(|cards| random_puzzle(cards, &mut rng)).collect()
}

fn assert_methods_agree(puzzles: &[(Hand, Target)]) {
    for (hand, target) in puzzles {
        let expected = solve(hand, *target);
        for method in METHODS.into_iter().filter(|m| m.max_cards() >= hand.values().len()) {
            assert_eq!(
                method.solve(hand, *target).unwrap(),
                expected,
                "{method}: {hand} → {target}"
            );
        }
    }
}

#[test]
fn every_method_avoids_the_classic_mistakes() {
    for (mistake, hand, target, expected) in [
        ("integer division accepts", "7 2", "3", &[][..]),
        ("integer division misses", "3 3 8 8", "24", &["8/(3-8/3)"]),
        ("a tolerance accepts 1 ÷ 1000 ÷ 998 ÷ 995", "1 995 998 1000", "0", &[]),
        ("forgetting b − a", "3 8", "5", &["8-3"]),
        ("forgetting b ÷ a", "1 3 4 6", "24", &["6/(1-3/4)"]),
        ("one expression for each value", "2 2 6", "24", &["6*2*2", "6*(2+2)"]),
        ("dividing by zero", "0 0", "1", &[]),
        ("zero times anything", "0 7", "0", &["7*0", "0/7"]),
    ] {
        for method in METHODS {
            let found = method.solve(&hand.parse().unwrap(), target.parse().unwrap()).unwrap();
            let found: Vec<String> = found.iter().map(Expr::to_ascii).collect();
            assert_eq!(found, expected, "{method}: {mistake}");
        }
    }
}

#[test]
fn four_cards_match_the_published_counts() {
    for (highest, solvable, of) in [(9, 404, 495), (10, 566, 715), (13, 1362, 1820)] {
        let hands = all_hands(4, highest);
        assert_eq!(
            (hands.iter().filter(|hand| makes_24(hand)).count(), hands.len()),
            (solvable, of)
        );
    }
    let (mut solutions, mut deals, mut need_fractions) = (0, 0, Vec::new());
    for hand in all_hands(4, 13).iter().filter(|hand| makes_24(hand)) {
        let found = Solutions::find(hand, Target::default());
        solutions += found.list().len();
        let ways_to_pick_suits = |run: &[u32]| [1, 4, 6, 4, 1][run.len()];
        deals += hand.values().chunk_by(|a, b| a == b).map(ways_to_pick_suits).product::<u32>();
        need_fractions.extend((!found.has_whole()).then(|| hand.to_string()));
    }
    assert_eq!(solutions, 3017);
    assert_eq!(format!("{:.2}", 100.0 * f64::from(deals) / 270_725.0), "80.46");
    assert_eq!(need_fractions.len(), 16);
    for hand in ["1 3 4 6", "1 5 5 5", "3 3 7 7", "3 3 8 8", "2 3 5 12"] {
        assert!(need_fractions.contains(&hand.to_string()), "{hand}");
    }
}

#[test]
fn larger_hands_have_the_known_number_of_solutions() {
    for (hand, count) in [
        ("1 2 3 4", 3),
        ("1 2 3 4 5", 47),
        ("3 5 7 11 13", 11),
        ("2 4 8 10 12", 69),
        ("1 2 3 4 5 6", 731),
    ] {
        assert_eq!(find(hand, 24).list().len(), count, "{hand}");
    }
}

#[test]
fn spare_ones_do_not_hide_a_solution() {
    assert!(find("1 1 1 11 13", 24).class_of(&parse("(13+11)*1*1*1")).is_some());
}

#[test]
fn answers_are_classed_by_the_rule() {
    for (hand, one, other, same) in [
        ("1 2 3 4", "4*(1+2+3)", "(3+2+1)*4", true),
        ("1 2 3 4", "4*(1+2+3)", "(-4)*(-1-2-3)", true),
        ("1 2 3 4", "1*2*3*4", "4/(1/3/2)", true),
        ("1 2 3 4", "1*2*3*4", "4*(1+2+3)", false),
        ("4 5 5 6", "4*6+5-5", "4*5*6/5", true),
        ("2 3 4 6", "4*6*(3-2)", "-(4/(2-3)*6)", true),
        ("1 1 5 5", "(5+1)*(5-1)", "(5*5-1)*1", false),
        ("2 2 6", "(2+2)*6", "2*2*6", false),
        ("1 2 3 4 5", "4*(5+3-2)*1", "4*(5+1)*(3-2)", false),
    ] {
        let solutions = find(hand, 24);
        let class = |answer| solutions.class_of(&parse(answer)).expect(answer);
        assert_eq!(class(one) == class(other), same, "{one} and {other}");
    }
}

#[test]
fn a_wrong_answer_has_no_class() {
    let solutions = find("2 2 4 6", 24);
    for answer in ["4*6", "4*6+2+2", "-4*6+2-2", "4*6+3-3", "4*6/(2-2)", "4*6+2-2+2-2"] {
        assert_eq!(solutions.class_of(&parse(answer)), None, "{answer}");
    }
}

#[test]
fn solutions_come_easiest_first_and_in_natural_form() {
    for (hand, expected) in [
        ("1 2 3 4", &["4*3*2*1", "(3+2+1)*4", "(4+2)*(3+1)"][..]),
        ("4 4 4 6", &["6*4+4-4"]),
        ("3 5 7 9", &["9+7+5+3", "(9+3)*(7-5)", "9*5-7*3", "9*(5-7/3)"]),
    ] {
        assert_eq!(find(hand, 24).list().iter().map(Expr::to_ascii).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_methods_agree() {
    assert_methods_agree(&random_puzzles(1, [100, 200, 60, 1, 0]));
}

#[test]
fn the_order_of_the_cards_does_not_matter() {
    let mut rng = StdRng::seed_from_u64(2);
    for (hand, target) in random_puzzles(2, [0, 20, 50, 10, 0]) {
        let mut cards = hand.values().to_vec();
        cards.shuffle(&mut rng);
        assert_eq!(
            Solutions::find(&Hand::new(&cards).unwrap(), target).list(),
            solve(&hand, target)
        );
    }
}

#[test]
fn every_printed_solution_reads_back_as_a_correct_answer_of_its_class() {
    for (hand, target) in random_puzzles(3, [50, 100, 200, 30, 6]) {
        let solutions = Solutions::find(&hand, target);
        for (index, solution) in solutions.list().iter().enumerate() {
            let answer = parse(&solution.to_ascii());
            assert_eq!(&answer, solution, "the steps are those that a reader would do");
            assert_eq!(answer.value(), Some(Value::from_integer(target.get().into())), "{answer}");
            assert_eq!(Hand::new(&numbers(&answer)).unwrap().sorted(), hand.sorted(), "{answer}");
            assert!(answer.steps().iter().all(|step| step.result >= Value::ZERO), "{answer}");
            for printed in [solution.to_ascii(), solution.to_string()] {
                let Verdict::Correct(judged) = judge(&hand, target, &printed) else {
                    panic!("{printed} is not judged correct for {hand} and {target}");
                };
                assert_eq!(solutions.class_of(&judged), Some(index), "{printed}");
            }
        }
        assert!(solutions.list().is_sorted_by_key(|solution| !is_whole(solution)), "{hand}");
    }
}

#[test]
fn every_correct_answer_has_a_class_that_is_shown_at_its_best() {
    for (hand, target) in random_puzzles(4, [30, 60, 30, 0, 0]) {
        let solutions = Solutions::find(&hand, target);
        let mut any_whole = false;
        exhaustive::search(hand.values(), target, |answer| {
            let shown = &solutions.list()[solutions.class_of(answer).expect("a class")];
            let penalties = |expr: &Expr| (!is_whole(expr), expr.to_ascii().matches('(').count());
            any_whole |= is_whole(answer);
            if is_whole(answer) && answer.steps().iter().all(|step| step.result >= Value::ZERO) {
                assert!(penalties(shown) <= penalties(answer), "{answer} is better than {shown}");
            }
        });
        assert_eq!(solutions.has_whole(), any_whole, "{hand} → {target}");
    }
}

#[test]
fn the_largest_inputs_do_not_overflow() {
    for hand in
        ["1000 1000 1000 1000 1000 1000", "995 996 997 998 999 1000", "1000 1000 1000 999 999"]
    {
        let solutions = find(hand, Target::MAX);
        assert!(!solutions.list().is_empty(), "{hand}");
        for solution in solutions.list() {
            assert_eq!(solution.value(), Some(Value::from_integer(Target::MAX.into())));
        }
    }
}

#[test]
fn levels_split_the_solvable_hands() {
    let rated: Vec<Difficulty> = all_hands(4, 13).iter().filter_map(difficulty).collect();
    assert_eq!(rated.len(), 1362);
    assert!(rated.iter().all(|rated| (3.0..=100.0).contains(&rated.expected_seconds)));
    for (level, percent) in Level::ALL.into_iter().zip([35, 35, 20, 10]) {
        let hands = rated.iter().filter(|rated| rated.level == level).count();
        assert!(hands.abs_diff(1362 * percent / 100) < 14, "{hands} are {level}");
    }
}

#[test]
fn only_solvable_hands_of_four_ordinary_cards_have_a_level() {
    let level = |hand: &str| difficulty(&hand.parse().unwrap()).map(|rated| rated.level);
    assert_eq!(level("6 1 4 1"), Some(Level::Easy));
    assert_eq!(level("2 3 5 12"), Some(Level::Expert));
    for hand in ["1 1 1 1", "2 3 4", "1 2 3 4 5", "0 2 3 4", "1 1 10 14"] {
        assert_eq!(level(hand), None, "{hand}");
    }
}

#[test]
#[ignore = "slow: use a release build"]
fn the_methods_agree_on_five_and_six_cards() {
    assert_methods_agree(&random_puzzles(5, [0, 0, 0, 30, 6]));
}

#[test]
#[ignore = "slow: use a release build"]
fn five_and_six_cards_match_the_published_counts() {
    for (cards, solvable, of) in [(5, 6104, 6188), (6, 18_554, 18_564)] {
        let hands = all_hands(cards, 13);
        assert_eq!(
            (hands.iter().filter(|hand| makes_24(hand)).count(), hands.len()),
            (solvable, of)
        );
    }
}

#[test]
#[ignore = "needs the list by 4nums.com, as distinct-24.tsv in the folder TEST_DATA"]
fn every_method_matches_the_reference_list_class_for_class() {
    let folder = std::env::var_os("TEST_DATA").expect("TEST_DATA names the data folder");
    let text =
        std::fs::read_to_string(std::path::Path::new(&folder).join("distinct-24.tsv")).unwrap();
    let rows = text.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let reference: std::collections::HashMap<&str, &str> = rows.collect();
    for hand in all_hands(4, 13) {
        let solutions = Solutions::find(&hand, Target::default());
        let listed = reference.get(hand.to_string().as_str()).unwrap_or(&"").split_whitespace();
        let classes: Vec<usize> =
            listed.map(|answer| solutions.class_of(&parse(answer)).expect(answer)).collect();
        assert_eq!(classes.len(), solutions.list().len(), "{hand}");
        assert_eq!(BTreeSet::from_iter(&classes).len(), classes.len(), "{hand}");
        for method in METHODS {
            assert_eq!(method.solve(&hand, Target::default()).unwrap(), solutions.list(), "{hand}");
        }
    }
}
