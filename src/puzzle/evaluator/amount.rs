//! Exact values that are quick to compare, and that pay for their arithmetic.

use std::ops::Neg;

use super::budget::Budget;
use crate::{Op, Value};

/// Eight cards of 1,000 make 10²⁴, which has 80 bits.
const MOST_BITS: u32 = 84;

/// A value in its lowest terms, of a size that a hand could make.
#[derive(Clone, Copy, Debug)]
pub(super) struct Amount(pub Value);

impl Amount {
    pub fn whole(value: u32) -> Self {
        Self(Value::from_integer(value.into()))
    }

    /// `left op right`, or `None` on division by zero or for a value that no hand can make.
    pub fn apply(op: Op, left: Option<Self>, right: Option<Self>, budget: &Budget) -> Option<Self> {
        let (left, right) = (left?, right?);
        let result = left.apply_to_whole(op, right).or_else(|| {
            // Reducing a fraction takes a few turns of a loop for each bit.
            budget.spend(4 + (left.bits() + right.bits()) as usize / 2)?;
            op.apply(left.0, right.0).map(Self)
        });
        result.filter(|result| result.bits() <= MOST_BITS)
    }

    /// A short cut for most arithmetic, which has no fraction to reduce.
    fn apply_to_whole(self, op: Op, right: Self) -> Option<Self> {
        let whole = |amount: Self| amount.0.is_integer().then(|| *amount.0.numer());
        let (left, right) = (whole(self)?, whole(right)?);
        let result = match op {
            Op::Add => left.checked_add(right),
            Op::Sub => left.checked_sub(right),
            Op::Mul => left.checked_mul(right),
            Op::Div => (left.checked_rem(right)? == 0).then(|| left / right),
        };
        result.map(|result| Self(Value::from_integer(result)))
    }

    /// The bits of the longer of its numerator and denominator.
    fn bits(self) -> u32 {
        let longer = self.0.numer().unsigned_abs().max(self.0.denom().unsigned_abs());
        u128::BITS - longer.leading_zeros()
    }
}

/// `Value` compares by dividing, since it allows for fractions that are not in their lowest terms.
impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.0.numer() == other.0.numer() && self.0.denom() == other.0.denom()
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
