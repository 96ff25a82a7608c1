//! Groups the tokens of a message into statements, and parses each one.
//!
//! A *statement* is an expression, or several that are joined by `=`. Each of those expressions is
//! a *side*. Prose and breaks, such as commas, separate the statements. So
//! `ok so 1+2+3 = 6, ×4 = 24` has two:
//!
//! | Statement | Parsed by itself | Parsed as a continuation |
//! |---|---|---|
//! | `1+2+3 = 6` | The sides `1+2+3` and `6` | Not possible |
//! | `×4 = 24` | An error, since a number is missing | The sides `(last result)×4` and `24` |
//!
//! A statement keeps both parses, because some have two: `−3` is a negative number, or it subtracts
//! 3 from the last result. The `steps` module chooses between them later.

use super::Problem;
use super::malformed::Malformed;
use super::node::Node;
use super::parser;
use super::token::{Symbol, Token, after, before, is_equation};

/// The most characters of arithmetic in one message. The words around it do not count.
pub(crate) const MAX_LENGTH: usize = 500;

/// An expression, or several joined by `=`. It may be a whole answer or one step of it.
pub(super) struct Statement {
    /// Its sides when it is parsed by itself.
    pub alone: Result<Vec<Node>, Malformed>,
    /// Its sides when it is parsed as a continuation of earlier steps, if it can be one.
    pub continued: Option<Vec<Node>>,
    /// How many earlier results the continuation uses: one for `×4`, two for "multiply them".
    pub results_needed: usize,
    /// If `alone` is an error, those of its sides that can still be parsed.
    valid_sides: Vec<Node>,
    /// Whether prose separates it from the statement before, so that it cannot spoil an answer
    /// there. The `+1` in "1*2*3*4, that is +1 for me" is unrelated.
    pub is_unrelated: bool,
}

impl Statement {
    /// `may_continue` says whether there is an earlier step for it to continue.
    fn parse(tokens: &[Token], may_continue: bool, is_unrelated: bool, problem: Problem) -> Self {
        let results_needed = results_needed(tokens);
        let continued = (may_continue && results_needed > 0)
            .then(|| parser::parse_continuation(tokens, problem.budget).ok())
            .flatten();
        let alone = parser::parse(tokens, problem.budget);
        let valid_sides = if alone.is_err() { valid_sides(tokens, problem) } else { Vec::new() };
        Self { alone, continued, results_needed, valid_sides, is_unrelated }
    }

    /// Its sides when it is parsed by itself, or none if that fails.
    pub fn sides(&self) -> &[Node] {
        self.alone.as_deref().unwrap_or_default()
    }

    /// The sides that can be parsed, even if others cannot: the first of `7*(3+3/7) = 7*(3.428…`.
    pub fn valid_sides(&self) -> &[Node] {
        self.alone.as_deref().unwrap_or(&self.valid_sides)
    }

    /// Its sides as a continuation if it can be one, and else as it is parsed by itself.
    pub fn sides_in_working(&self) -> &[Node] {
        self.continued.as_deref().unwrap_or(self.sides())
    }

    /// How many nodes it has, which sets the price of working on it.
    pub fn size(&self) -> usize {
        self.sides_in_working().iter().map(|side| side.size).sum()
    }
}

/// The statements of a message, or `None` if they are too long or use up the budget.
///
/// The tokens are cut into runs, which are arithmetic and not arithmetic in turn. Each run that has
/// an operation becomes a statement. A lone number, as in "back in 5", is left out, unless a step in
/// words goes on from it.
pub(super) fn gather(tokens: &[Token], problem: Problem) -> Option<Vec<Statement>> {
    let mut statements = Vec::new();
    let (mut start, mut length, mut follows_prose) = (0, 0, false);
    // A lone number that the next statement may go on from: the 9 of "take 9, subtract 5".
    let mut starting_number = None;
    for run in tokens.chunk_by(|left, right| left.is_arithmetic() == right.is_arithmetic()) {
        let (previous, next) = (before(tokens, start), after(tokens, start + run.len() - 1));
        start += run.len();
        if !run[0].is_arithmetic() {
            follows_prose |= run.iter().any(|token| token.kind == Symbol::Prose);
        } else if has_operation(run) {
            length += written_length(run);
            if length > MAX_LENGTH || problem.budget.is_used_up() {
                return None;
            }
            let is_step_in_words = is_step_in_words(run);
            if let Some(number) = starting_number.take().filter(|_| is_step_in_words) {
                statements.push(Statement::parse(number, false, follows_prose, problem));
            }
            // "now add 5" goes on with the working, but "and add 5 points" does not.
            let is_unrelated = follows_prose && (!is_step_in_words || next.kind == Symbol::Prose);
            let may_continue = !(statements.is_empty() && problem.remembered.is_empty());
            statements.push(Statement::parse(run, may_continue, is_unrelated, problem));
            follows_prose = false;
        } else if let [number] = run
            && number.number().is_some()
        {
            // After other statements, only "take 9" or "start with 9" begins new working.
            let last_word = previous.text.rsplit(' ').next().unwrap_or_default();
            let is_taken = ["take", "with"].iter().any(|word| last_word.eq_ignore_ascii_case(word));
            starting_number = (statements.is_empty() || is_taken).then_some(run);
        }
    }
    (!problem.budget.is_used_up()).then_some(statements)
}

/// Whether the tokens say in words what to do with an earlier result: "add 5", "divide 8 by it".
fn is_step_in_words(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Symbol::Previous)
        || (tokens[0].is_spelled_out() && parser::opens_with_sign(tokens))
}

/// How many earlier results the tokens refer to, by a word such as "it" or by opening with a sign.
fn results_needed(tokens: &[Token]) -> usize {
    let named = tokens.iter().filter(|token| token.kind == Symbol::Previous).count();
    named + usize::from(parser::opens_with_sign(tokens))
}

/// Parses each side of a malformed equation separately, and keeps those that have no error.
fn valid_sides(tokens: &[Token], problem: Problem) -> Vec<Node> {
    let mut sides = Vec::new();
    if !is_equation(tokens) {
        return sides;
    }
    for side in tokens.split(|token| token.kind == Symbol::Equals).filter(|side| !side.is_empty()) {
        let starts_with_target = side[0].number().is_some_and(|number| problem.is_target(number));
        match parser::parse(side, problem.budget) {
            Ok(side) => sides.extend(side),
            // `1*2*3*4 = 24²` goes on from the target, so its first side is not the whole answer.
            Err(_) if starts_with_target && has_operation(side) => return Vec::new(),
            Err(_) => {}
        }
    }
    sides
}

/// Whether the tokens hold a number, and either a sign or an implied multiplication as in `4(1+2)`.
pub(super) fn has_operation(tokens: &[Token]) -> bool {
    let is_sign = |token: &Token| matches!(token.kind, Symbol::Op(_) | Symbol::Forbidden(_));
    let implies = |pair: &[Token]| {
        let has_bracket = pair[0].kind == Symbol::Close || pair[1].kind == Symbol::Open;
        pair[0].ends_operand() && pair[1].starts_operand() && has_bracket
    };
    tokens.iter().any(|token| matches!(token.kind, Symbol::Number(_) | Symbol::Previous))
        && (tokens.iter().any(is_sign) || tokens.windows(2).any(implies))
}

/// The characters that were typed for the tokens, with each gap counted as one.
fn written_length(tokens: &[Token]) -> usize {
    let gaps = tokens.iter().skip(1).filter(|token| token.spaced).count();
    gaps + tokens.iter().map(|token| token.text.chars().count()).sum::<usize>()
}
