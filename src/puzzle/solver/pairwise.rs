//! The classic recursive search: replace any two values by one, and solve the smaller hand.
//!
//! From `1 2 3 4`, joining 1 and 2 by `+` leaves `3 3 4`, and so on until one value is left. It is
//! slow but plainly right, so the tests check the fast search against it.

use crate::{Expr, Op, Target, Value};

/// A value and how it was made. It borrows its sides from the callers up the stack, so no
/// expression is built until one makes the target.
#[derive(Clone, Copy)]
struct Operand<'a> {
    value: Value,
    recipe: Recipe<'a>,
}

#[derive(Clone, Copy)]
enum Recipe<'a> {
    Card(u32),
    Operation(Op, &'a Operand<'a>, &'a Operand<'a>),
}

impl Operand<'_> {
    fn to_expr(self) -> Expr {
        match self.recipe {
            Recipe::Card(card) => Expr::Number(card),
            Recipe::Operation(op, left, right) => Expr::binary(op, left.to_expr(), right.to_expr()),
        }
    }
}

/// Calls `found` with every expression over `cards` that makes the target.
pub(super) fn search(cards: &[u32], target: Target, mut found: impl FnMut(&Expr)) {
    let whole = |number: u32| Value::from_integer(number.into());
    let parts: Vec<Operand> = cards
        .iter()
        .map(|&card| Operand { value: whole(card), recipe: Recipe::Card(card) })
        .collect();
    reduce(&parts, whole(target.get()), &mut found);
}

fn reduce(parts: &[Operand], target: Value, found: &mut impl FnMut(&Expr)) {
    if let [last] = parts
        && last.value == target
    {
        found(&last.to_expr());
    }
    for (i, left) in parts.iter().enumerate() {
        for (j, right) in parts.iter().enumerate().filter(|&(j, _)| j != i) {
            let others = (0..parts.len()).filter(|&k| k != i && k != j);
            let mut smaller: Vec<Operand> = others.map(|k| parts[k]).collect();
            for op in Op::ALL {
                // One order is enough for a sum or a product. With equal sides both are normal forms.
                if op.commutes() && left.value < right.value {
                    continue;
                }
                if let Some(value) = op.apply(left.value, right.value) {
                    smaller.push(Operand { value, recipe: Recipe::Operation(op, left, right) });
                    reduce(&smaller, target, found);
                    smaller.pop();
                }
            }
        }
    }
}
