//! The hands that an order allows, each once, in random order.

use rand::Rng;

use super::Order;
use crate::solver::Level;
use crate::solver::difficulty::{estimate, has_shortcut};
use crate::solver::fitting::{FittingHands, HandsWanted, SearchEnd};
use crate::{Hand, Target};

pub(super) struct Candidates<R> {
    hands: FittingHands<R>,
    target: Target,
    level: Option<Level>,
}

impl<R: Rng> Candidates<R> {
    /// `level` takes the place of the order's own.
    pub fn solvable(order: &Order, level: Option<Level>, rng: R) -> Self {
        let (&fewest, &most) = (order.demands.solutions.start(), order.demands.solutions.end());
        let wanted = HandsWanted {
            whole: order.options.whole,
            solutions: fewest.max(*HandsWanted::SOLVABLE.start())..=most,
            ..unsolvable_hands(order)
        };
        Self { hands: FittingHands::new(wanted, rng), target: order.options.target, level }
    }

    pub fn unsolvable(order: &Order, rng: R) -> Self {
        let hands = FittingHands::new(unsolvable_hands(order), rng);
        Self { hands, target: order.options.target, level: None }
    }

    /// Whether the search has ended, and not for want of budget.
    pub fn saw_every_hand(&self) -> bool {
        self.hands.end() == Some(SearchEnd::NoMoreExist)
    }
}

fn unsolvable_hands(Order { options, .. }: &Order) -> HandsWanted {
    HandsWanted {
        cards: options.cards,
        highest: options.highest,
        target: options.target,
        whole: false,
        solutions: HandsWanted::UNSOLVABLE,
    }
}

impl<R: Rng> Iterator for Candidates<R> {
    type Item = Hand;

    fn next(&mut self) -> Option<Hand> {
        self.hands.find(|hand| self.level.is_none_or(|level| may_be(level, hand, self.target)))
    }
}

/// A hand of five or six cards has no rating, so it may be of any level unless it is plainly easy.
fn may_be(level: Level, hand: &Hand, target: Target) -> bool {
    match estimate(hand, target) {
        Some(rated) => rated.level == level,
        None => level == Level::Easy || !has_shortcut(hand, target),
    }
}
