//! Small exact fractions. A rating tries thousands of them, and `Value` is too slow for that.
//! Unlike the solver's `Fraction`, they are kept in lowest terms, since ratings compare them often.

use std::cmp::Ordering;

use crate::Op;

/// A fraction in lowest terms that is not negative. Anything made of six cards fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    numerator: i64,
    denominator: i64,
}

impl Quantity {
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// `self op other`, unless that is negative or divides by zero.
    pub fn apply(self, op: Op, other: Self) -> Option<Self> {
        let (numerator, denominator) = self.unreduced(op, other);
        if numerator < 0 || denominator == 0 {
            return None;
        }
        if denominator == 1 {
            return Some(Self { numerator, denominator });
        }
        let common = greatest_common_divisor(numerator, denominator);
        Some(Self { numerator: numerator / common, denominator: denominator / common })
    }

    /// Whether `op` makes the target from the two, in either order.
    #[inline]
    pub fn makes(self, op: Op, other: Self, target: i64) -> bool {
        let is_target = |(numerator, denominator): (i64, i64)| {
            denominator != 0 && target.checked_mul(denominator) == Some(numerator)
        };
        is_target(self.unreduced(op, other)) || is_target(other.unreduced(op, self))
    }

    #[inline]
    fn unreduced(self, op: Op, other: Self) -> (i64, i64) {
        let (a, b, c, d) = (self.numerator, self.denominator, other.numerator, other.denominator);
        match op {
            Op::Add => (a * d + c * b, b * d),
            Op::Sub => (a * d - c * b, b * d),
            Op::Mul => (a * c, b * d),
            Op::Div => (a * d, b * c),
        }
    }

    pub fn whole(self) -> Option<i64> {
        if self.denominator == 1 { Some(self.numerator) } else { None }
    }

    #[expect(clippy::cast_precision_loss, reason = "the model needs only a rough size")]
    pub fn to_f32(self) -> f32 {
        self.numerator as f32 / self.denominator as f32
    }
}

fn greatest_common_divisor(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl From<u32> for Quantity {
    fn from(whole: u32) -> Self {
        Self { numerator: whole.into(), denominator: 1 }
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        let wide = |a: i64, b: i64| i128::from(a) * i128::from(b);
        wide(self.numerator, other.denominator).cmp(&wide(other.numerator, self.denominator))
    }
}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
