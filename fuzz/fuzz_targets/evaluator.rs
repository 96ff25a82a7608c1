//! Judges any text against a few puzzles. The first byte picks the puzzle.

#![no_main]

use libfuzzer_sys::fuzz_target;
use make24::evaluator::{Verdict, judge};
use make24::{Expr, Hand, Target, Value};

/// Small hands are here because the fuzzer can solve them by chance.
const PUZZLES: [(&[u32], u32); 6] = [
    (&[1, 2, 3, 4], 24),
    (&[3, 3, 8, 8], 24),
    (&[3, 8], 24),
    (&[0, 1, 1], 1),
    (&[1, 2, 2], 0),
    (&[1000, 1000, 1000, 999, 13, 1], 1_000_000),
];

fuzz_target!(|data: &[u8]| {
    let Some((&pick, text)) = data.split_first() else { return };
    let (cards, target) = PUZZLES[usize::from(pick) % PUZZLES.len()];
    let (hand, target) = (Hand::new(cards).unwrap(), Target::try_from(target).unwrap());
    let verdict = judge(&hand, target, &String::from_utf8_lossy(text));

    let message = verdict.to_string();
    assert!(message.chars().count() < 300, "{message}");
    let is_own_printing = |c: char| c.is_ascii_alphanumeric() || " .,:()+−×÷/=^√!%?…".contains(c);
    assert!(message.chars().all(is_own_printing), "{message}");

    if let Verdict::Correct(answer) = verdict {
        check_answer(&answer, &hand, target);
    }
});

fn check_answer(answer: &Expr, hand: &Hand, target: Target) {
    let printed = answer.to_ascii();
    let numbers = printed.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
    assert_eq!(Hand::new(&numbers.collect::<Vec<_>>()).unwrap().sorted(), hand.sorted());
    assert_eq!(answer.value(), Some(Value::from_integer(target.get().into())));

    // What the bot prints wins when it is typed back, but not as a part of something longer.
    for echo in [printed, answer.to_string()] {
        assert_eq!(judge(hand, target, &echo).name(), "correct", "{echo}");
        assert_eq!(judge(hand, target, &format!("{echo}+7")).name(), "wrong_cards", "{echo}");
    }
}
