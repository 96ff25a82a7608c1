//! The classic recursion: replace any two values by one, and solve the smaller hand.

use crate::{Expr, Op, Target, Value};

/// A value and how it was made. It borrows its sides from the callers up the stack, so no
/// expression is built until one makes the target.
#[derive(Clone, Copy)]
struct Part<'a> {
    value: Value,
    origin: Origin<'a>,
}

#[derive(Clone, Copy)]
enum Origin<'a> {
    Card(u32),
    Step(Op, &'a Part<'a>, &'a Part<'a>),
}

impl Part<'_> {
    fn to_expr(self) -> Expr {
        match self.origin {
            Origin::Card(card) => Expr::Number(card),
            Origin::Step(op, left, right) => Expr::binary(op, left.to_expr(), right.to_expr()),
        }
    }
}

/// Calls `found` with every expression over `cards` that makes the target.
pub(super) fn search(cards: &[u32], target: Target, mut found: impl FnMut(&Expr)) {
    let whole = |number: u32| Value::from_integer(number.into());
    let parts: Vec<Part> =
        cards.iter().map(|&card| Part { value: whole(card), origin: Origin::Card(card) }).collect();
    reduce(&parts, whole(target.get()), &mut found);
}

fn reduce(parts: &[Part], target: Value, found: &mut impl FnMut(&Expr)) {
    if let [last] = parts
        && last.value == target
    {
        found(&last.to_expr());
    }
    for (i, left) in parts.iter().enumerate() {
        for (j, right) in parts.iter().enumerate().filter(|&(j, _)| j != i) {
            let others = (0..parts.len()).filter(|&k| k != i && k != j);
            let mut smaller: Vec<Part> = others.map(|k| parts[k]).collect();
            for op in Op::ALL {
                // One order is enough for a sum or a product. With equal sides both are normal forms.
                if op.commutes() && left.value < right.value {
                    continue;
                }
                if let Some(value) = op.apply(left.value, right.value) {
                    smaller.push(Part { value, origin: Origin::Step(op, left, right) });
                    reduce(&smaller, target, found);
                    smaller.pop();
                }
            }
        }
    }
}
