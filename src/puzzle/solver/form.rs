//! An expression in normal form, with all that is needed to class it.
//!
//! In normal form no part is negative, and the larger side of `+` and `×` is on the left. Any
//! solution gets there by swapping sides and flipping signs, which keeps it in its class. So a
//! search may skip every other expression.

#![expect(
    clippy::inline_always,
    reason = "most callers know the operation, which removes most branches"
)]

use std::cmp::Reverse;

use super::fingerprint::Fingerprint;
use super::fraction::Fraction;
use super::tree::Tree;
use crate::{Expr, Op};

/// It does not hold its value, since a search keeps the forms of one value together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub tree: Tree,
    /// The fingerprint of the expression as it stands.
    pub written: Fingerprint,
    /// The fingerprint without any `×` or `÷` by a part worth 1, or `+` or `−` of a part worth 0.
    pub trimmed: Fingerprint,
    pub blemishes: Blemishes,
}

/// What makes one way to write a solution less natural than another: five counts of four bits each.
/// The worst kind is in the highest bits, so that one comparison ranks two forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Blemishes(u32);

impl Blemishes {
    /// `a + (b − c)` prints as `a + b − c`, so its steps would not be the ones that a reader does.
    const HIDDEN_GROUP: u32 = 1 << 16;
    const FRACTION: u32 = 1 << 12;
    const BRACKETS: u32 = 1 << 8;
    const DIVISION: u32 = 1 << 4;
    const SUBTRACTION: u32 = 1;

    pub fn has_fraction(self) -> bool {
        self.count(Self::FRACTION) > 0
    }

    pub fn brackets(self) -> u32 {
        self.count(Self::BRACKETS)
    }

    fn count(self, kind: u32) -> u32 {
        self.0 / kind % 16
    }
}

impl Form {
    /// The card at this place of the sorted `cards`. Equal cards give the same form.
    pub fn card(cards: &[u32], place: usize) -> Self {
        let value = cards[place];
        let fingerprint = Fingerprint::card(value);
        Self {
            tree: Tree::card(cards.partition_point(|&card| card < value)),
            written: fingerprint,
            trimmed: fingerprint,
            blemishes: Blemishes::default(),
        }
    }

    /// The value and the normal form of an expression that uses each of the sorted `cards` once.
    /// `None` if it uses others, divides by zero or is negative.
    pub fn of(expr: &Expr, cards: &[u32]) -> Option<(Fraction, Self)> {
        let mut unused = (1 << cards.len()) - 1;
        let Signed { size, form, negative } = Signed::of(expr, cards, &mut unused)?;
        (unused == 0 && (!negative || size.is_zero())).then_some((size, form))
    }

    /// Forms over the same cards that agree in this can stand in for each other in any larger
    /// expression: it stays in its class, and gains the same blemishes. So a search needs only the
    /// most natural of them.
    pub fn role(&self) -> (Fingerprint, Fingerprint, bool) {
        (self.written, self.trimmed, self.tree.is_sum())
    }

    /// Lower is more natural. Two forms over the same cards never tie.
    pub fn rank(&self) -> RankedTree {
        RankedTree { blemishes: self.blemishes, tree: Reverse(self.tree) }
    }
}

/// What is needed to show a form, ordered from most to least natural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankedTree {
    pub blemishes: Blemishes,
    pub tree: Reverse<Tree>,
}

/// An operation on two values, ready to join any forms that have those values.
#[derive(Clone, Copy)]
pub(super) struct Joint {
    op: Op,
    left_is_idle: bool,
    right_is_idle: bool,
    /// The blemishes that do not depend on the forms.
    blemishes: u32,
}

impl Joint {
    /// For `left op right = result`. `None` if the normal form has the sides the other way round.
    #[inline(always)]
    pub fn new(left: Fraction, op: Op, right: Fraction, result: Fraction) -> Option<Self> {
        if op.commutes() && left < right {
            return None;
        }
        Some(Self {
            op,
            left_is_idle: op.commutes() && left.is_idle_in(op),
            right_is_idle: right.is_idle_in(op),
            blemishes: Blemishes::FRACTION * u32::from(!result.is_whole())
                + Blemishes::DIVISION * u32::from(op == Op::Div)
                + Blemishes::SUBTRACTION * u32::from(op == Op::Sub),
        })
    }

    #[inline(always)]
    pub fn join(self, left: &Form, right: &Form) -> Form {
        let written = left.written.apply(self.op, right.written);
        // If either side could go, a lone card does. Otherwise `4 × (5 + 1 × (3 − 2))` would link
        // `4 × (5 + 3 − 2) × 1` with `4 × (5 + 1) × (3 − 2)`, which are different ideas.
        let trimmed = if self.left_is_idle && (!self.right_is_idle || left.tree.is_card()) {
            right.trimmed
        } else if self.right_is_idle {
            left.trimmed
        } else if left.written == left.trimmed && right.written == right.trimmed {
            written
        } else {
            left.trimmed.apply(self.op, right.trimmed)
        };
        let tree = left.tree.join(self.op, right.tree);
        Form { tree, written, trimmed, blemishes: self.blemishes(left, right) }
    }

    #[inline(always)]
    fn blemishes(self, left: &Form, right: &Form) -> Blemishes {
        let op = self.op;
        let continues = !right.tree.is_card() && right.tree.is_sum() == op.is_additive();
        let left_brackets = !op.is_additive() && left.tree.is_sum();
        let right_brackets =
            !op.is_additive() && right.tree.is_sum() || continues && !op.commutes();
        let added = Blemishes::HIDDEN_GROUP * u32::from(continues && op.commutes())
            + Blemishes::BRACKETS * (u32::from(left_brackets) + u32::from(right_brackets));
        Blemishes(left.blemishes.0 + right.blemishes.0 + self.blemishes + added)
    }
}

/// Any expression, as a normal form with a sign in front.
struct Signed {
    /// The value without its sign.
    size: Fraction,
    form: Form,
    negative: bool,
}

impl Signed {
    /// `unused` has a bit for each card that the expression may still take.
    fn of(expr: &Expr, cards: &[u32], unused: &mut u32) -> Option<Self> {
        match expr {
            Expr::Number(value) => {
                let place =
                    (0..cards.len()).find(|&i| cards[i] == *value && *unused >> i & 1 == 1)?;
                *unused ^= 1 << place;
                let (size, form) = (Fraction::whole(*value), Form::card(cards, place));
                Some(Self { size, form, negative: false })
            }
            Expr::Neg(inner) => Self::of(inner, cards, unused).map(Self::negated),
            Expr::Binary(op, left, right) => {
                Self::of(left, cards, unused)?.apply(*op, Self::of(right, cards, unused)?)
            }
        }
    }

    fn negated(self) -> Self {
        Self { negative: !self.negative, ..self }
    }

    fn apply(self, op: Op, right: Self) -> Option<Self> {
        let signs_differ = self.negative != right.negative;
        let (large, small) = if self.size < right.size { (&right, &self) } else { (&self, &right) };
        let (left, op, right, negative) = match op {
            Op::Add if signs_differ => (large, Op::Sub, small, large.negative),
            Op::Add => (large, Op::Add, small, large.negative),
            Op::Sub => return self.apply(Op::Add, right.negated()),
            Op::Mul => (large, Op::Mul, small, signs_differ),
            Op::Div => (&self, Op::Div, &right, signs_differ),
        };
        let size = left.size.apply(op, right.size)?;
        let form = Joint::new(left.size, op, right.size, size)?.join(&left.form, &right.form);
        Some(Self { size, form, negative })
    }
}
