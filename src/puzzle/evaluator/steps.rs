//! Follows working step by step, and rebuilds it as one expression over the cards.
//!
//! An answer in one piece is working with a single step.

use super::Problem;
use super::budget::price;
use super::choices::Choices;
use super::node::{Node, Written};
use super::pool::{Pile, Pool};
use super::statement::Statement;
use super::verdict::{Miss, Verdict};
use crate::Expr;
use crate::puzzle::expr::print_value;

/// What the steps are followed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// A reading is dropped at its first fault.
    Win,
    /// A reading is followed to its end, to name all that is wrong with it.
    Reason,
}

/// The kindest verdict that any reading of the steps earns, as far as the budget goes.
pub(super) fn follow<'a>(
    steps: &(impl Iterator<Item = &'a Statement> + Clone),
    aim: Aim,
    problem: Problem,
) -> Verdict {
    let mut best = Verdict::Chat;
    read_each_way(steps, aim, problem, |pool| {
        best = std::mem::replace(&mut best, Verdict::Chat).or_kinder(pool.verdict());
        best.is_correct()
    });
    best
}

/// Shows `is_enough` the table at the end of each reading, until it says so.
pub(super) fn read_each_way<'a>(
    steps: &(impl Iterator<Item = &'a Statement> + Clone),
    aim: Aim,
    problem: Problem,
    mut is_enough: impl FnMut(Pool) -> bool,
) {
    let mut choices = Choices::default();
    let counts_results = steps.clone().any(|step| step.carried > 1);
    while problem.budget.spend(problem.cards.len() * price::CARD).is_some() {
        let mut pool = Pool::new(problem, &mut choices);
        pool.counts_results = counts_results;
        let is_read = steps
            .clone()
            .all(|step| pool.work(step).is_some() && (aim == Aim::Reason || !pool.has_fault()));
        if (is_read && !problem.budget.is_used_up() && is_enough(pool)) || !choices.backtrack() {
            return;
        }
    }
}

/// The expression that `side` is, if it is a right answer by itself.
pub(super) fn over_cards(side: &Node, problem: Problem) -> Option<Expr> {
    problem.budget.spend(side.size * (price::NODE + price::CARD))?;
    let mut choices = Choices::default();
    let mut pool = Pool::new(problem, &mut choices);
    let pile = pool.take(side);
    pool.results.push(pile);
    pool.verdict().into_answer()
}

impl Pool<'_> {
    /// Does one statement, or gives `None` if it cannot be read here.
    fn work(&mut self, statement: &Statement) -> Option<()> {
        self.problem.budget.spend(price::STATEMENT + statement.size() * price::NODE)?;
        let continued =
            statement.continued.as_deref().filter(|_| self.may_carry(statement.carried));
        let sides = match (statement.alone.as_deref(), continued) {
            (Ok(alone), Some(_)) if self.goes_likelier_way() => alone,
            (_, Some(continued)) => {
                self.carry(statement.carried)?;
                continued
            }
            (alone, None) => alone.ok()?,
        };
        let mut sides: Vec<&Node> = sides.iter().collect();
        if let [first, second, ..] = sides[..]
            && self.is_result_first(first, second)
        {
            sides.swap(0, 1);
        }
        self.steps_done += 1;
        let mut total = self.take(sides.first()?);
        for pair in sides.windows(2) {
            total = self.cross_equals_sign(total, pair[0], pair[1]);
        }
        self.results.push(total);
        Some(())
    }

    /// Whether a statement is written like `3 = 1 + 2`.
    fn is_result_first(&mut self, first: &Node, second: &Node) -> bool {
        first.is_single || (first.is_result && !second.is_single && !self.goes_likelier_way())
    }

    /// After `=` comes a result, the same thing simplified, or more work on a running total.
    fn cross_equals_sign(&mut self, total: Pile, previous: &Node, side: &Node) -> Pile {
        let is_equal = total.value.is_some() && side.value == total.value;
        let starts_with_total = side.first_operand().value == total.value;
        if total.value.is_some_and(|value| side.works_on(value))
            && (starts_with_total || self.goes_likelier_way())
        {
            // `4×6×1 = 24×1` simplifies, but `4×6 = 24×1` spends another card.
            let may_simplify =
                is_equal && (side.is_result || side.numbers().len() < previous.numbers().len());
            if may_simplify && !self.goes_likelier_way() { total } else { self.run_on(total, side) }
        } else if is_equal {
            total
        } else if side.is_single || self.goes_likelier_way() {
            self.claim(total, side)
        } else {
            // A running total with a slip in it: `1+2 = 4+3`.
            let total = self.claim(total, side.first_operand());
            self.run_on(total, side)
        }
    }

    fn run_on(&mut self, total: Pile, side: &Node) -> Pile {
        self.results.push(total);
        self.steps_done += 1;
        self.take(side)
    }

    /// Notes that `pile` is falsely said to equal `claim`, and goes on as if it did.
    fn claim(&mut self, pile: Pile, claim: &Node) -> Pile {
        let value = claim.value;
        if self.first_false_step.is_none() && pile.value != value {
            let claim = match (&claim.written, value) {
                (Written::Number(number), _) => number.to_string(),
                (_, Some(value)) => print_value(value),
                (_, None) => "that".into(),
            };
            let (step, expr) = (self.steps_done, pile.expr.clone());
            self.first_false_step = Some(Miss::FalseStep { step, expr, claim });
        }
        Pile { value, ..pile }
    }
}
