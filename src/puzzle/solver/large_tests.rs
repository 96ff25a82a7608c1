//! Hands of seven and eight cards, and the search for one solution.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Op, Value};

/// The recursion of the pairwise method on bare values. It remembers the hands that it has tried,
/// which brings seven cards within reach.
fn pairwise_makes(mut values: Vec<Value>, target: Value, tried: &mut HashSet<Vec<Value>>) -> bool {
    values.sort_unstable();
    if values.len() == 1 || values.len() > 2 && !tried.insert(values.clone()) {
        return values == [target];
    }
    let places = 0..values.len();
    let pairs = places.clone().flat_map(|i| places.clone().map(move |j| (i, j)));
    pairs.filter(|(i, j)| i != j).any(|(i, j)| {
        let ops = Op::ALL.into_iter().filter(|op| i < j || !op.commutes());
        ops.filter_map(|op| op.apply(values[i], values[j])).any(|joined| {
            let others = places.clone().filter(|&k| k != i && k != j).map(|k| values[k]);
            pairwise_makes(others.chain([joined]).collect(), target, tried)
        })
    })
}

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
        let values = cards.into_iter().map(whole).collect();
        let expected = pairwise_makes(values, whole(target.get()), &mut HashSet::new());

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
    assert_solvability_agrees(16, 7, 13, &[0, 24, 997, 9973, 99_991]);
}

#[test]
#[ignore = "slow: use a release build"]
fn seven_cards_are_listed_as_the_pairwise_method_would() {
    let (hand, target): (LargeHand, Target) = ("0 1 1 2 3 3 8".parse().unwrap(), Target::default());
    let by_pairwise = Method::Pairwise.list(hand, target).map(PackedSolution::to_expr);
    assert!(by_pairwise.eq(solve_large(&hand, target).unwrap()));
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
