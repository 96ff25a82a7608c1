//! Finds the solution that a person would most likely find, so that hints can lead to it.
//!
//! For up to four cards, [`likeliest_walk`] compares every path through the maze. Larger hands have
//! too many, so [`likeliest_of`] compares only some given solutions.

use std::ops::Range;

use super::features::Features;
use super::leftovers::{Join, Leftovers, MOST_CARDS};
use super::maze::{Destination, Maze};
use super::model::chance_of_taking;
use super::weights::MODEL;
use crate::solver::fraction::Fraction;
use crate::{Expr, Hand, Target};

/// How many of the given solutions are compared. It bounds the time that a hint takes.
const MOST_COMPARED: usize = 30;

/// How likely a person is to go some way. A way in whole numbers beats any with a fraction, so that
/// a hint can say that a fraction is needed. Fields compare in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Likelihood {
    is_whole: bool,
    chance: f32,
}

impl Likelihood {
    const CERTAIN: Self = Self { is_whole: true, chance: 1.0 };

    fn with(self, join: Join, chance: f32) -> Self {
        let is_whole = self.is_whole && join.result.is_whole();
        Self { is_whole, chance: self.chance * chance }
    }
}

/// The likeliest of all walks that make the target. `None` if there is none, or for more than four
/// cards.
pub fn likeliest_walk(hand: &Hand, target: Target) -> Option<Expr> {
    let maze = Maze::of(hand, target)?;
    // For each fork, the best way on from it. Its joins are in reverse order.
    let mut best: Vec<(Likelihood, Vec<Join>)> = Vec::new();
    for (fork, odds) in maze.forks.iter().zip(MODEL.odds(&maze)) {
        let total = odds.pulls.iter().sum();
        let ways = fork.branches.iter().zip(odds.pulls).filter_map(|(branch, pull)| {
            let (likelihood, later) = match branch.leads_to {
                Destination::Target => (Likelihood::CERTAIN, &[][..]),
                Destination::Fork(next) => (best[next].0, &best[next].1[..]),
                Destination::DeadEnd => return None,
            };
            let chance = chance_of_taking(pull, total, fork.values);
            Some((likelihood.with(branch.join, chance), [later, &[branch.join]].concat()))
        });
        best.push(likeliest(ways)?);
    }
    let (_, joins) = best.pop()?;
    write_out(hand, joins.into_iter().rev())
}

/// The likeliest of these solutions, each taken as it is written.
pub fn likeliest_of(hand: &Hand, target: Target, solutions: &[Expr]) -> Option<Expr> {
    let cards = Leftovers::of(hand.values()).filter(|_| !solutions.is_empty())?;
    let target = target.get().into();
    // Every solution starts from the same cards, which have by far the most joins.
    let first_total = total_pull(&cards, target);
    let rated = (solutions.iter().take(MOST_COMPARED))
        .filter_map(|solution| Some((follow(solution, cards, first_total, target)?, solution)));
    Some(likeliest(rated)?.1.clone())
}

/// How strongly a join draws a player who has these values. `None` if they lack one for it.
pub fn pull_of(join: Join, leftovers: &Leftovers, target: i64) -> Option<f32> {
    let features = Features::of(join, &leftovers.untouched_by(join)?, target);
    Some(MODEL.pull(&features, leftovers.values().len()))
}

/// Walks through a solution, always by the most appealing of its joins that can be done. `None` if
/// it does not solve the hand, or passes through a negative number.
fn follow(solution: &Expr, cards: Leftovers, first_total: f32, target: i64) -> Option<Likelihood> {
    if solution.cards().len() != cards.values().len() {
        return None;
    }
    let mut plan = Vec::new();
    let made = plan_joins(solution, &mut plan)?;
    let (mut leftovers, mut likelihood) = (cards, Likelihood::CERTAIN);
    let mut done = [false; MOST_CARDS];
    for turn in 0..plan.len() {
        let is_ready = |&place: &usize| !done[place] && plan[place].after.clone().all(|p| done[p]);
        let (pull, place) = ((0..plan.len()).filter(is_ready))
            .filter_map(|place| Some((pull_of(plan[place].join, &leftovers, target)?, place)))
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        let (join, values) = (plan[place].join, leftovers.values().len());
        let total = match (turn, values) {
            (_, 2) => pull,
            (0, _) => first_total,
            _ => total_pull(&leftovers, target),
        };
        // Adding 0 or multiplying by 1 can go anywhere, so it does not lower the chance.
        let chance =
            if only_uses_up_a_value(join) { 1.0 } else { chance_of_taking(pull, total, values) };
        likelihood = likelihood.with(join, chance);
        leftovers = leftovers.untouched_by(join)?.with(join.result);
        done[place] = true;
    }
    (made.equals(target)).then_some(likelihood)
}

/// Whether the join only uses up a value, as `24 × 1`, `24 + 0` and `8 × 0` do.
fn only_uses_up_a_value(join: Join) -> bool {
    let sides = [join.left, join.right];
    sides.contains(&join.result) && sides.iter().any(|&side| side <= Fraction::ONE)
}

fn total_pull(leftovers: &Leftovers, target: i64) -> f32 {
    let mut total = 0.0;
    leftovers.for_each_join(|join, rest| {
        total += MODEL.pull(&Features::of(join, rest, target), leftovers.values().len());
    });
    total
}

/// Of equally good ways, the first.
fn likeliest<T>(ways: impl Iterator<Item = (Likelihood, T)>) -> Option<(Likelihood, T)> {
    ways.reduce(|best, way| if way.0 > best.0 { way } else { best })
}

/// One of the joins of a solution.
struct PlannedJoin {
    join: Join,
    /// The places in the plan of the joins that make its two sides.
    after: Range<usize>,
}

/// Adds the expression's joins to the plan, inner ones first, and gives its value.
fn plan_joins(expr: &Expr, plan: &mut Vec<PlannedJoin>) -> Option<Fraction> {
    match expr {
        Expr::Number(card) => (*card <= Hand::MAX_VALUE).then(|| Fraction::whole(*card)),
        Expr::Neg(_) => None,
        Expr::Binary(op, left, right) => {
            let start = plan.len();
            let join = Join::new(plan_joins(left, plan)?, *op, plan_joins(right, plan)?)?;
            plan.push(PlannedJoin { join, after: start..plan.len() });
            Some(join.result)
        }
    }
}

/// The first join in working out an expression.
pub fn first_join(expr: &Expr) -> Option<Join> {
    let mut plan = Vec::new();
    plan_joins(expr, &mut plan)?;
    plan.first().map(|planned| planned.join)
}

/// The expression that the joins build from the cards.
fn write_out(hand: &Hand, joins: impl Iterator<Item = Join>) -> Option<Expr> {
    let mut pieces: Vec<(Fraction, Expr)> =
        hand.values().iter().map(|&card| (Fraction::whole(card), Expr::Number(card))).collect();
    for join in joins {
        // Of two equal values, a person goes on with the one that they have just made.
        let mut take = |wanted| {
            let place = pieces.iter().rposition(|(value, _)| *value == wanted)?;
            Some(pieces.remove(place).1)
        };
        let joined = Expr::binary(join.op, take(join.left)?, take(join.right)?);
        pieces.push((join.result, joined));
    }
    pieces.pop().map(|(_, whole)| whole)
}
