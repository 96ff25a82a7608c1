//! Tells the cards that make the target from those that are only used up.
//!
//! In `3 × 8 + 5 − 5` the core is `3 × 8`, and the fives are spare.

use crate::{Expr, Op, Value};

/// A solution, taken apart.
pub struct Pruned {
    /// What makes the target.
    pub core: Expr,
    /// The other cards, as a 0 to add or a 1 to multiply by.
    pub spare: Expr,
}

impl Pruned {
    /// `None` if no card is spare.
    pub fn of(solution: &Expr) -> Option<Self> {
        let mut spares = Vec::new();
        let core = core_of(solution, &mut spares);
        // Any product of zeros and ones is 0 or 1 itself.
        let spare = spares.into_iter().reduce(|all, next| Expr::binary(Op::Mul, all, next))?;
        Some(Self { core, spare })
    }

    pub fn spare_is_one(&self) -> bool {
        self.spare.value() == Some(Value::ONE)
    }

    /// The solution with its core first, as a person would tell it.
    pub fn into_solution(self) -> Expr {
        let op = if self.spare_is_one() { Op::Mul } else { Op::Add };
        Expr::binary(op, self.core, self.spare)
    }
}

/// One of the things that a sum adds up, or a product multiplies.
#[derive(Clone, Copy)]
struct ChainTerm<'a> {
    expr: &'a Expr,
    value: Value,
    /// Subtracted, or divided by.
    inverted: bool,
}

/// The expression without its spare parts, which are added to `spares`.
fn core_of(expr: &Expr, spares: &mut Vec<Expr>) -> Expr {
    let Expr::Binary(op, left, right) = expr else {
        return expr.clone();
    };
    if let Some((core, spare)) = split_off_spare(expr, op.is_additive()) {
        spares.push(spare);
        return core_of(&core, spares);
    }
    Expr::binary(*op, core_of(left, spares), core_of(right, spares))
}

/// Splits a sum or product into a core and the largest group of terms that changes nothing.
fn split_off_spare(expr: &Expr, is_sum: bool) -> Option<(Expr, Expr)> {
    let mut all = Vec::new();
    collect(expr, is_sum, false, &mut all)?;
    let neutral = if is_sum { Value::ZERO } else { Value::ONE };
    // Each bit of a choice says whether one term is spare. Some must be, but not all.
    let mut choices: Vec<u32> = (1..(1 << all.len()) - 1).collect();
    choices.sort_by_key(|choice| choice.count_zeros());
    choices.into_iter().find_map(|choice| {
        let pick = |spare: bool| {
            let places = (0..all.len()).filter(move |place| (choice >> place & 1 == 1) == spare);
            places.map(|place| all[place])
        };
        let made = pick(true).try_fold(neutral, |so_far, next| {
            op_of(is_sum, next.inverted).apply(so_far, next.value)
        });
        // The core can't begin by subtracting or dividing.
        if made != Some(neutral) || pick(false).all(|kept| kept.inverted) {
            return None;
        }
        Some((rebuild(pick(false).collect(), is_sum)?, rebuild(pick(true).collect(), is_sum)?))
    })
}

/// Adds the terms of a sum, or the factors of a product, to `all`.
fn collect<'a>(
    expr: &'a Expr,
    is_sum: bool,
    inverted: bool,
    all: &mut Vec<ChainTerm<'a>>,
) -> Option<()> {
    if let Expr::Binary(op, left, right) = expr
        && op.is_additive() == is_sum
    {
        collect(left, is_sum, inverted, all)?;
        collect(right, is_sum, inverted != matches!(op, Op::Sub | Op::Div), all)?;
    } else {
        all.push(ChainTerm { expr, value: expr.value()?, inverted });
    }
    Some(())
}

/// Joins terms into one expression. It adds or multiplies first, so that no new negative number or
/// fraction comes up on the way.
fn rebuild(mut terms: Vec<ChainTerm>, is_sum: bool) -> Option<Expr> {
    terms.sort_by_key(|term| term.inverted);
    let (first, others) = terms.split_first()?;
    // If even the first is inverted they all are, and a 0 or a 1 is its own inverse.
    Some(others.iter().fold(first.expr.clone(), |so_far, next| {
        Expr::binary(op_of(is_sum, next.inverted != first.inverted), so_far, next.expr.clone())
    }))
}

fn op_of(is_sum: bool, inverted: bool) -> Op {
    match (is_sum, inverted) {
        (true, false) => Op::Add,
        (true, true) => Op::Sub,
        (false, false) => Op::Mul,
        (false, true) => Op::Div,
    }
}
