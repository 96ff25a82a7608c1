//! A hash of an expression that ignores order, grouping and signs within sums and products.
//!
//! `a + b − c` and `b − (c − a)` have the same fingerprint, but `(a + b) × c` and `a × c + b × c`
//! do not.
//!
//! Each card value stands for a random-looking number, and a sum adds those numbers. A product adds
//! the "logarithms" of its factors, where the logarithm is just a reversible scramble of the bits.
//! So sums and products both commute, regroup and cancel, but multiplying out gives another
//! fingerprint.

#![expect(
    clippy::inline_always,
    reason = "most callers know the operation, which removes the match"
)]

use crate::Op;

/// Two different expressions share a fingerprint with a chance of about one in 2⁶³.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fingerprint(i64);

impl Fingerprint {
    pub fn card(value: u32) -> Self {
        // Scrambled twice, or the logarithms of cards would add up as their values do.
        Self(exp(exp(i64::from(value) + 1)))
    }

    #[inline(always)]
    pub fn apply(self, op: Op, other: Self) -> Self {
        let (left, right) = (self.0, other.0);
        let sign = left.signum() * right.signum();
        Self(match op {
            Op::Add => left.wrapping_add(right),
            Op::Sub => left.wrapping_sub(right),
            Op::Mul => sign * exp(log(left).wrapping_add(log(right))),
            Op::Div => sign * exp(log(left).wrapping_sub(log(right))),
        })
    }

    /// The same for an expression and its negative, which both make the target 0.
    pub fn unsigned(self) -> Self {
        Self(self.0.wrapping_abs())
    }
}

/// The fingerprint of `x ÷ x`, whose logarithm is 0. Any large number would do.
const ONE: i64 = 0x243f_6a88_85a3_08d3;
const MULTIPLIER: i64 = 0x2545_f491_4f6c_dd1d;
/// Multiplying by this undoes multiplying by [`MULTIPLIER`].
const INVERSE: i64 = 0x5907_1d96_d81e_cd35;

fn log(value: i64) -> i64 {
    scramble(value.wrapping_abs() ^ ONE, MULTIPLIER)
}

fn exp(logarithm: i64) -> i64 {
    scramble(logarithm, INVERSE) ^ ONE
}

/// Mixes the low 63 bits, and leaves the sign bit clear.
fn scramble(bits: i64, multiplier: i64) -> i64 {
    // A fold is its own inverse.
    let fold = |bits: i64| (bits & i64::MAX) ^ ((bits & i64::MAX) >> 32);
    fold(fold(fold(bits).wrapping_mul(multiplier)).wrapping_mul(multiplier))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Op::{Add, Div, Mul, Sub};

    #[test]
    fn exp_undoes_log() {
        for value in [1, 24, ONE, i64::MAX] {
            assert_eq!(exp(log(value)), value);
        }
    }

    #[test]
    fn products_regroup_and_cancel_but_do_not_multiply_out() {
        let [a, b, c] = [2, 3, 5].map(Fingerprint::card);
        assert_eq!(a.apply(Div, b.apply(Div, c)), c.apply(Mul, a).apply(Div, b));
        assert_eq!(a.apply(Sub, b).apply(Mul, c).apply(Div, c), a.apply(Sub, b));
        assert_ne!(a.apply(Add, b).apply(Mul, c), a.apply(Mul, c).apply(Add, b.apply(Mul, c)));
        assert_ne!(a.apply(Add, b), c);
    }
}
