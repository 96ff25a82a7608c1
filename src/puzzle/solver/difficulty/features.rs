//! Describes a join, such as `3 × 8`, by the numbers that the model takes as its input.
//!
//! There are four sizes, such as that of the result, and thirty facts that are true or false, such
//! as "makes a divisor of the target". A few more numbers describe the hand as a whole.

use super::leftovers::{Join, Leftovers, makes};
use crate::Op;
use crate::solver::fraction::Fraction;

/// A join, with the other values and the target that a player has in view.
struct JoinInContext<'a> {
    join: Join,
    /// The values that the join does not touch.
    rest: &'a [Fraction],
    target: i64,
}

/// Something that is true or false of a join, and its name.
type JoinTrait = (&'static str, fn(&JoinInContext) -> bool);

const TRAITS: [JoinTrait; 30] = [
    ("four or more values to choose from", |s| s.rest.len() >= 2),
    ("three values to choose from", |s| s.rest.len() == 1),
    ("the last join", |s| s.rest.is_empty()),
    ("a sum", |s| s.join.op == Op::Add),
    ("a difference", |s| s.join.op == Op::Sub),
    ("a product", |s| s.join.op == Op::Mul),
    ("a quotient", |s| s.join.op == Op::Div),
    ("× or ÷ with a 1", |s| !s.join.op.is_additive() && s.uses(Fraction::ONE)),
    ("+ or − with a 1", |s| s.join.op.is_additive() && s.uses(Fraction::ONE)),
    ("uses a 0", |s| s.uses(Fraction::ZERO)),
    ("equal values subtracted", |s| s.is_of_equals() && s.join.op == Op::Sub),
    ("equal values divided", |s| s.is_of_equals() && s.join.op == Op::Div),
    ("equal values added or multiplied", |s| s.is_of_equals() && s.join.op.commutes()),
    ("both values divide the target", |s| {
        divides(s.join.left, s.target) && divides(s.join.right, s.target)
    }),
    ("makes a fraction", |s| !s.join.result.is_whole()),
    ("uses a fraction", |s| !s.join.left.is_whole() || !s.join.right.is_whole()),
    ("makes 1", |s| s.join.result == Fraction::ONE),
    ("makes the target", |s| s.join.result.equals(s.target)),
    ("makes a divisor of the target", |s| divides(s.join.result, s.target)),
    ("makes a multiple of the target", |s| {
        s.join.result.to_whole().is_some_and(|n| n > s.target && n.checked_rem(s.target) == Some(0))
    }),
    ("makes more than the target", |s| s.join.result.to_whole().is_some_and(|n| n > s.target)),
    ("makes an odd number above 13", |s| {
        s.join.result.to_whole().is_some_and(|n| n > 13 && n % 2 == 1)
    }),
    ("one × from the target", |s| s.is_one_join_away(Op::Mul)),
    ("one + or − from the target", |s| {
        s.is_one_join_away(Op::Add) || s.is_one_join_away(Op::Sub)
    }),
    ("makes a value that is left", |s| s.rest.contains(&s.join.result)),
    ("leaves a divisor of the target", |s| s.rest.iter().any(|&value| divides(value, s.target))),
    ("leaves a 1", |s| s.rest.contains(&Fraction::ONE)),
    ("leaves a pair", |s| s.rest.windows(2).any(|pair| pair[0] == pair[1])),
    ("leaves the target", |s| s.rest.iter().any(|value| value.equals(s.target))),
    ("leaves a value above 10", |s| {
        s.rest.last().is_some_and(|&value| value > Fraction::whole(10))
    }),
];

const SIZES: [&str; 4] = [
    "size of the higher value",
    "size of the lower value",
    "size of the result",
    "distance of the result from the target",
];

/// How many numbers describe a join.
pub const FEATURES: usize = SIZES.len() + TRAITS.len();

/// The names of the features, in the order of their numbers.
pub fn feature_names() -> impl Iterator<Item = &'static str> {
    SIZES.into_iter().chain(TRAITS.map(|(name, _)| name))
}

/// The numbers that describe a join.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    sizes: [f32; SIZES.len()],
    /// One bit for each of [`TRAITS`].
    traits: u32,
}

impl Features {
    pub(super) fn of(join: Join, rest: &Leftovers, target: i64) -> Self {
        let context = JoinInContext { join, rest: rest.values(), target };
        let mut traits = 0;
        for (bit, (_, holds)) in TRAITS.iter().enumerate() {
            traits |= u32::from(holds(&context)) << bit;
        }
        #[expect(clippy::cast_possible_truncation, reason = "the model needs only a rough size")]
        let [left, right, result] = [join.left, join.right, join.result].map(|v| v.to_f64() as f32);
        #[expect(clippy::cast_precision_loss, reason = "a target is at most a million")]
        let distance = (result - target as f32).abs();
        Self { sizes: [left.max(right), left.min(right), result, distance].map(size), traits }
    }

    /// Visits the number and the value of each feature. Most traits are false, and those are left
    /// out: they count as 0.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize, f32)) {
        for (number, &size) in self.sizes.iter().enumerate() {
            visit(number, size);
        }
        let mut traits = self.traits;
        while traits != 0 {
            visit(SIZES.len() + traits.trailing_zeros() as usize, 1.0);
            // Clears the lowest bit that is set.
            traits &= traits - 1;
        }
    }
}

impl JoinInContext<'_> {
    fn uses(&self, value: Fraction) -> bool {
        self.join.left == value || self.join.right == value
    }

    fn is_of_equals(&self) -> bool {
        self.join.left == self.join.right
    }

    fn is_one_join_away(&self, op: Op) -> bool {
        self.rest.iter().any(|&value| makes(self.join.result, op, value, self.target))
    }
}

/// A logarithm that is about 0 for a middling card. It stops at the most that three ordinary cards
/// make, since the weights know nothing of larger numbers.
fn size(value: f32) -> f32 {
    (1.0 + value.min(2197.0)).ln() - 2.0
}

/// Whether the value is a divisor of the target other than 1 and the target itself.
fn divides(value: Fraction, target: i64) -> bool {
    value.to_whole().is_some_and(|n| 1 < n && n < target && target % n == 0)
}

/// What the model counts in a hand, besides its joins.
pub const HAND_FACTS: [&str; 4] = ["different values", "aces", "cards above 10", "divisors"];

/// The count of each of [`HAND_FACTS`].
pub(super) fn hand_facts(cards: &Leftovers, target: i64) -> [f32; HAND_FACTS.len()] {
    fn count(items: impl Iterator) -> f32 {
        items.map(|_| 1.0).sum()
    }
    let cards = cards.values();
    [
        count(cards.chunk_by(|a, b| a == b)),
        count(cards.iter().filter(|&&card| card == Fraction::ONE)),
        count(cards.iter().filter(|&&card| card > Fraction::whole(10))),
        count(cards.iter().filter(|&&card| divides(card, target))),
    ]
}
