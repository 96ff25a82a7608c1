//! The normal form of an expression, with what is needed to classify and rank it.
//!
//! In normal form no part is negative, and the larger side of `+` and `×` is on the left. So
//! `(1 − 5) × (2 − 8)` becomes `(8 − 2) × (5 − 1)`. Any solution gets there by swapping sides and
//! flipping signs, which does not make it another solution. So a search may skip every other
//! expression.
//!
//! The fast search builds a [`Form`] from two smaller ones with a [`Joiner`]. [`Form::of`] converts
//! any other expression, such as a player's answer.

#![expect(
    clippy::inline_always,
    reason = "most callers know the operation, which removes most branches"
)]

use std::cmp::Reverse;

use super::fingerprint::Fingerprint;
use super::fraction::Fraction;
use super::tree::Tree;
use crate::{Expr, Op};

/// An expression in normal form. It does not hold its value, since a search keeps the forms of one
/// value together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub tree: Tree,
    /// The fingerprint of the expression as it stands.
    pub written: Fingerprint,
    /// The fingerprint without any `×` or `÷` by a part worth 1, or `+` or `−` of a part worth 0.
    pub trimmed: Fingerprint,
    pub penalties: Penalties,
}

/// Counts of the things that make a way of writing a solution less natural, such as brackets.
///
/// There are five counts of four bits each. The worst kind is in the highest bits, so that one
/// comparison ranks two forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Penalties(u32);

impl Penalties {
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
            penalties: Penalties::default(),
        }
    }

    /// The value and the normal form of an expression that uses each of the sorted `cards` once.
    /// `None` if it uses others, divides by zero or is negative.
    pub fn of(expr: &Expr, cards: &[u32]) -> Option<(Fraction, Self)> {
        let mut unused = (1 << cards.len()) - 1;
        let Signed { size, form, negative } = Signed::of(expr, cards, &mut unused)?;
        (unused == 0 && (!negative || size.is_zero())).then_some((size, form))
    }

    /// Forms over the same cards that have the same key are interchangeable: in any larger
    /// expression they give the same class, and add the same penalties. So a search keeps only the
    /// most natural of them.
    pub fn merge_key(&self) -> (Fingerprint, Fingerprint, bool) {
        (self.written, self.trimmed, self.tree.is_sum())
    }

    /// Lower is more natural. Two forms over the same cards never tie.
    pub fn rank(&self) -> RankedTree {
        RankedTree { penalties: self.penalties, tree: Reverse(self.tree) }
    }
}

/// A form's tree and penalties, ordered from most to least natural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankedTree {
    pub penalties: Penalties,
    pub tree: Reverse<Tree>,
}

/// Joins pairs of forms by one operation. Many forms have the same value, so all that depends only
/// on the two values is worked out once, here.
#[derive(Clone, Copy)]
pub(super) struct Joiner {
    op: Op,
    left_is_neutral: bool,
    right_is_neutral: bool,
    /// The penalties that do not depend on the forms.
    penalties: u32,
}

impl Joiner {
    /// For `left op right = result`. `None` if the normal form has the sides the other way round.
    #[inline(always)]
    pub fn new(left: Fraction, op: Op, right: Fraction, result: Fraction) -> Option<Self> {
        if op.commutes() && left < right {
            return None;
        }
        Some(Self {
            op,
            left_is_neutral: op.commutes() && left.is_neutral_in(op),
            right_is_neutral: right.is_neutral_in(op),
            penalties: Penalties::FRACTION * u32::from(!result.is_whole())
                + Penalties::DIVISION * u32::from(op == Op::Div)
                + Penalties::SUBTRACTION * u32::from(op == Op::Sub),
        })
    }

    #[inline(always)]
    pub fn join(self, left: &Form, right: &Form) -> Form {
        let written = left.written.apply(self.op, right.written);
        // If either side could go, a lone card does. Otherwise `4 × (5 + 1 × (3 − 2))` would link
        // `4 × (5 + 3 − 2) × 1` with `4 × (5 + 1) × (3 − 2)`, which are different ideas.
        let trimmed = if self.left_is_neutral && (!self.right_is_neutral || left.tree.is_card()) {
            right.trimmed
        } else if self.right_is_neutral {
            left.trimmed
        } else if left.written == left.trimmed && right.written == right.trimmed {
            written
        } else {
            left.trimmed.apply(self.op, right.trimmed)
        };
        let tree = left.tree.join(self.op, right.tree);
        Form { tree, written, trimmed, penalties: self.penalties(left, right) }
    }

    #[inline(always)]
    fn penalties(self, left: &Form, right: &Form) -> Penalties {
        let op = self.op;
        // The right side is a sum within a sum, or a product within a product.
        let continues = !right.tree.is_card() && right.tree.is_sum() == op.is_additive();
        let left_brackets = !op.is_additive() && left.tree.is_sum();
        let right_brackets =
            !op.is_additive() && right.tree.is_sum() || continues && !op.commutes();
        let added = Penalties::HIDDEN_GROUP * u32::from(continues && op.commutes())
            + Penalties::BRACKETS * (u32::from(left_brackets) + u32::from(right_brackets));
        Penalties(left.penalties.0 + right.penalties.0 + self.penalties + added)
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
        let form = Joiner::new(left.size, op, right.size, size)?.join(&left.form, &right.form);
        Some(Self { size, form, negative })
    }
}
