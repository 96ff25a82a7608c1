//! An expression over a hand, packed into one integer so that it is free to copy and compare.

use super::fraction::Fraction;
use crate::{Expr, Op};

/// Postfix notation with four bits a symbol: `8 ÷ (3 − 1)` is `8 3 1 − ÷`, and the last symbol is
/// in the lowest bits. A card is its place in the sorted hand, counted from 1. Eight cards take
/// 60 bits.
///
/// Of two trees over one hand, the greater has its high cards earlier, and `+` and `×` before `−`
/// and `÷`, which is how people like to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tree(u64);

const SYMBOL_BITS: u32 = 4;
const SYMBOL_MASK: u64 = (1 << SYMBOL_BITS) - 1;
const DIV: u64 = 12;
const SUB: u64 = 13;
const ADD: u64 = 14;
const MUL: u64 = 15;

pub(super) enum TreeSymbol {
    Card(u32),
    Op(Op),
}

/// One operation of a tree, with its left side and its result worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operation {
    pub left: Fraction,
    pub op: Op,
    pub result: Fraction,
}

impl Tree {
    pub fn card(place: usize) -> Self {
        Self(place as u64 + 1)
    }

    pub fn join(self, op: Op, right: Self) -> Self {
        let symbol = match op {
            Op::Add => ADD,
            Op::Sub => SUB,
            Op::Mul => MUL,
            Op::Div => DIV,
        };
        let right_bits = (right.0.ilog2() / SYMBOL_BITS + 1) * SYMBOL_BITS;
        Self((self.0 << right_bits | right.0) << SYMBOL_BITS | symbol)
    }

    /// The operation that is done last, or `None` for a lone card.
    fn last_op(self) -> Option<Op> {
        let symbol = self.0 & SYMBOL_MASK;
        (symbol >= DIV).then(|| [Op::Div, Op::Sub, Op::Add, Op::Mul][(symbol % 4) as usize])
    }

    pub fn is_card(self) -> bool {
        self.last_op().is_none()
    }

    /// Whether the last operation is `+` or `−`.
    pub fn is_sum(self) -> bool {
        matches!(self.0 & SYMBOL_MASK, ADD | SUB)
    }

    /// Takes off the last symbol. After an operation comes its right side, and then its left.
    pub fn pop_symbol(&mut self, cards: &[u32]) -> TreeSymbol {
        let (op, symbol) = (self.last_op(), (self.0 & SYMBOL_MASK) as usize);
        self.0 >>= SYMBOL_BITS;
        op.map_or_else(|| TreeSymbol::Card(cards[symbol - 1]), TreeSymbol::Op)
    }

    pub fn to_expr(self, cards: &[u32]) -> Expr {
        self.fold(cards, Expr::Number, Expr::binary)
    }

    /// Works out something of the whole from the same of its parts, starting at the cards.
    pub fn fold<T>(
        mut self,
        cards: &[u32],
        card: impl Fn(u32) -> T,
        mut join: impl FnMut(Op, T, T) -> T,
    ) -> T {
        self.pop(cards, &card, &mut join)
    }

    /// Visits every step after the steps of its sides.
    pub fn for_each_step(self, cards: &[u32], mut visit: impl FnMut(Operation)) {
        self.fold(cards, Fraction::whole, |op, left, right| {
            let result =
                left.apply(op, right).expect("a tree is built from steps that have values");
            visit(Operation { left, op, result });
            result
        });
    }

    /// Takes one whole expression off the end, and folds it from the cards up.
    fn pop<T>(
        &mut self,
        cards: &[u32],
        card: &impl Fn(u32) -> T,
        join: &mut impl FnMut(Op, T, T) -> T,
    ) -> T {
        let op = match self.pop_symbol(cards) {
            TreeSymbol::Card(value) => return card(value),
            TreeSymbol::Op(op) => op,
        };
        let right = self.pop(cards, card, join);
        let left = self.pop(cards, card, join);
        join(op, left, right)
    }
}
