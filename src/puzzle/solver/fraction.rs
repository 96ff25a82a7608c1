//! Fractions that are never negative and never reduced, so that no step pays for a gcd.

use std::cmp::Ordering;

use crate::Op;

/// `numer / denom`, with `numer >= 0` and `denom > 0`.
///
/// For the result of any operation, `numer + denom` is at most the product of that sum for its two
/// sides. So six cards stay below 1001⁶, and a target with four cards below 1,000,001 × 1001⁴.
/// Both are about a ninth of `i64::MAX`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fraction {
    numer: i64,
    denom: i64,
}

impl Fraction {
    pub fn whole(value: u32) -> Self {
        Self { numer: value.into(), denom: 1 }
    }

    /// `self op other`, or `None` if that is negative or divides by zero.
    #[inline]
    pub fn apply(self, op: Op, other: Self) -> Option<Self> {
        let (left, right) = (self.numer * other.denom, other.numer * self.denom);
        let (numer, denom) = match op {
            Op::Add => (left + right, self.denom * other.denom),
            Op::Sub => (left - right, self.denom * other.denom),
            Op::Mul => (self.numer * other.numer, self.denom * other.denom),
            Op::Div => (left, right),
        };
        (numer >= 0 && denom > 0).then_some(Self { numer, denom })
    }

    pub fn is_zero(self) -> bool {
        self.numer == 0
    }

    pub fn is_one(self) -> bool {
        self.numer == self.denom
    }

    pub fn is_whole(self) -> bool {
        self.denom == 1 || self.numer % self.denom == 0
    }

    /// The length of the whole part, written in binary.
    pub fn binary_digits(self) -> u32 {
        i64::BITS - (self.numer / self.denom).leading_zeros()
    }

    /// The nearest float. Equal fractions give the very same one, so it can serve as a hash.
    #[inline]
    #[expect(clippy::cast_precision_loss, reason = "large terms are reduced first")]
    pub fn to_f64(self) -> f64 {
        // Division rounds correctly, but only terms below 2⁵³ get to it unrounded.
        let exact = (self.numer | self.denom) >> f64::MANTISSA_DIGITS == 0;
        let Self { numer, denom } = if exact { self } else { self.reduced() };
        numer as f64 / denom as f64
    }

    #[cold]
    fn reduced(self) -> Self {
        let (numer, denom) = num_rational::Ratio::new(self.numer, self.denom).into_raw();
        Self { numer, denom }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let left = i128::from(self.numer) * i128::from(other.denom);
        left.cmp(&(i128::from(other.numer) * i128::from(self.denom)))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_fractions_give_the_same_float_however_large_their_terms() {
        let small = Fraction { numer: 997, denom: 3 };
        for scale in (0..1000).map(|step| 999_999_999_999_001 + step) {
            let large = Fraction { numer: 997 * scale, denom: 3 * scale };
            assert_eq!(large, small);
            assert_eq!(large.to_f64().to_bits(), small.to_f64().to_bits());
        }
    }
}
