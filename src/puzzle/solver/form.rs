//! An expression in normal form, with all that is needed to class it.
//!
//! In normal form no part is negative, and the larger side of `+` and `×` is on the left. Any
//! solution gets there by swapping sides and flipping signs, which keeps it in its class. So a
//! search may skip every other expression.

use super::fingerprint::Fingerprint;
use super::fraction::Fraction;
use super::tree::Tree;
use crate::{Expr, Op};

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub value: Fraction,
    pub tree: Tree,
    /// The fingerprint of the expression as it stands.
    pub written: Fingerprint,
    /// The fingerprint without any `×` or `÷` by a part worth 1, or `+` or `−` of a part worth 0.
    pub trimmed: Fingerprint,
    pub blemishes: Blemishes,
}

/// What makes one way to write a solution less natural than another. The worst comes first, since
/// the derived order compares fields from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Blemishes {
    /// `a + (b − c)` prints as `a + b − c`, so its steps would not be the ones that a reader does.
    hidden_groups: u8,
    pub fractions: u8,
    pub brackets: u8,
    divisions: u8,
    subtractions: u8,
}

impl Form {
    /// The card at this place of the sorted `cards`. Equal cards give the same form.
    pub fn card(cards: &[u32], place: usize) -> Self {
        let value = cards[place];
        let fingerprint = Fingerprint::card(value);
        Self {
            value: Fraction::whole(value),
            tree: Tree::card(cards.partition_point(|&card| card < value)),
            written: fingerprint,
            trimmed: fingerprint,
            blemishes: Blemishes::default(),
        }
    }

    /// `self op right`, if that has a value and is in normal form.
    #[inline]
    pub fn join(&self, op: Op, right: &Self) -> Option<Self> {
        if op.commutes() && self.value < right.value {
            return None;
        }
        let value = self.value.apply(op, right.value)?;
        let written = self.written.apply(op, right.written);
        let is_idle = if op.is_additive() { Fraction::is_zero } else { Fraction::is_one };
        let (left_idle, right_idle) = (op.commutes() && is_idle(self.value), is_idle(right.value));
        // If either side could go, a lone card does. Otherwise `4 × (5 + 1 × (3 − 2))` would link
        // `4 × (5 + 3 − 2) × 1` with `4 × (5 + 1) × (3 − 2)`, which are different ideas.
        let trimmed = if left_idle && (!right_idle || self.tree.last_op().is_none()) {
            right.trimmed
        } else if right_idle {
            self.trimmed
        } else if self.written == self.trimmed && right.written == right.trimmed {
            written
        } else {
            self.trimmed.apply(op, right.trimmed)
        };
        let tree = self.tree.join(op, right.tree);
        Some(Self { value, tree, written, trimmed, blemishes: self.blemishes(op, right, value) })
    }

    #[inline]
    fn blemishes(&self, op: Op, right: &Self, value: Fraction) -> Blemishes {
        let is_sum = |form: &Self| form.tree.last_op().is_some_and(Op::is_additive);
        let continues = right.tree.last_op().is_some_and(|r| r.is_additive() == op.is_additive());
        let left_brackets = !op.is_additive() && is_sum(self);
        let right_brackets = !op.is_additive() && is_sum(right) || continues && !op.commutes();
        let (a, b) = (self.blemishes, right.blemishes);
        Blemishes {
            hidden_groups: a.hidden_groups + b.hidden_groups + u8::from(continues && op.commutes()),
            fractions: a.fractions + b.fractions + u8::from(!value.is_whole()),
            brackets: a.brackets + b.brackets + u8::from(left_brackets) + u8::from(right_brackets),
            divisions: a.divisions + b.divisions + u8::from(op == Op::Div),
            subtractions: a.subtractions + b.subtractions + u8::from(op == Op::Sub),
        }
    }

    /// The normal form of an expression that uses each of the sorted `cards` once. `None` if it
    /// uses others, divides by zero or is negative.
    pub fn of(expr: &Expr, cards: &[u32]) -> Option<Self> {
        let mut unused = (1 << cards.len()) - 1;
        let Signed { form, negative } = Signed::of(expr, cards, &mut unused)?;
        (unused == 0 && (!negative || form.value.is_zero())).then_some(form)
    }
}

impl Op {
    pub(super) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Mul)
    }
}

/// Any expression, as a normal form with a sign in front.
struct Signed {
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
                Some(Self { form: Form::card(cards, place), negative: false })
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
        let (large, small) =
            if self.form.value < right.form.value { (&right, &self) } else { (&self, &right) };
        let (form, negative) = match op {
            Op::Add if signs_differ => (large.form.join(Op::Sub, &small.form)?, large.negative),
            Op::Add => (large.form.join(Op::Add, &small.form)?, large.negative),
            Op::Sub => return self.apply(Op::Add, right.negated()),
            Op::Mul => (large.form.join(Op::Mul, &small.form)?, signs_differ),
            Op::Div => (self.form.join(Op::Div, &right.form)?, signs_differ),
        };
        Some(Self { form, negative })
    }
}
