//! The facts that a hint can give. The bot finds the words for them.

use crate::puzzle::expr::Step;
use crate::{Expr, Op, Value};

/// The way that a person would most likely go, and hints along it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The solution that the hints lead to. They speak of its steps, so it is shown with
    /// [`Expr::to_grouped`].
    pub way: Expr,
    /// One to three hints, each building on those before it. The first is the idea of the way.
    pub clues: Vec<Clue>,
}

impl Advice {
    /// The steps of the way, with the one that a hint says to start with first.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = self.way.steps();
        if let Some(first) = steps.iter().position(|&s| self.clues.contains(&Clue::StartWith(s))) {
            steps[..=first].rotate_right(1);
        }
        steps
    }
}

/// One fact about a way to the target. A `goal` is the target, or a value that an earlier clue
/// asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The way goes through a fraction with this denominator, such as thirds.
    NeedsFraction { denominator: i128 },
    /// So many cards make the target, and this card, a 0 or a 1, changes nothing.
    SpareCard { needed: usize, card: u32 },
    /// So many cards make the target. The others make a 0 or a 1, which changes nothing.
    SpareCards { needed: usize, make: u32 },
    /// So many cards make 0, and multiplying by it does away with the others.
    TimesZero { needed: usize },
    /// Only `+` and `−` are needed.
    SumsOnly,
    /// Only `×` and `÷` are needed.
    ProductsOnly,
    /// Some cards make `near`, and a 1 is added or subtracted at the end.
    OneOff { near: Value },
    /// Both sides of the step are made from several cards.
    MakeBoth(Step),
    /// One side of the step is the `card`, and other cards `make` the other side.
    KeepCard { card: u32, make: Value, step: Step },
    /// The last operation on the way to the goal.
    EndsWith { op: Op, goal: Value },
    /// Two cards make `value` on the way to the goal.
    ByWayOf { value: Value, goal: Value },
    /// This card and one other make the goal.
    PairWith { card: u32, goal: Value },
    /// These cards, from low to high, make the goal.
    FromCards { cards: Vec<u32>, goal: Value },
    /// A step on two cards, to do first. It never makes a fraction.
    StartWith(Step),
}
