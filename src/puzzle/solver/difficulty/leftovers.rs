//! The values that a player has left part-way through a hand, and the ways to join two of them.
//!
//! From the cards `1 2 3 4`, the join `2 × 3` leaves `1 4 6`.

use crate::Op;
use crate::solver::fraction::Fraction;

/// The most cards that the model follows. A [`Fraction`] might not hold what more can make.
pub const MOST_CARDS: usize = 6;

/// The values that are left, from low to high.
#[derive(Clone, Copy, Debug)]
pub struct Leftovers {
    values: [Fraction; MOST_CARDS],
    len: usize,
}

/// One thing that a player can try: `left op right = result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Join {
    pub left: Fraction,
    pub op: Op,
    pub right: Fraction,
    pub result: Fraction,
}

impl Join {
    /// `None` if the result is negative or there is none. Sums and products put the higher value
    /// first, so that `3 × 8` and `8 × 3` are the same join.
    pub fn new(left: Fraction, op: Op, right: Fraction) -> Option<Self> {
        let swap = op.commutes() && left < right;
        let (left, right) = if swap { (right, left) } else { (left, right) };
        Some(Self { left, op, right, result: left.apply(op, right)? })
    }
}

impl Leftovers {
    const EMPTY: Self = Self { values: [Fraction::ZERO; MOST_CARDS], len: 0 };

    /// `None` for more than [`MOST_CARDS`].
    pub fn of(cards: &[u32]) -> Option<Self> {
        let add = |leftovers: Self, &card: &u32| leftovers.with(Fraction::whole(card));
        (cards.len() <= MOST_CARDS).then(|| cards.iter().fold(Self::EMPTY, add))
    }

    pub fn values(&self) -> &[Fraction] {
        &self.values[..self.len]
    }

    /// Every different join, each with the values that it does not touch.
    pub fn for_each_join(&self, mut visit: impl FnMut(Join, &Self)) {
        let values = self.values();
        for (i, &low) in values.iter().enumerate() {
            for (j, &high) in values.iter().enumerate().skip(i + 1) {
                let seen_before =
                    (i > 0 && values[i - 1] == low) || (j > i + 1 && values[j - 1] == high);
                if seen_before {
                    continue;
                }
                let rest = self.without(j).without(i);
                for op in Op::ALL {
                    if let Some(result) = high.apply(op, low) {
                        visit(Join { left: high, op, right: low, result }, &rest);
                    }
                }
                if low != high
                    && let Some(result) = low.apply(Op::Div, high)
                {
                    visit(Join { left: low, op: Op::Div, right: high, result }, &rest);
                }
            }
        }
    }

    /// Whether some joins turn all the values into the target.
    pub fn can_make(&self, target: i64) -> bool {
        match *self.values() {
            [only] => only.equals(target),
            [a, b] => pair_makes(a, b, target),
            _ => {
                let mut found = false;
                self.for_each_join(|join, rest| {
                    found = found
                        || match *rest.values() {
                            // Nearly all the time goes here, so a pair is tried without sorting it.
                            [last] => pair_makes(join.result, last, target),
                            _ => rest.with(join.result).can_make(target),
                        };
                });
                found
            }
        }
    }

    /// The same with one more value.
    #[must_use]
    pub fn with(mut self, value: Fraction) -> Self {
        let mut place = self.len;
        while place > 0 && self.values[place - 1] > value {
            self.values[place] = self.values[place - 1];
            place -= 1;
        }
        self.values[place] = value;
        self.len += 1;
        self
    }

    /// The values that the join does not touch. `None` if it needs one that is not here.
    pub fn untouched_by(&self, join: Join) -> Option<Self> {
        [join.left, join.right].into_iter().try_fold(*self, |rest, used| {
            Some(rest.without(rest.values().iter().position(|&value| value == used)?))
        })
    }

    fn without(mut self, place: usize) -> Self {
        self.values.copy_within(place + 1..self.len, place);
        self.len -= 1;
        self
    }
}

/// Whether `op` makes the target from the two values, in either order.
#[inline]
pub fn makes(a: Fraction, op: Op, b: Fraction, target: i64) -> bool {
    let is_target = |value: Fraction| value.equals(target);
    a.apply(op, b).is_some_and(is_target) || b.apply(op, a).is_some_and(is_target)
}

fn pair_makes(a: Fraction, b: Fraction, target: i64) -> bool {
    Op::ALL.into_iter().any(|op| makes(a, op, b, target))
}
