//! What to tell a player whose options leave no hand.

use rand::Rng;

use super::search::Candidates;
use super::{Demands, Order};
use crate::game::basics::Options;

/// The dealer found no hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoHand {
    /// No such hand exists. That is always so for three to five cards.
    pub is_certain: bool,
    /// An option without which a hand exists. Where no single one is enough, it is one of several
    /// that must go, and the order without it is told of the next.
    pub loosen: Loosen,
}

/// An option that a player could drop, so that it goes back to its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Loosen {
    Level,
    Whole,
    Max,
    Cards,
    Target,
    /// The order's demands, such as a hunt's number of solutions.
    #[strum(serialize = "mode")]
    Contest,
}

impl Loosen {
    /// Those that change the game the least come first.
    const MILDEST_FIRST: [Self; 6] =
        [Self::Level, Self::Whole, Self::Max, Self::Cards, Self::Target, Self::Contest];
    /// Those that rule out the most hands come first.
    const STRICTEST_FIRST: [Self; 6] =
        [Self::Target, Self::Max, Self::Cards, Self::Contest, Self::Whole, Self::Level];

    /// The order without this, or `None` if that leaves the same hands.
    fn applied_to(self, order: &Order) -> Option<Order> {
        let (mut loose, default) = (order.clone(), Options::default());
        match self {
            Self::Level if order.level_matters() => loose.options.level = default.level,
            Self::Level => {}
            Self::Whole => loose.options.whole = default.whole,
            Self::Max => loose.options.highest = default.highest,
            Self::Cards => loose.options.cards = default.cards,
            Self::Target => loose.options.target = default.target,
            Self::Contest => loose.demands.solutions = Demands::default().solutions,
        }
        (loose.options != order.options || loose.demands != order.demands).then_some(loose)
    }
}

/// What to loosen in an order that has no hand. Each guess is tried by a search for one hand.
pub(super) fn advise(order: &Order, rng: &mut impl Rng) -> Loosen {
    let mut has_hand = |order: &Order| {
        Candidates::solvable(order, order.options.level, &mut *rng).next().is_some()
    };
    for loosen in Loosen::MILDEST_FIRST {
        if loosen.applied_to(order).is_some_and(|loose| has_hand(&loose)) {
            return loosen;
        }
    }

    // No single option is enough, so they go one after another until there is a hand.
    let mut order = order.clone();
    let completes = |loosen: &Loosen| {
        loosen.applied_to(&order).is_some_and(|loose| {
            order = loose;
            has_hand(&order)
        })
    };
    Loosen::STRICTEST_FIRST.into_iter().find(completes).expect("the default options have hands")
}
