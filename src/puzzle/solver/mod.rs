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
//!
//! # Where to read
//!
//! | Module | Its job |
//! |---|---|
//! | `exhaustive`, `pairwise` | The two plain searches. They are short, so start there |
//! | `subsets` | The fast search, which the bot uses |
//! | `distinct` | Groups the solutions that count as one, with `form` and `fingerprint` |
//! | `fraction`, `tree`, `packed` | Values and expressions that need no allocation or gcd |
//! | `fitting` | Finds the hands of a deck that fit a game's options |
//! | `difficulty` | Rates a hand, and chooses its hints |

pub(crate) mod difficulty;
mod distinct;
mod exhaustive;
mod fingerprint;
pub(crate) mod fitting;
mod form;
mod fraction;
mod packed;
mod pairwise;
mod subsets;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;
use std::ops::ControlFlow;

pub use self::difficulty::{Difficulty, Level, difficulty};
use self::distinct::Classes;
pub(crate) use self::distinct::Solutions;
use self::form::Form;
pub(crate) use self::packed::PackedSolution;
use self::subsets::Search;
use crate::{Expr, Hand, LargeHand, Target};

/// The distinct solutions, easiest first, each in its most natural form.
///
/// The result does not depend on the order of the cards. No solution has a negative step, and those
/// that need a fraction come last.
pub fn solve(hand: &Hand, target: Target) -> Vec<Expr> {
    Method::Subsets.list(hand.sorted().into(), target).map(PackedSolution::to_expr).collect()
}

/// The same list as [`solve`], for up to seven cards.
///
/// The search is done before this returns, but each expression is built only when it is taken,
/// since there can be a million.
///
/// ```
/// use make24::solver::solve_large;
///
/// let solutions = solve_large(&"1 1 1 1 1 1 1".parse()?, "12".parse()?)?;
/// let printed: Vec<String> = solutions.map(|solution| solution.to_ascii()).collect();
/// assert_eq!(printed, ["(1+1+1+1)*(1+1+1)", "(1+1+1)*(1+1)*(1+1)"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the hand has eight cards. [`first_solution`] takes those.
pub fn solve_large(
    hand: &LargeHand,
    target: Target,
) -> Result<impl ExactSizeIterator<Item = Expr> + use<>, TooManyCards> {
    Ok(Method::Subsets.solve_packed(hand, target)?.map(PackedSolution::to_expr))
}

/// Whichever solution is found first, or `None` if there is none.
///
/// It does not depend on the order of the cards and has no negative step, but it need not be the
/// easiest, and it may use a fraction where another solution does not.
///
/// ```
/// use make24::{Value, solver::first_solution};
///
/// let solution = first_solution(&"2 3 5 7 11 13 17 19".parse()?, "123456".parse()?);
/// assert_eq!(solution.and_then(|found| found.value()), Some(Value::from_integer(123_456)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn first_solution(hand: &LargeHand, target: Target) -> Option<Expr> {
    first_packed(hand, target).map(PackedSolution::to_expr)
}

/// How many solutions [`solve`] lists, without building them.
pub(crate) fn count_solutions(hand: &Hand, target: Target) -> usize {
    Classes::find(hand.sorted().values(), target).count()
}

/// Like [`first_solution`], without building the expression.
pub(crate) fn first_packed(hand: &LargeHand, target: Target) -> Option<PackedSolution> {
    let sorted_hand = hand.sorted();
    let first = Search::new(sorted_hand.values()).run(target, |form| ControlFlow::Break(form.tree));
    Some(PackedSolution { tree: first.break_value()?, sorted_hand })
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
        Ok(self.solve_packed(&(*hand).into(), target)?.map(PackedSolution::to_expr).collect())
    }

    fn max_cards(self) -> usize {
        match self {
            Self::Exhaustive => 5,
            Self::Pairwise => Hand::MAX_CARDS,
            Self::Subsets => LargeHand::MAX_CARDS_TO_LIST,
        }
    }

    /// Like [`Self::solve`], for a hand of any size.
    pub(crate) fn solve_packed(
        self,
        hand: &LargeHand,
        target: Target,
    ) -> Result<impl ExactSizeIterator<Item = PackedSolution> + use<>, TooManyCards> {
        let cards = hand.values().len();
        if cards > self.max_cards() {
            return Err(TooManyCards { method: self, cards });
        }
        Ok(self.list(hand.sorted(), target))
    }

    fn list(
        self,
        sorted_hand: LargeHand,
        target: Target,
    ) -> impl ExactSizeIterator<Item = PackedSolution> {
        let cards = sorted_hand.values();
        let mut classes = Classes::new(cards.len());
        let insert_expr = |expr: &Expr| {
            classes.insert(&Form::of(expr, cards).expect("every solution has a normal form").1);
        };
        match self {
            Self::Exhaustive => exhaustive::search(cards, target, insert_expr),
            Self::Pairwise => pairwise::search(cards, target, insert_expr),
            Self::Subsets => subsets::search(cards, target, |form| classes.insert(form)),
        }
        let listed = classes.easiest_first(cards);
        listed.into_iter().map(move |class| PackedSolution { tree: class.tree(), sorted_hand })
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
