//! The pieces that a message is cut into.

use super::number::Number;
use crate::Op;

/// How to take the few marks that honestly have two meanings. A message is tried both ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// `- ` opens a list item, `24: ` is a label, `a` is an article and `3,4` is two numbers.
    Casual,
    /// They are a minus, a division, an ace and a decimal.
    Literal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Number(Number),
    Op(Op),
    Open,
    Close,
    Equals,
    Forbidden(Forbidden),
    /// What may stand between two steps: a comma, a new line, an arrow, "then", an emoji.
    Break,
    /// Any other word, which makes the message a sentence.
    Prose,
    /// A run of asterisks, until `emphasis` has settled it.
    Stars(usize),
    /// `:`, `x` or "over", until `punctuation` has seen whether it has anything to work on.
    MaybeOp(Op),
    /// A run of `!`, until `punctuation` has settled it.
    Exclamation,
}

/// Mathematics that the game leaves out. It is read so that it cannot pass for prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forbidden {
    Power,
    Root,
    Factorial,
    FloorDivision,
    Percent,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub kind: Symbol,
    pub text: &'a str,
    /// Whether white space, or the start of the message, comes before it.
    pub spaced: bool,
}

impl Token<'_> {
    /// Stands in for the neighbour that the first and the last token lack.
    pub const EDGE: Token<'static> = Token { kind: Symbol::Break, text: "", spaced: true };

    pub fn number(self) -> Option<Number> {
        match self.kind {
            Symbol::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it is written in letters, as `K`, "four" and "plus" are.
    pub fn is_spelled_out(self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    /// Whether it is prose, and longer than the name of an unknown such as `y`.
    pub fn is_wordy(self) -> bool {
        self.kind == Symbol::Prose && self.text.len() > 1
    }

    pub fn is_arithmetic(self) -> bool {
        !matches!(self.kind, Symbol::Break | Symbol::Prose)
    }

    pub fn starts_operand(self) -> bool {
        matches!(self.kind, Symbol::Number(_) | Symbol::Open)
    }

    pub fn ends_operand(self) -> bool {
        matches!(self.kind, Symbol::Number(_) | Symbol::Close)
    }
}

/// The token before the one at `index`.
pub(super) fn before<'a>(tokens: &[Token<'a>], index: usize) -> Token<'a> {
    index.checked_sub(1).map_or(Token::EDGE, |previous| tokens[previous])
}

/// The token after the one at `index`.
pub(super) fn after<'a>(tokens: &[Token<'a>], index: usize) -> Token<'a> {
    tokens.get(index + 1).copied().unwrap_or(Token::EDGE)
}
