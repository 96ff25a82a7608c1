//! Finds the distinct solutions of a hand, and how hard people find it.
//!
//! ```
//! use make24::solver::{Level, difficulty, solve};
//! use make24::{Hand, Target};
//!
//! let hand: Hand = "3 3 8 8".parse()?;
//! let solutions = solve(&hand, Target::default());
//! assert_eq!(solutions.len(), 1);
//! assert_eq!(solutions[0].to_string(), "8 ÷ (3 − 8 ÷ 3)");
//! assert_eq!(difficulty(&hand).map(|rated| rated.level), Some(Level::Expert));
//! # Ok::<(), make24::HandError>(())
//! ```
//!
//! Two solutions count as one if they differ only by order, grouping and signs within sums and
//! products, by what cancels there, or by where they multiply by 1 or add 0. So `4 × (1 + 2 + 3)`
//! and `(3 + 2 + 1) × 4` are one solution, and `4 × 3 × 2 × 1` is another.

pub(crate) mod difficulty;
mod distinct;
mod exhaustive;
mod filter;
mod fingerprint;
mod form;
mod fraction;
mod pairwise;
mod splits;
mod subsets;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;

pub use self::difficulty::{Difficulty, Level, difficulty};
use self::distinct::Classes;
pub(crate) use self::distinct::Solutions;
use self::form::Form;
use crate::{Expr, Hand, Target};

/// The distinct solutions, easiest first, each in its most natural form.
///
/// The result does not depend on the order of the cards. No solution has a negative step, and those
/// that need a fraction come last.
pub fn solve(hand: &Hand, target: Target) -> Vec<Expr> {
    Method::Subsets.solve_any_size(hand, target)
}

/// A way to search. All are exact and give the same list; they differ only in speed.
///
/// ```
/// use make24::solver::{Method, solve};
///
/// let (hand, target) = ("1 2 3 4".parse()?, "10".parse()?);
/// assert_eq!(Method::Pairwise.solve(&hand, target)?, solve(&hand, target));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Tries every order, bracketing and choice of operations. Takes up to five cards.
    Exhaustive,
    /// Replaces any two values by one, and solves the smaller hand.
    Pairwise,
    /// Works down from the target to tables of small subsets. By far the fastest.
    #[default]
    Subsets,
}

/// The hand is too large for the chosen [`Method`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {method} method takes at most {} cards, not {cards}", method.max_cards())]
pub struct TooManyCards {
    method: Method,
    cards: usize,
}

impl Method {
    /// The same list as [`solve`], found by this method.
    ///
    /// # Errors
    /// If the method is [`Method::Exhaustive`] and the hand has six cards.
    pub fn solve(self, hand: &Hand, target: Target) -> Result<Vec<Expr>, TooManyCards> {
        let cards = hand.values().len();
        if cards > self.max_cards() {
            return Err(TooManyCards { method: self, cards });
        }
        Ok(self.solve_any_size(hand, target))
    }

    fn max_cards(self) -> usize {
        match self {
            Self::Exhaustive => 5,
            Self::Pairwise | Self::Subsets => Hand::MAX_CARDS,
        }
    }

    fn solve_any_size(self, hand: &Hand, target: Target) -> Vec<Expr> {
        let hand = hand.sorted();
        let cards = hand.values();
        let mut classes = Classes::new();
        let insert_expr = |expr: &Expr| {
            classes.insert(&Form::of(expr, cards).expect("every solution has a normal form"));
        };
        match self {
            Self::Exhaustive => exhaustive::search(cards, target, insert_expr),
            Self::Pairwise => pairwise::search(cards, target, insert_expr),
            Self::Subsets => subsets::search(cards, target, |form| classes.insert(form)),
        }
        classes.list(&classes.easiest_first(cards), cards)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Exhaustive => "exhaustive",
            Self::Pairwise => "pairwise",
            Self::Subsets => "subsets",
        })
    }
}
