//! Expression trees: their exact value, their steps, and printing with the fewest brackets.

use std::fmt;

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

/// An exact fraction.
pub type Value = num_rational::Ratio<i128>;

/// One of the four operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    /// `+`
    Add,
    /// `−`
    Sub,
    /// `×`
    Mul,
    /// `÷`
    Div,
}

impl Op {
    pub(crate) const ALL: [Self; 4] = [Self::Add, Self::Sub, Self::Mul, Self::Div];

    pub(crate) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Mul)
    }

    /// The exact result, or `None` on division by zero or overflow.
    pub(crate) fn apply(self, left: Value, right: Value) -> Option<Value> {
        // `Value` looks for common factors even in whole numbers. Skipping that saves the judge a
        // quarter of its work on `8+8+3+3`.
        let is_whole = left.is_integer() && right.is_integer();
        match self {
            Self::Add if is_whole => left.numer().checked_add(right.numer()).map(Value::from),
            Self::Sub if is_whole => left.numer().checked_sub(right.numer()).map(Value::from),
            Self::Mul if is_whole => left.numer().checked_mul(right.numer()).map(Value::from),
            Self::Add => left.checked_add(&right),
            Self::Sub => left.checked_sub(&right),
            Self::Mul => left.checked_mul(&right),
            Self::Div => left.checked_div(&right),
        }
    }

    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Sub)
    }

    /// Whether a right side that is made by the operation `inner` must be printed in brackets.
    pub(crate) fn brackets_right(self, inner: Self) -> bool {
        match self {
            Self::Add => false,
            Self::Sub | Self::Mul => inner.is_additive(),
            Self::Div => true,
        }
    }

    pub(crate) fn sign(self, notation: Notation) -> char {
        let (ascii, typeset) = match self {
            Self::Add => ('+', '+'),
            Self::Sub => ('-', '−'),
            Self::Mul => ('*', '×'),
            Self::Div => ('/', '÷'),
        };
        if notation == Notation::Ascii { ascii } else { typeset }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sign(Notation::Spaced))
    }
}

/// Arithmetic on whole numbers. It displays as `8 ÷ (3 − 8 ÷ 3)`.
///
/// ```
/// use make24::{Expr, Op, Value};
///
/// let sum = Expr::binary(Op::Add, Expr::Number(1), Expr::Number(2));
/// let half = Expr::binary(Op::Div, sum, Expr::Number(6));
/// assert_eq!(half.to_string(), "(1 + 2) ÷ 6");
/// assert_eq!(half.to_ascii(), "(1+2)/6");
/// assert_eq!(half.value(), Some(Value::new(1, 2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Expr {
    /// A card's value.
    Number(u32),
    /// A leading minus.
    Neg(Box<Expr>),
    /// An operation on a left and a right side.
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// One operation of an expression, with its sides already worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub left: Value,
    pub op: Op,
    pub right: Value,
    pub result: Value,
}

/// How to print: `8/(3-8/3)`, or `8 ÷ (3 − 8 ÷ 3)`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Ascii,
    Spaced,
    /// Spaced, and with the brackets that only set the order of the steps.
    Grouped,
}

impl Expr {
    /// Its numbers, as they are written.
    pub(crate) fn cards(&self) -> Vec<u32> {
        match self {
            Self::Number(card) => vec![*card],
            Self::Neg(inner) => inner.cards(),
            Self::Binary(_, left, right) => [left.cards(), right.cards()].concat(),
        }
    }

    /// `left op right`.
    pub fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new(left), Box::new(right))
    }

    /// The exact value, or `None` on division by zero. An expression over a [`Hand`](crate::Hand)
    /// cannot overflow; a larger one that does also gives `None`.
    pub fn value(&self) -> Option<Value> {
        self.evaluate(&mut |_| ())
    }

    /// The expression in plain ASCII, as `8/(3-8/3)`.
    pub fn to_ascii(&self) -> String {
        self.printed(Notation::Ascii)
    }

    /// The expression with brackets that make a reader take its own steps, as `8 × 3 × (7 ÷ 7)`.
    pub(crate) fn to_grouped(&self) -> String {
        self.printed(Notation::Grouped)
    }

    /// The operations in the order they are done, up to any that has no value.
    pub(crate) fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.evaluate(&mut |step| steps.push(step));
        steps
    }

    fn evaluate(&self, on_step: &mut impl FnMut(Step)) -> Option<Value> {
        match self {
            Self::Number(value) => Some(Value::from_integer(i128::from(*value))),
            Self::Neg(inner) => Op::Sub.apply(Value::ZERO, inner.evaluate(on_step)?),
            Self::Binary(op, left, right) => {
                let (left, right) = (left.evaluate(on_step)?, right.evaluate(on_step)?);
                let result = op.apply(left, right)?;
                on_step(Step { left, op: *op, right, result });
                Some(result)
            }
        }
    }

    fn is_sum(&self) -> bool {
        matches!(self, Self::Binary(op, ..) if op.is_additive())
    }

    fn starts_with_minus(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Neg(_) => true,
            Self::Binary(op, left, _) => {
                (op.is_additive() || !left.is_sum()) && left.starts_with_minus()
            }
        }
    }

    fn printed(&self, notation: Notation) -> String {
        let mut text = String::with_capacity(32);
        self.print(notation, false, &mut text);
        text
    }

    fn print(&self, notation: Notation, bracketed: bool, text: &mut String) {
        if bracketed {
            text.push('(');
        }
        match self {
            Self::Number(value) => push_number(*value, text),
            Self::Neg(inner) => {
                text.push(Op::Sub.sign(notation));
                inner.print(notation, !matches!(**inner, Self::Number(_)), text);
            }
            Self::Binary(op, left, right) => {
                left.print(notation, !op.is_additive() && left.is_sum(), text);
                match notation {
                    Notation::Ascii => text.push(op.sign(notation)),
                    Notation::Spaced | Notation::Grouped => {
                        text.extend([' ', op.sign(notation), ' ']);
                    }
                }
                let is_grouped = notation == Notation::Grouped;
                let regroups = matches!(**right, Self::Binary(inner, ..)
                    if op.brackets_right(inner) || is_grouped && op.is_additive() == inner.is_additive());
                right.print(notation, regroups || right.starts_with_minus(), text);
            }
        }
        if bracketed {
            text.push(')');
        }
    }
}

/// Appends a number. It is several times as fast as `write!`, which counts when a hand has
/// thousands of solutions.
#[inline]
pub(crate) fn push_number(number: u32, text: &mut String) {
    let digit = |number: u32| char::from(b'0' + (number % 10) as u8);
    match number {
        0..10 => text.push(digit(number)),
        10..100 => {
            text.push(digit(number / 10));
            text.push(digit(number));
        }
        _ => text.push_str(&number.to_string()),
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.printed(Notation::Spaced))
    }
}

/// A value with a real minus sign, as `−7/3`.
pub(crate) fn print_value(value: Value) -> String {
    value.to_string().replace('-', "−")
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right, result] = [self.left, self.right, self.result].map(print_value);
        let divides_by_fraction = self.op == Op::Div && !self.right.is_integer();
        if self.right < Value::ZERO || divides_by_fraction {
            write!(f, "{left} {} ({right}) = {result}", self.op)
        } else {
            write!(f, "{left} {} {right} = {result}", self.op)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Expr::Number;
    use super::Op::{Add, Div, Mul, Sub};
    use super::*;

    fn right_nested(outer: Op, inner: Op) -> Expr {
        Expr::binary(outer, Number(8), Expr::binary(inner, Number(4), Number(2)))
    }

    #[test]
    fn brackets_stand_only_where_the_value_needs_them() {
        for (outer, inner, printed) in [
            (Add, Sub, "8+4-2"),
            (Sub, Add, "8-(4+2)"),
            (Sub, Mul, "8-4*2"),
            (Mul, Sub, "8*(4-2)"),
            (Mul, Div, "8*4/2"),
            (Div, Mul, "8/(4*2)"),
        ] {
            assert_eq!(right_nested(outer, inner).to_ascii(), printed);
        }
        let times_negative = Expr::binary(Mul, Number(2), Expr::Neg(Box::new(Number(3))));
        assert_eq!(times_negative.to_ascii(), "2*(-3)");
    }

    #[test]
    fn steps_are_exact() {
        let third = Expr::binary(Sub, Number(3), Expr::binary(Div, Number(8), Number(3)));
        let expr = Expr::binary(Div, Number(8), third);
        let steps: Vec<String> = expr.steps().iter().map(Step::to_string).collect();
        assert_eq!(steps, ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]);
    }

    #[test]
    fn nothing_divides_by_zero() {
        assert_eq!(Expr::binary(Div, Number(0), Number(0)).value(), None);
        assert_eq!(Expr::binary(Div, Number(3), Number(0)).value(), None);
    }
}
