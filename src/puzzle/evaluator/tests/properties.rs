//! What holds for random hands, expressions and text.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::respell::respell;
use crate::evaluator::{Verdict, judge, judge_answer};
use crate::{Expr, Hand, Op, Target};

const CASES: usize = 3000;

pub(super) fn random_expr(cards: &[u32], rng: &mut StdRng) -> Expr {
    if let [card] = cards {
        return Expr::Number(*card);
    }
    let (left, right) = cards.split_at(rng.random_range(1..cards.len()));
    Expr::binary(*Op::ALL.choose(rng).unwrap(), random_expr(left, rng), random_expr(right, rng))
}

/// A hand, an expression over it, and its value as the target.
pub(super) fn random_puzzle(rng: &mut StdRng) -> (Hand, Target, Expr) {
    loop {
        let highest = *[3, 13, 13, Hand::MAX_VALUE].choose(rng).unwrap();
        let size = rng.random_range(Hand::MIN_CARDS..=Hand::MAX_CARDS);
        let mut cards: Vec<u32> = (0..size).map(|_| rng.random_range(0..=highest)).collect();
        let expr = random_expr(&cards, rng);
        cards.shuffle(rng);
        if let Some(target) = whole_value(&expr).and_then(|value| value.try_into().ok()) {
            return (Hand::new(&cards).unwrap(), target, expr);
        }
    }
}

/// Evaluates with plain unreduced fractions, sharing no code with the evaluator.
fn fraction(expr: &Expr) -> Option<(i128, i128)> {
    match expr {
        Expr::Number(value) => Some(((*value).into(), 1)),
        Expr::Neg(inner) => fraction(inner).map(|(above, below)| (-above, below)),
        Expr::Binary(op, left, right) => {
            let ((a, b), (c, d)) = (fraction(left)?, fraction(right)?);
            match op {
                Op::Add => Some((a * d + c * b, b * d)),
                Op::Sub => Some((a * d - c * b, b * d)),
                Op::Mul => Some((a * c, b * d)),
                Op::Div => (c != 0).then_some((a * d, b * c)),
            }
        }
    }
}

fn whole_value(expr: &Expr) -> Option<u32> {
    let (above, below) = fraction(expr).filter(|(above, below)| above % below == 0)?;
    (above / below).try_into().ok()
}

pub(super) fn solves(expr: &Expr, hand: &Hand, target: Target) -> bool {
    let mut cards = expr.cards();
    cards.sort_unstable();
    cards == hand.sorted().values() && whole_value(expr) == Some(target.get())
}

/// Replaces one card or one operation, at random.
fn change(expr: &mut Expr, rng: &mut StdRng) {
    match expr {
        Expr::Number(value) => *value = rng.random_range(0..=13),
        Expr::Neg(inner) => change(inner, rng),
        Expr::Binary(op, left, right) => match rng.random_range(0..3) {
            0 => *op = *Op::ALL.choose(rng).unwrap(),
            1 => change(left, rng),
            _ => change(right, rng),
        },
    }
}

#[test]
fn any_solution_wins_however_it_is_spelled() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..CASES {
        let (hand, target, expr) = random_puzzle(&mut rng);
        let message = respell(&expr, &mut rng);
        let verdict = judge(&hand, target, &message);
        let wins = matches!(&verdict, Verdict::Correct(answer) if solves(answer, &hand, target));
        assert!(wins, "{hand} → {target}: {message:?}: {verdict}");
    }
}

#[test]
fn a_changed_solution_wins_only_if_it_is_still_a_solution() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut refused = 0;
    for _ in 0..CASES {
        let (hand, target, mut expr) = random_puzzle(&mut rng);
        change(&mut expr, &mut rng);
        let message =
            if fraction(&expr).is_some() { respell(&expr, &mut rng) } else { expr.to_ascii() };
        let verdict = judge(&hand, target, &message);
        assert_eq!(
            verdict.is_correct(),
            solves(&expr, &hand, target),
            "{hand} → {target}: {message:?}: {verdict}"
        );
        refused += usize::from(!verdict.is_correct());
    }
    assert!(refused > CASES / 2);
}

#[test]
fn arbitrary_text_gets_a_sound_verdict() {
    #[rustfmt::skip]
    let pieces = [
        "1", "2", "3", "4", "0", "24", "9999999999999999999", ".", ",", "+", "-", "*", "**", "/", ":",
        "(", ")", "=", " ", "\n", "x", "a", "K", "!", "^", "%", "`", "||", "\\", "<@", ">", "½", "²",
        "×", "twenty ", "hundred", " then ", "lol", "'", ":one:", "http://", "•", "1*2*3*4",
    ];
    let mut rng = StdRng::seed_from_u64(3);
    let (hand, target) = (Hand::new(&[1, 2, 3, 4]).unwrap(), Target::default());
    for _ in 0..CASES * 3 {
        let mut text = String::new();
        for _ in 0..rng.random_range(0..16) {
            match char::from_u32(rng.random_range(0..0x3100)).filter(|_| rng.random_ratio(1, 12)) {
                Some(any) => text.push(any),
                None => text.push_str(pieces.choose(&mut rng).unwrap()),
            }
        }
        let (in_chat, in_form) = (judge(&hand, target, &text), judge_answer(&hand, target, &text));
        assert_eq!(in_chat.is_correct(), in_form.is_correct(), "{text:?}");
        assert!(in_chat == Verdict::Chat || in_form != Verdict::Chat, "{text:?}");
        assert!(in_form.to_string().chars().count() < 300, "{text:?}");
        if let Verdict::Correct(answer) = in_chat {
            assert!(solves(&answer, &hand, target), "{text:?}");
        }
    }
}
