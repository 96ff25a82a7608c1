//! Arithmetic as it was written, before its numbers are traced back to cards.

use super::number::Number;
use crate::{Op, Value};

/// Unlike an [`Expr`](crate::Expr), it keeps brackets and may hold any number.
#[derive(Debug)]
pub(super) enum Node {
    Number(Number),
    /// The result of the step before, in a step that opens with a sign, such as `×4`.
    Previous,
    Neg(Box<Node>),
    Brackets(Box<Node>),
    Binary(Op, Box<Node>, Box<Node>),
}

/// `left op right`, or `None` on division by zero or for a value that no hand can make.
pub(super) fn apply(op: Op, left: Option<Value>, right: Option<Value>) -> Option<Value> {
    const LARGEST: u128 = 1 << 62;
    let fits =
        |value: &Value| value.numer().unsigned_abs().max(value.denom().unsigned_abs()) < LARGEST;
    op.apply(left.filter(fits)?, right.filter(fits)?).filter(fits)
}

impl Node {
    pub fn value(&self) -> Option<Value> {
        match self {
            Self::Number(number) => number.value(),
            Self::Previous => None,
            Self::Neg(inner) => inner.value().map(|value| -value),
            Self::Brackets(inner) => inner.value(),
            Self::Binary(op, left, right) => apply(*op, left.value(), right.value()),
        }
    }

    /// The numbers from left to right.
    pub fn numbers(&self) -> Vec<Number> {
        let mut numbers = Vec::new();
        self.any(&mut |node| {
            if let Self::Number(number) = node {
                numbers.push(*number);
            }
            false
        });
        numbers
    }

    /// Whether it is one number, with or without a minus.
    pub fn is_single(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Neg(inner) | Self::Brackets(inner) => inner.is_single(),
            Self::Previous | Self::Binary(..) => false,
        }
    }

    /// Whether it could be a result written down: `6`, `−6`, `1/3`.
    pub fn is_result(&self) -> bool {
        match self {
            Self::Neg(inner) | Self::Brackets(inner) => inner.is_result(),
            Self::Binary(Op::Div, above, below) => above.is_single() && below.is_single(),
            _ => self.is_single(),
        }
    }

    /// Whether it does further work on the result `value`, as `6 × 4` does on 6.
    pub fn works_on(&self, value: Value) -> bool {
        let mut is_value = |node: &Self| node.is_result() && node.value() == Some(value);
        match self {
            Self::Binary(_, left, right) => left.any(&mut is_value) || right.any(&mut is_value),
            Self::Neg(inner) | Self::Brackets(inner) => inner.works_on(value),
            Self::Number(_) | Self::Previous => false,
        }
    }

    /// The operand that is written first.
    pub fn first_operand(&self) -> &Self {
        match self {
            Self::Binary(_, left, _) => left.first_operand(),
            _ => self,
        }
    }

    fn any(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Number(_) | Self::Previous => false,
                Self::Neg(inner) | Self::Brackets(inner) => inner.any(test),
                Self::Binary(_, left, right) => left.any(test) || right.any(test),
            }
    }
}
