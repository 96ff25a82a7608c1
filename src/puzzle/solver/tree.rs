//! An expression over a hand, packed into one integer so that it is free to copy and compare.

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
    pub fn last_op(self) -> Option<Op> {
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

    /// The value of a tree that is a lone card.
    pub fn card_value(self, cards: &[u32]) -> u32 {
        cards[(self.0 & SYMBOL_MASK) as usize - 1]
    }

    /// Undoes [`Self::join`]. `None` for a lone card.
    #[inline]
    pub fn split(self) -> Option<(Self, Op, Self)> {
        let op = self.last_op()?;
        let sides = self.0 >> SYMBOL_BITS;
        // The right side is the shortest run of last symbols with more cards than operations.
        let (mut right_bits, mut cards_needed) = (0, 1);
        while cards_needed > 0 {
            cards_needed += if Self(sides >> right_bits).is_card() { -1 } else { 1 };
            right_bits += SYMBOL_BITS;
        }
        Some((Self(sides >> right_bits), op, Self(sides & ((1 << right_bits) - 1))))
    }

    pub fn to_expr(self, cards: &[u32]) -> Expr {
        self.fold(cards, &Expr::Number, &mut Expr::binary)
    }

    /// Turns each card into a `T` with `card`, and combines those with `join` at each operation.
    pub fn fold<T>(
        self,
        cards: &[u32],
        card: &impl Fn(u32) -> T,
        join: &mut impl FnMut(Op, T, T) -> T,
    ) -> T {
        let Some((left, op, right)) = self.split() else { return card(self.card_value(cards)) };
        let (left, right) = (left.fold(cards, card, join), right.fold(cards, card, join));
        join(op, left, right)
    }
}
