//! Reads a printed solution as a pupil does: brackets, then `×` and `÷`, then from left to right.
//! It owes nothing to the tree that was printed.

use crate::puzzle::expr::Step;
use crate::{Op, Value};

/// A card, or an operation on two smaller parts.
pub struct Part {
    pub value: Value,
    /// From low to high.
    pub cards: Vec<u32>,
    pub step: Option<Step>,
    pub sides: Vec<Part>,
}

impl Part {
    pub fn read(text: &str) -> Self {
        let text = text.trim();
        let sign = last_outside_brackets(text, &[('+', Op::Add), ('−', Op::Sub)])
            .or_else(|| last_outside_brackets(text, &[('×', Op::Mul), ('÷', Op::Div)]));
        if let Some((before, op, after)) = sign {
            let sides = vec![Self::read(before), Self::read(after)];
            let (left, right) = (sides[0].value, sides[1].value);
            let result = op.apply(left, right).unwrap();
            let mut cards = [&sides[0].cards[..], &sides[1].cards].concat();
            cards.sort_unstable();
            Self { value: result, cards, step: Some(Step { left, op, right, result }), sides }
        } else if let Ok(card) = text.parse::<u32>() {
            let value = Value::from_integer(card.into());
            Self { value, cards: vec![card], step: None, sides: Vec::new() }
        } else {
            Self::read(&text[1..text.len() - 1])
        }
    }

    /// Itself, and every part within it.
    pub fn parts(&self) -> Vec<&Self> {
        self.sides.iter().flat_map(Self::parts).chain([self]).collect()
    }

    /// Whether its two sides pass the test, in either order.
    pub fn has_sides(&self, test: impl Fn(&Self, &Self) -> bool) -> bool {
        matches!(&self.sides[..], [left, right] if test(left, right) || test(right, left))
    }
}

fn last_outside_brackets<'a>(
    text: &'a str,
    signs: &[(char, Op)],
) -> Option<(&'a str, Op, &'a str)> {
    let mut depth = 0;
    text.char_indices().rev().find_map(|(place, character)| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        let &(sign, op) = signs.iter().find(|&&(sign, _)| sign == character && depth == 0)?;
        Some((&text[..place], op, &text[place + sign.len_utf8()..]))
    })
}
