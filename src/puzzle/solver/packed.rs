//! A solution that stays packed in a [`Tree`] until it is needed.
//!
//! A large hand can have a million solutions. Keeping them packed, and printing them directly,
//! saves allocating an [`Expr`] for each.

use super::tree::Tree;
use crate::puzzle::expr::{Notation, push_number};
use crate::{Expr, LargeHand};

#[derive(Clone, Copy)]
pub(crate) struct PackedSolution {
    pub(super) tree: Tree,
    pub(super) sorted_hand: LargeHand,
}

impl PackedSolution {
    pub(crate) fn to_expr(self) -> Expr {
        self.tree.to_expr(self.sorted_hand.values())
    }

    /// Appends the same text that [`Expr::to_ascii`] gives. Building the `Expr` first would add a
    /// tenth to the time that it takes to solve a hand.
    pub(crate) fn push_ascii(&self, text: &mut String) {
        print(self.tree, self.sorted_hand.values(), false, text);
    }
}

fn print(tree: Tree, cards: &[u32], bracketed: bool, text: &mut String) {
    let Some((left, op, right)) = tree.split() else {
        return push_number(tree.card_value(cards), text);
    };
    if bracketed {
        text.push('(');
    }
    print(left, cards, !op.is_additive() && left.is_sum(), text);
    text.push(op.sign(Notation::Ascii));
    print(right, cards, right.last_op().is_some_and(|inner| op.brackets_right(inner)), text);
    if bracketed {
        text.push(')');
    }
}

#[cfg(test)]
mod tests {
    use crate::solver::Method;

    #[test]
    fn it_prints_as_its_expression_does() {
        for (hand, target) in [("0 1 3 10 12", "0"), ("2 3 4 6 8", "24"), ("5 200 1000 1000", "2")]
        {
            let solutions =
                Method::Subsets.solve_packed(&hand.parse().unwrap(), target.parse().unwrap());
            let solutions: Vec<_> = solutions.unwrap().collect();
            assert!(!solutions.is_empty());
            for solution in solutions {
                let mut text = String::new();
                solution.push_ascii(&mut text);
                assert_eq!(text, solution.to_expr().to_ascii());
            }
        }
    }
}
