use std::slice;

use super::{awkward_puzzles, hand, ordinary_hands, target};
use crate::puzzle::expr::Step;
use crate::solver::difficulty::spare::Pruned;
use crate::solver::difficulty::{Advice, Clue, advise, advise_among};
use crate::solver::solve;
use crate::{Expr, Hand, Op, Target, Value};

fn whole(number: u32) -> Value {
    Value::from_integer(number.into())
}

fn step(left: u32, op: Op, right: u32) -> Step {
    let (left, right) = (whole(left), whole(right));
    Step { left, op, right, result: op.apply(left, right).unwrap() }
}

fn clues(cards: &str, number: u32) -> Vec<Clue> {
    let (hand, target) = (hand(cards), target(number));
    advise(&hand, target, &solve(&hand, target)).unwrap().clues
}

/// The step that a clue spells out.
fn step_in(clue: &Clue) -> Option<Step> {
    match *clue {
        Clue::MakeBoth(step) | Clue::KeepCard { step, .. } | Clue::StartWith(step) => Some(step),
        _ => None,
    }
}

/// The value that a clue is about, which the player must know of already.
fn goal_of(clue: &Clue) -> Option<Value> {
    match *clue {
        Clue::MakeBoth(step) | Clue::KeepCard { step, .. } => Some(step.result),
        Clue::EndsWith { goal, .. }
        | Clue::ByWayOf { goal, .. }
        | Clue::PairWith { goal, .. }
        | Clue::FromCards { goal, .. } => Some(goal),
        _ => None,
    }
}

/// The values that a clue asks the player to make.
fn asked_by(clue: &Clue) -> Vec<Value> {
    match *clue {
        Clue::MakeBoth(step) => vec![step.left, step.right],
        Clue::KeepCard { make, .. } => vec![make],
        Clue::OneOff { near } => vec![near, Value::ONE],
        Clue::SpareCards { make, .. } => vec![whole(make)],
        Clue::TimesZero { .. } => vec![Value::ZERO],
        _ => Vec::new(),
    }
}

fn is_true(clue: &Clue, hand: &Hand, steps: &[Step]) -> bool {
    let holds = |card: &u32| hand.values().contains(card);
    let some_step = |test: &dyn Fn(&Step) -> bool| steps.iter().any(test);
    let uses = |step: &Step, value| step.left == value || step.right == value;
    match *clue {
        Clue::NeedsFraction { denominator } => {
            denominator > 1 && some_step(&|s| *s.result.denom() == denominator)
        }
        Clue::SpareCard { needed, card } => {
            card <= 1 && holds(&card) && needed + 1 == hand.values().len()
        }
        Clue::SpareCards { needed, make } => {
            needed + 2 <= hand.values().len() && some_step(&|s| s.result == whole(make))
        }
        Clue::TimesZero { needed } => {
            needed < hand.values().len() && some_step(&|s| uses(s, Value::ZERO))
        }
        Clue::SumsOnly => steps.iter().all(|s| s.op.is_additive()),
        Clue::ProductsOnly => steps.iter().all(|s| !s.op.is_additive()),
        Clue::OneOff { near } => some_step(&|s| uses(s, near) && uses(s, Value::ONE)),
        Clue::MakeBoth(step) => steps.contains(&step),
        Clue::KeepCard { card, make, step } => {
            steps.contains(&step) && holds(&card) && uses(&step, whole(card)) && uses(&step, make)
        }
        Clue::EndsWith { op, goal } => some_step(&|s| s.op == op && s.result == goal),
        Clue::ByWayOf { value, goal } => some_step(&|s| uses(s, value) && s.result == goal),
        Clue::PairWith { card, goal } => {
            holds(&card) && some_step(&|s| uses(s, whole(card)) && s.result == goal)
        }
        Clue::FromCards { ref cards, goal } => {
            cards.iter().all(holds) && some_step(&|s| s.result == goal)
        }
        Clue::StartWith(step) => {
            let is_card = |value| hand.values().iter().any(|&card| whole(card) == value);
            let is_on_cards = is_card(step.left) && is_card(step.right);
            steps.contains(&step) && is_on_cards && step.result.is_integer()
        }
    }
}

fn assert_sound(hand: &Hand, target: Target, advice: &Advice) {
    let Advice { way, clues } = advice;
    let context = format!("{hand} for {target}: {way}, {clues:?}");
    let assert_solves = |expr: &Expr| {
        assert_eq!(expr.value(), Some(whole(target.get())), "{context}");
        assert_eq!(Hand::new(&expr.cards()).unwrap().sorted(), hand.sorted(), "{context}");
    };
    assert_solves(way);
    // Where cards are spare, the clues are about the same solution with its core first.
    let tidied = Pruned::of(way).map_or(way.clone(), Pruned::into_solution);
    assert_solves(&tidied);
    let is_true_of = |expr: &Expr| clues.iter().all(|clue| is_true(clue, hand, &expr.steps()));
    assert!(is_true_of(way) || is_true_of(&tidied), "{context}");

    assert!((1..=3).contains(&clues.len()), "{context}");
    let mut known = vec![whole(target.get())];
    for (place, clue) in clues.iter().enumerate() {
        assert!(!clues[..place].contains(clue), "a clue repeats: {context}");
        assert!(goal_of(clue).is_none_or(|goal| known.contains(&goal)), "a leap: {context}");
        known.extend(asked_by(clue));
    }
    let tells_a_step = |clue: &&Clue| {
        step_in(clue).is_some() || matches!(clue, Clue::SpareCard { .. } | Clue::OneOff { .. })
    };
    let steps_told = clues.iter().filter(tells_a_step).count();
    assert!(steps_told < way.steps().len(), "nothing is left to find: {context}");
}

#[test]
fn every_classic_hand_has_three_sound_hints_and_the_first_is_no_step_by_1_or_0() {
    let target = Target::default();
    let advised = |hand: Hand| Some((hand, advise(&hand, target, &[])?));
    let all: Vec<_> = ordinary_hands(4).into_iter().filter_map(advised).collect();
    assert_eq!(all.len(), 1362);
    for (hand, advice) in all {
        assert_sound(&hand, target, &advice);
        assert_eq!(advice.clues.len(), 3, "{hand}");
        if let Some(step) = step_in(&advice.clues[0]) {
            assert!(step.left > Value::ONE && step.right > Value::ONE, "{hand}: {step}");
        }
        let has_fraction = |expr: &Expr| expr.steps().iter().any(|s| !s.result.is_integer());
        let is_told = matches!(advice.clues[0], Clue::NeedsFraction { .. });
        assert_eq!(is_told, solve(&hand, target).iter().all(has_fraction), "{hand}");
    }
}

#[test]
fn any_solvable_hand_and_each_of_its_solutions_has_sound_hints() {
    for (cards, count) in [(2, 300), (3, 400), (4, 300), (5, 40), (6, 6)] {
        for (hand, target) in awkward_puzzles(cards, count) {
            let solutions = solve(&hand, target);
            let advice = advise(&hand, target, &solutions);
            assert_eq!(advice.is_some(), !solutions.is_empty(), "{hand} for {target}");
            advice.inspect(|advice| assert_sound(&hand, target, advice));
            for solution in solutions.iter().take(12) {
                let advice = advise_among(&hand, target, slice::from_ref(solution));
                let advice = advice.unwrap_or_else(|| panic!("no hints for {solution}"));
                assert_eq!(&advice.way, solution);
                assert_sound(&hand, target, &advice);
            }
        }
    }
}

#[test]
fn the_first_hint_names_the_idea() {
    for (cards, number, idea) in [
        ("1 4 7 9", 24, Clue::MakeBoth(step(8, Op::Mul, 3))),
        ("1 3 4 9", 24, Clue::SpareCard { needed: 3, card: 1 }),
        ("3 8 11 12", 24, Clue::SpareCards { needed: 2, make: 1 }),
        ("2 8 9 9 12", 24, Clue::SpareCards { needed: 2, make: 0 }),
        ("5 5 7 7", 24, Clue::OneOff { near: whole(25) }),
        ("9 11 11 11", 24, Clue::SumsOnly),
        ("4 6", 24, Clue::ProductsOnly),
        ("7 7 100 1000", 0, Clue::TimesZero { needed: 2 }),
    ] {
        assert_eq!(clues(cards, number)[0], idea, "{cards}");
    }
}

#[test]
fn hints_work_back_from_the_target() {
    let expected = [
        Clue::KeepCard { card: 4, make: whole(96), step: step(96, Op::Div, 4) },
        Clue::ByWayOf { value: whole(100), goal: whole(96) },
        Clue::StartWith(step(10, Op::Mul, 10)),
    ];
    assert_eq!(clues("4 4 10 10", 24), expected);
}

#[test]
fn a_fraction_hand_is_told_which_fraction_and_what_for() {
    let third = Value::new(1, 3);
    let step = Step { left: whole(8), op: Op::Div, right: third, result: whole(24) };
    let expected = [
        Clue::NeedsFraction { denominator: 3 },
        Clue::KeepCard { card: 8, make: third, step },
        Clue::EndsWith { op: Op::Sub, goal: third },
    ];
    assert_eq!(clues("3 3 8 8", 24), expected);
}

#[test]
fn the_likeliest_solution_is_chosen_wherever_it_is_in_the_list() {
    let (hand, target) = (hand("2 7 7 12"), Target::default());
    let mut solutions = solve(&hand, target);
    assert!(solutions.len() > 1);
    for _ in 0..solutions.len() {
        let idea = advise_among(&hand, target, &solutions).unwrap().clues.remove(0);
        assert!(matches!(idea, Clue::SpareCards { needed: 2, .. }), "{idea:?}");
        solutions.rotate_left(1);
    }
}

#[test]
fn what_does_not_solve_the_hand_gives_no_hints() {
    let solutions = solve(&hand("1 2 3 4"), Target::default());
    assert_eq!(advise_among(&hand("1 2 3 4"), Target::default(), &[]), None);
    assert_eq!(advise_among(&hand("1 2 3 4"), target(23), &solutions), None);
    assert_eq!(advise_among(&hand("1 2 3 5"), Target::default(), &solutions), None);
    assert_eq!(advise_among(&hand("1 2 3 4 4"), Target::default(), &solutions), None);
}

#[test]
fn the_highest_cards_do_not_overflow() {
    let clues = clues("1000 1000 1000 1000 1000 1000", 1_000_000);
    assert!(matches!(clues[0], Clue::SpareCards { needed: 2, .. }), "{clues:?}");
}
