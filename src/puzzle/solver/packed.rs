//! A solution that is not yet an [`Expr`], for when there are very many to print.

use super::tree::{Tree, TreeSymbol};
use crate::{Expr, LargeHand, Op};

#[derive(Clone, Copy)]
pub(crate) struct PackedSolution {
    pub(super) tree: Tree,
    pub(super) sorted_hand: LargeHand,
}

impl PackedSolution {
    pub(crate) fn to_expr(self) -> Expr {
        self.tree.to_expr(self.sorted_hand.values())
    }

    /// Adds what [`Expr::to_ascii`] gives to `text`. Building the `Expr` first would take a tenth
    /// of the time that it takes to solve a hand.
    pub(crate) fn push_ascii(&self, text: &mut String) {
        let mut line = BackwardLine { tree: self.tree, bytes: [0; _], start: LONGEST_LINE };
        line.print_last(self.sorted_hand.values(), false);
        text.push_str(str::from_utf8(&line.bytes[line.start..]).expect("it is all ASCII"));
    }
}

/// Each card brings at most four digits, an operation and two brackets.
const LONGEST_LINE: usize = 7 * LargeHand::MAX_CARDS;

/// Text that is written from right to left, which is the order that a tree gives up its symbols.
struct BackwardLine {
    /// What is still to be printed.
    tree: Tree,
    bytes: [u8; LONGEST_LINE],
    start: usize,
}

impl BackwardLine {
    /// Takes one whole expression off the end of the tree.
    fn print_last(&mut self, cards: &[u32], bracketed: bool) {
        let op = match self.tree.pop_symbol(cards) {
            TreeSymbol::Card(card) => return self.print_number(card),
            TreeSymbol::Op(op) => op,
        };
        let (sign, right_is_bracketed) = match op {
            Op::Add => (b'+', false),
            Op::Sub => (b'-', self.tree.is_sum()),
            Op::Mul => (b'*', self.tree.is_sum()),
            Op::Div => (b'/', !self.tree.is_card()),
        };
        if bracketed {
            self.print(b')');
        }
        self.print_last(cards, right_is_bracketed);
        self.print(sign);
        self.print_last(cards, !op.is_additive() && self.tree.is_sum());
        if bracketed {
            self.print(b'(');
        }
    }

    fn print_number(&mut self, number: u32) {
        self.print(b'0' + (number % 10) as u8);
        if number >= 10 {
            self.print_number(number / 10);
        }
    }

    fn print(&mut self, byte: u8) {
        self.start -= 1;
        self.bytes[self.start] = byte;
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
