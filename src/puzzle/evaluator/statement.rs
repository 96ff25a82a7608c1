//! Finds the stretches of arithmetic among the tokens of a message.

use super::budget::{Budget, price};
use super::malformed::Malformed;
use super::node::Node;
use super::parser;
use super::token::{Symbol, Token};

/// The most characters of arithmetic in one message. The words around it do not count.
pub(crate) const MAX_LENGTH: usize = 500;

/// An expression, or several joined by `=`. It may be a whole answer or one step of it.
pub(super) struct Statement {
    /// Its sides when it is read by itself.
    pub alone: Result<Vec<Node>, Malformed>,
    /// Its sides when it carries on from the statement before. `−3` can be read both ways.
    pub continued: Option<Vec<Node>>,
    /// Whether words part it from the statement before.
    pub follows_prose: bool,
}

impl Statement {
    /// Its sides when it is read by itself, or none if it cannot be.
    pub fn sides(&self) -> &[Node] {
        self.alone.as_deref().unwrap_or_default()
    }

    /// How many nodes it has.
    pub fn size(&self) -> usize {
        self.continued.as_deref().unwrap_or(self.sides()).iter().map(|side| side.size).sum()
    }
}

/// The statements of a message, or `None` if they are too long. Numbers that nothing is done with are
/// left out.
pub(super) fn gather(tokens: &[Token], budget: &Budget) -> Option<Vec<Statement>> {
    let mut statements = Vec::new();
    let mut length = 0;
    let mut follows_prose = false;
    for stretch in tokens.chunk_by(|left, right| left.is_arithmetic() == right.is_arithmetic()) {
        if !stretch[0].is_arithmetic() {
            follows_prose |= stretch.iter().any(|token| token.kind == Symbol::Prose);
        } else if has_operation(stretch) {
            length += written_length(stretch);
            if length > MAX_LENGTH
                || budget.spend(price::STATEMENT + stretch.len() * price::PARSING).is_none()
            {
                return None;
            }
            let may_continue = matches!(stretch[0].kind, Symbol::Op(_)) && !statements.is_empty();
            let continued =
                may_continue.then(|| parser::parse_continuation(stretch, budget).ok()).flatten();
            statements.push(Statement {
                alone: parser::parse(stretch, budget),
                continued,
                follows_prose,
            });
            follows_prose = false;
        }
    }
    (!budget.is_used_up()).then_some(statements)
}

/// Whether there is a number, and a sign or an implied multiplication.
fn has_operation(stretch: &[Token]) -> bool {
    let is_sign = |token: &Token| matches!(token.kind, Symbol::Op(_) | Symbol::Forbidden(_));
    let implies = |pair: &[Token]| {
        let has_bracket = pair[0].kind == Symbol::Close || pair[1].kind == Symbol::Open;
        pair[0].ends_operand() && pair[1].starts_operand() && has_bracket
    };
    stretch.iter().any(|token| token.number().is_some())
        && (stretch.iter().any(is_sign) || stretch.windows(2).any(implies))
}

/// The characters in a stretch, with each gap counted as one.
fn written_length(stretch: &[Token]) -> usize {
    let gaps = stretch.iter().skip(1).filter(|token| token.spaced).count();
    gaps + stretch.iter().map(|token| token.text.chars().count()).sum::<usize>()
}
