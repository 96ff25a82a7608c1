//! Hands of seven and eight cards, and the search for one solution.

use num_rational::Rational64;
use num_traits::CheckedDiv;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashSet;

use crate::Value;
use crate::solver::*;

/// The recursion of the pairwise method on bare values. It remembers the hands that it has tried,
/// which brings seven cards within reach.
fn pairwise_makes(mut values: Vec<Rational64>, target: i64, tried: &mut Tried) -> bool {
    let joined = |a: Rational64, b: Rational64| {
        let quotients = [a.checked_div(&b), b.checked_div(&a)];
        [a + b, a - b, b - a, a * b].into_iter().chain(quotients.into_iter().flatten())
    };
    if let [a, b] = values[..] {
        return joined(a, b).any(|value| value == target.into());
    }
    values.sort_unstable_by_key(|value| value.into_raw());
    if !tried.insert(values.iter().map(|value| value.into_raw()).collect()) {
        return false;
    }
    let mut pairs = (0..values.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    pairs.any(|(i, j)| {
        joined(values[i], values[j]).any(|value| {
            let mut smaller = values.clone();
            smaller[i] = value;
            smaller.swap_remove(j);
            pairwise_makes(smaller, target, tried)
        })
    })
}

type Tried = FxHashSet<Vec<(i64, i64)>>;

fn whole(number: u32) -> Value {
    Value::from_integer(number.into())
}

fn assert_solves(solution: &Expr, hand: &LargeHand, target: Target) {
    assert_eq!(solution.value(), Some(whole(target.get())), "{solution}");
    assert!(solution.steps().iter().all(|step| step.result >= Value::ZERO), "{solution}");
    assert!(Form::of(solution, hand.sorted().values()).is_some(), "{solution} is not of {hand}");
}

/// Checks so many random puzzles, among which some must be solvable and some not.
fn assert_solvability_agrees(puzzles: usize, cards: usize, highest: u32, targets: &[u32]) {
    let (mut rng, mut solvable) = (StdRng::seed_from_u64(7), 0);
    for _ in 0..puzzles {
        let cards: Vec<u32> = (0..cards).map(|_| rng.random_range(0..=highest)).collect();
        let hand = LargeHand::new(&cards).unwrap();
        let target = Target::try_from(*targets.choose(&mut rng).unwrap()).unwrap();
        let values = cards.into_iter().map(|card| i64::from(card).into()).collect();
        let expected = pairwise_makes(values, target.get().into(), &mut Tried::default());

        let first = first_solution(&hand, target);
        assert_eq!(first.is_some(), expected, "{hand} → {target}");
        let all: Vec<Expr> = solve_large(&hand, target).unwrap().collect();
        assert_eq!(!all.is_empty(), expected, "{hand} → {target}");
        first.iter().chain(&all).for_each(|solution| assert_solves(solution, &hand, target));
        solvable += usize::from(expected);
    }
    assert!((1..puzzles).contains(&solvable), "{solvable} of {puzzles} are solvable");
}

#[test]
fn the_first_solution_exists_when_any_does() {
    assert_solvability_agrees(100, 4, 6, &[0, 1, 24, 37]);
}

#[test]
fn seven_low_cards_agree_with_the_pairwise_recursion() {
    assert_solvability_agrees(6, 7, 2, &[11, 24, 29]);
}

#[test]
#[ignore = "slow: use a release build"]
fn seven_cards_agree_with_the_pairwise_recursion() {
    assert_solvability_agrees(20, 7, 6, &[0, 24, 211, 499, 997]);
}

#[test]
fn eight_cards_get_one_solution_but_no_list() {
    let (hand, target) = ("13 2 7 5 3 11 8 200".parse().unwrap(), "9973".parse().unwrap());
    assert_solves(&first_solution(&hand, target).unwrap(), &hand, target);
    let refusal = solve_large(&hand, target).err().unwrap();
    assert_eq!(refusal.to_string(), "the subsets method takes at most 7 cards, not 8");
}

#[test]
fn the_largest_inputs_do_not_overflow() {
    // With no solution, every goal is worked out.
    for hand in ["200 200 200 200 200 200 199", "200 200 200 200 200 200 200 199"] {
        assert_eq!(first_solution(&hand.parse().unwrap(), "999983".parse().unwrap()), None);
    }
}
