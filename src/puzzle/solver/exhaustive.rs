//! The plainest method: every order of the cards, every bracketing, every choice of operations.

use crate::{Expr, Op, Target, Value};

/// Calls `found` with every expression over `cards` that makes the target.
pub(super) fn search(cards: &[u32], target: Target, mut found: impl FnMut(&Expr)) {
    let target = Value::from_integer(target.get().into());
    for order in orders(cards) {
        for_each_expression(&order, &mut |expr| {
            if expr.value() == Some(target) {
                found(expr);
            }
        });
    }
}

fn orders(cards: &[u32]) -> Vec<Vec<u32>> {
    let Some((&card, others)) = cards.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for order in orders(others) {
        for place in 0..=order.len() {
            all.push([&order[..place], &[card], &order[place..]].concat());
        }
    }
    all
}

/// Visits every expression that has these cards in this order.
fn for_each_expression(cards: &[u32], visit: &mut dyn FnMut(&Expr)) {
    if let [card] = cards {
        visit(&Expr::Number(*card));
    }
    for cut in 1..cards.len() {
        for_each_expression(&cards[..cut], &mut |left| {
            for_each_expression(&cards[cut..], &mut |right| {
                for op in Op::ALL {
                    visit(&Expr::binary(op, left.clone(), right.clone()));
                }
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_cards_give_7680_different_expressions() {
        let mut all = std::collections::HashSet::new();
        for order in orders(&[1, 2, 3, 4]) {
            for_each_expression(&order, &mut |expr| assert!(all.insert(expr.clone())));
        }
        assert_eq!(all.len(), 7680);
    }
}
