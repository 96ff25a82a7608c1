use std::slice;

use super::printed::Part;
use super::{awkward_puzzles, hand, ordinary_hands, target};
use crate::puzzle::expr::Step;
use crate::solver::difficulty::{Advice, Clue, advise, advise_among};
use crate::solver::{Solutions, solve};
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

/// Whether the clue is true of the solution as it is printed.
fn is_true(clue: &Clue, shown: &Part) -> bool {
    let parts = shown.parts();
    let some = |test: &dyn Fn(&Part) -> bool| parts.iter().any(|part| test(part));
    let ops = || parts.iter().filter_map(|part| part.step).map(|step| step.op);
    let is_card = |part: &Part, card| part.cards == [card];
    let has_spare = |needed: usize, is_spare: &dyn Fn(&Part) -> bool| {
        shown.has_sides(|core, spare| {
            core.cards.len() == needed && core.value == shown.value && is_spare(spare)
        })
    };
    match *clue {
        Clue::NeedsFraction { denominator } => {
            denominator > 1 && some(&|part| *part.value.denom() == denominator)
        }
        Clue::SpareCard { needed, card } => has_spare(needed, &|spare| is_card(spare, card)),
        Clue::SpareCards { needed, make } => {
            has_spare(needed, &|spare| spare.cards.len() > 1 && spare.value == whole(make))
        }
        Clue::TimesZero { needed } => some(&|part| {
            part.step.is_some_and(|step| step.op == Op::Mul)
                && part.has_sides(|zero, _| zero.value == Value::ZERO && zero.cards.len() == needed)
        }),
        Clue::SumsOnly => ops().all(Op::is_additive),
        Clue::ProductsOnly => !ops().any(Op::is_additive),
        Clue::OneOff { near } => {
            shown.step.is_some_and(|step| step.op.is_additive())
                && shown.has_sides(|made, one| made.value == near && one.value == Value::ONE)
        }
        Clue::MakeBoth(step) => some(&|part| {
            part.step == Some(step) && part.sides.iter().all(|side| side.cards.len() > 1)
        }),
        Clue::KeepCard { card, make, step } => some(&|part| {
            part.step == Some(step)
                && part.has_sides(|kept, made| {
                    is_card(kept, card) && made.value == make && made.cards.len() > 1
                })
        }),
        Clue::EndsWith { op, goal } => {
            some(&|part| part.value == goal && part.step.is_some_and(|step| step.op == op))
        }
        Clue::ByWayOf { value, goal } => some(&|part| {
            part.value == goal && part.has_sides(|it, _| it.value == value && it.cards.len() == 2)
        }),
        Clue::PairWith { card, goal } => {
            some(&|part| part.value == goal && part.cards.len() == 2 && part.cards.contains(&card))
        }
        Clue::FromCards { ref cards, goal } => {
            some(&|part| part.value == goal && part.cards == *cards)
        }
        Clue::StartWith(step) => {
            step.result.is_integer()
                && some(&|part| part.step == Some(step) && part.cards.len() == 2)
        }
    }
}

/// Whether a clue asks for the very value that it is meant to help with.
fn is_circular(clue: &Clue) -> bool {
    match *clue {
        Clue::ByWayOf { value, goal } => value == goal,
        Clue::PairWith { card, goal } => whole(card) == goal,
        _ => goal_of(clue).is_some_and(|goal| asked_by(clue).contains(&goal)),
    }
}

/// The steps can be done in their order, and begin as the hints say.
fn assert_steps_follow_the_hints(hand: &Hand, advice: &Advice, shown: &Part, context: &str) {
    let steps = advice.steps();
    let mut left: Vec<Value> = hand.values().iter().map(|&card| whole(card)).collect();
    for step in &steps {
        assert!(shown.parts().iter().any(|part| part.step == Some(*step)), "{context}");
        for used in [step.left, step.right] {
            left.remove(left.iter().position(|&value| value == used).expect(context));
        }
        left.push(step.result);
    }
    assert_eq!(left, [shown.value], "{context}");
    for clue in &advice.clues {
        match *clue {
            Clue::StartWith(step) => assert_eq!(steps[0], step, "{context}"),
            Clue::OneOff { near } if hand.values().len() == 4 => {
                assert!(
                    steps[0].result == near || shown.sides.iter().any(|it| it.cards == [1]),
                    "{context}"
                );
            }
            _ => {}
        }
    }
}

fn assert_sound(hand: &Hand, target: Target, advice: &Advice) {
    let Advice { way, clues } = advice;
    let printed = way.to_grouped();
    let context = format!("{hand} for {target}: {printed}, {clues:?}");
    let shown = Part::read(&printed);
    assert_eq!(shown.value, whole(target.get()), "{context}");
    assert_eq!(shown.cards, hand.sorted().values(), "{context}");
    assert!(clues.iter().all(|clue| is_true(clue, &shown)), "untrue: {context}");
    assert!(!clues.iter().any(is_circular), "circular: {context}");
    assert_steps_follow_the_hints(hand, advice, &shown, &context);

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
    let advised = |hand: Hand| Some((hand, advise(&hand, target, &solve(&hand, target))?));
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
                assert_sound(&hand, target, &advice);
            }
        }
    }
}

#[test]
fn in_a_hunt_the_hints_for_any_solution_of_a_classic_hand_lead_to_that_one() {
    let target = Target::default();
    for hand in ordinary_hands(4) {
        let all = Solutions::find(&hand, target);
        for (class, solution) in all.list().iter().enumerate() {
            let advice = advise_among(&hand, target, slice::from_ref(solution)).unwrap();
            assert_eq!(all.class_of(&advice.way), Some(class), "{solution}: {}", advice.way);
            assert_sound(&hand, target, &advice);
        }
    }
}

#[test]
fn hands_of_the_deck_have_sound_hints_for_other_targets_and_sizes() {
    for (cards, every) in [(3, 1), (4, 7), (5, 199), (6, 4999)] {
        for hand in ordinary_hands(cards).into_iter().step_by(every) {
            for target in [0, 1, 2, 3, 12, 24, 100].map(target) {
                if let Some(advice) = advise(&hand, target, &solve(&hand, target)) {
                    assert_sound(&hand, target, &advice);
                }
            }
        }
    }
}

#[test]
fn a_value_that_is_made_twice_is_asked_for_once() {
    let expected = [
        Clue::KeepCard { card: 8, make: whole(3), step: step(8, Op::Mul, 3) },
        Clue::EndsWith { op: Op::Div, goal: whole(3) },
        Clue::StartWith(step(9, Op::Sub, 6)),
    ];
    assert_eq!(clues("6 8 9 9", 24), expected);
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
        ("5 10 10 12", 12, Clue::SpareCards { needed: 1, make: 0 }),
        ("6 9 9 10", 10, Clue::SpareCards { needed: 1, make: 0 }),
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
