//! Remembers a player's true steps, so that an answer can be sent one step a message.
//!
//! After `9-5=4` and `4*2=8`, the message `8*3` wins with the cards `2 3 5 9`. [`true_steps`] finds
//! the results in a message, and [`Working`] keeps them until the round ends.

use super::budget::{Budget, FURTHER_READING, price};
use super::node::{Node, NodeKind};
use super::statement::Statement;
use super::steps::{self, Purpose};
use super::token::Reading;
use super::{MOST_CARDS, Problem, Verdict, lexer, parser};
use crate::{Expr, Value};

/// Enough for the steps of six cards, with a few lines of working given up along the way.
const MOST_REMEMBERED: usize = 24;

/// One message adds no more, so that it cannot push out all that came before it.
const MOST_FROM_ONE_MESSAGE: usize = 8;

/// The results of a player's last few true steps in a round. It holds nothing that they typed.
///
/// Each result is kept as an expression over the cards: `4*2=8` after `9-5=4` as `(9-5)*2`. So it
/// needs no other, and a line of working that is given up is never in the way. Where a number could
/// be a card or a result, both meanings are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working {
    /// The latest last.
    pub(super) results: Vec<Remembered>,
}

/// The result of a true step, as an expression over some of the cards.
#[derive(Clone, Debug)]
pub(super) struct Remembered {
    pub expr: Expr,
    pub value: Value,
    /// From low to high.
    pub cards: Vec<u32>,
}

impl Remembered {
    fn new(expr: Expr) -> Option<Self> {
        let (value, mut cards) = (expr.value()?, expr.cards());
        cards.sort_unstable();
        Some(Self { expr, value, cards })
    }

    /// Parses a result that was stored as text.
    fn read(printed: &str) -> Option<Self> {
        let budget = Budget::default();
        budget.grant(FURTHER_READING);
        let printed = printed.replace('*', "×");
        let sides = parser::parse(&lexer::tokenise(&printed, Reading::Literal, &budget)?, &budget);
        let [side] = &sides.ok()?[..] else { return None };
        side.value.filter(|_| side.numbers().len() <= MOST_CARDS)?;
        Self::new(as_expr(side)?)
    }

    /// What is left of `cards` without its own, if they are all there.
    pub fn taken_from(&self, cards: &[u32]) -> Option<Vec<u32>> {
        let mut left = cards.to_vec();
        for card in &self.cards {
            left.remove(left.iter().position(|other| other == card)?);
        }
        Some(left)
    }

    /// Whether either would serve a later step just as well.
    fn is_like(&self, other: &Self) -> bool {
        self.value == other.value && self.cards == other.cards
    }
}

/// Compares the printed forms, because storing `2 + (3 + 4)` drops its brackets.
impl PartialEq for Remembered {
    fn eq(&self, other: &Self) -> bool {
        self.is_like(other) && self.expr.to_ascii() == other.expr.to_ascii()
    }
}

fn as_expr(node: &Node) -> Option<Expr> {
    Some(match &node.kind {
        NodeKind::Number(number) => Expr::Number(number.whole()?),
        NodeKind::Previous => return None,
        NodeKind::Neg(inner) => Expr::Neg(Box::new(as_expr(inner)?)),
        NodeKind::Brackets(inner) => as_expr(inner)?,
        NodeKind::Binary(op, left, right) => Expr::binary(*op, as_expr(left)?, as_expr(right)?),
    })
}

impl Working {
    pub(super) fn remember(&mut self, result: Remembered) {
        self.results.retain(|other| !other.is_like(&result));
        if self.results.len() == MOST_REMEMBERED {
            self.results.remove(0);
        }
        self.results.push(result);
    }
}

/// For storing, as `["9-5", "(9-5)*2"]`.
impl From<Working> for Vec<String> {
    fn from(working: Working) -> Self {
        working.results.iter().map(|result| result.expr.to_ascii()).collect()
    }
}

/// Whatever is not arithmetic on whole numbers is left out.
impl From<Vec<String>> for Working {
    fn from(stored: Vec<String>) -> Self {
        let mut working = Self::default();
        for result in stored.iter().filter_map(|printed| Remembered::read(printed)) {
            working.remember(result);
        }
        working
    }
}

/// What a message comes to if it holds nothing but true steps, each with its result.
pub(super) enum TrueSteps {
    /// There is more to do, with these results. The likeliest meaning is the last.
    Unfinished(Vec<Remembered>),
    /// They have spent every card, and missed the target.
    Missed(Verdict),
}

/// `None` unless every statement is a true step with its result, such as `9-5=4`.
pub(super) fn true_steps(statements: &[Statement], problem: Problem) -> Option<TrueSteps> {
    let has_result = |step: &Statement| step.sides_in_working().len() > 1;
    if statements.is_empty() || !statements.iter().all(has_result) {
        return None;
    }
    let (mut results, mut missed) = (Vec::<Remembered>::new(), None);
    steps::for_each_pass(&statements.iter(), Purpose::Win, problem, |pool| {
        if pool.is_finished() {
            missed.get_or_insert_with(|| pool.verdict());
            return false;
        }
        for result in pool.results.into_iter().rev().filter_map(|part| Remembered::new(part.expr)) {
            problem.budget.spend(result.cards.len() * price::CARD);
            // `-3 = -3` has done nothing with its card.
            if result.cards.len() > 1 && !results.iter().any(|other| other.is_like(&result)) {
                results.push(result);
            }
        }
        results.len() >= MOST_FROM_ONE_MESSAGE
    });
    results.truncate(MOST_FROM_ONE_MESSAGE);
    results.reverse();
    if results.is_empty() {
        missed.map(TrueSteps::Missed)
    } else {
        Some(TrueSteps::Unfinished(results))
    }
}
