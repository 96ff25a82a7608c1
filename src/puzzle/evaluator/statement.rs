//! Finds the stretches of arithmetic among the tokens of a message.

use super::Problem;
use super::malformed::Malformed;
use super::node::Node;
use super::parser;
use super::token::{Symbol, Token, after, before};

/// The most characters of arithmetic in one message. The words around it do not count.
pub(crate) const MAX_LENGTH: usize = 500;

/// An expression, or several joined by `=`. It may be a whole answer or one step of it.
pub(super) struct Statement {
    /// Its sides when it is read by itself.
    pub alone: Result<Vec<Node>, Malformed>,
    /// Its sides when it carries on from the statement before. `−3` can be read both ways.
    pub continued: Option<Vec<Node>>,
    /// How many earlier results it then works on.
    pub carried: usize,
    /// Where `alone` is malformed, those of its sides that are sound.
    sound_sides: Vec<Node>,
    /// Whether words part it from the statement before, and do not say to carry on.
    pub is_aside: bool,
}

impl Statement {
    fn read(stretch: &[Token], may_continue: bool, is_aside: bool, problem: Problem) -> Self {
        let carried = carried_by(stretch);
        let continued = (may_continue && carried > 0)
            .then(|| parser::parse_continuation(stretch, problem.budget).ok())
            .flatten();
        let alone = parser::parse(stretch, problem.budget);
        let sound_sides = if alone.is_err() { sound_sides(stretch, problem) } else { Vec::new() };
        Self { alone, continued, carried, sound_sides, is_aside }
    }

    /// Its sides when it is read by itself, or none if it cannot be.
    pub fn sides(&self) -> &[Node] {
        self.alone.as_deref().unwrap_or_default()
    }

    /// The sides that can be read, even if others cannot: `7*(3+3/7) = 7*(3.428…`.
    pub fn sound_sides(&self) -> &[Node] {
        self.alone.as_deref().unwrap_or(&self.sound_sides)
    }

    /// Its sides as a step of some working, where it continues an earlier step if it can.
    pub fn sides_in_working(&self) -> &[Node] {
        self.continued.as_deref().unwrap_or(self.sides())
    }

    /// How many nodes it has.
    pub fn size(&self) -> usize {
        self.sides_in_working().iter().map(|side| side.size).sum()
    }
}

/// The statements of a message, or `None` if they are too long. Numbers that nothing is done with
/// are left out.
pub(super) fn gather(tokens: &[Token], problem: Problem) -> Option<Vec<Statement>> {
    let mut statements = Vec::new();
    let (mut start, mut length, mut follows_prose) = (0, 0, false);
    let mut first_number = None;
    for stretch in tokens.chunk_by(|left, right| left.is_arithmetic() == right.is_arithmetic()) {
        let (previous, next) = (before(tokens, start), after(tokens, start + stretch.len() - 1));
        start += stretch.len();
        if !stretch[0].is_arithmetic() {
            follows_prose |= stretch.iter().any(|token| token.kind == Symbol::Prose);
        } else if has_operation(stretch) {
            length += written_length(stretch);
            if length > MAX_LENGTH || problem.budget.is_used_up() {
                return None;
            }
            let is_told =
                stretch[0].is_spelled_out() || stretch.iter().any(|t| t.kind == Symbol::Previous);
            // "take 9, subtract 5" starts from the 9.
            if let Some(number) = first_number.take().filter(|_| is_told && carried_by(stretch) > 0)
            {
                statements.push(Statement::read(number, false, follows_prose, problem));
            }
            // "now add 5" carries on, but "and add 5 points" does not.
            let carries_on = is_told && carried_by(stretch) > 0 && next.kind != Symbol::Prose;
            let is_aside = follows_prose && !carries_on;
            let may_continue = !(statements.is_empty() && problem.remembered.is_empty());
            statements.push(Statement::read(stretch, may_continue, is_aside, problem));
            follows_prose = false;
        } else if let [number] = stretch
            && number.number().is_some()
        {
            let is_taken = previous.text.rsplit(' ').next().is_some_and(|word| {
                ["take", "with"].iter().any(|lead| word.eq_ignore_ascii_case(lead))
            });
            first_number = (statements.is_empty() || is_taken).then_some(stretch);
        }
    }
    (!problem.budget.is_used_up()).then_some(statements)
}

/// How many earlier results a stretch works on, if it carries on from them.
fn carried_by(stretch: &[Token]) -> usize {
    let named = stretch.iter().filter(|token| token.kind == Symbol::Previous).count();
    named + usize::from(parser::opens_with_sign(stretch))
}

fn sound_sides(stretch: &[Token], problem: Problem) -> Vec<Node> {
    let mut sides = Vec::new();
    let is_equals = |token: &Token| token.kind == Symbol::Equals;
    if !stretch.iter().any(is_equals) {
        return sides;
    }
    for side in stretch.split(is_equals).filter(|side| !side.is_empty()) {
        let starts_with_target = side[0].number().is_some_and(|number| problem.is_target(number));
        match parser::parse(side, problem.budget) {
            Ok(side) => sides.extend(side),
            // `… = 24²` does more to the target, even if it is not allowed to.
            Err(_) if starts_with_target && has_operation(side) => return Vec::new(),
            Err(_) => {}
        }
    }
    sides
}

/// Whether there is a number, and a sign or an implied multiplication.
pub(super) fn has_operation(stretch: &[Token]) -> bool {
    let is_sign = |token: &Token| matches!(token.kind, Symbol::Op(_) | Symbol::Forbidden(_));
    let implies = |pair: &[Token]| {
        let has_bracket = pair[0].kind == Symbol::Close || pair[1].kind == Symbol::Open;
        pair[0].ends_operand() && pair[1].starts_operand() && has_bracket
    };
    stretch.iter().any(|token| matches!(token.kind, Symbol::Number(_) | Symbol::Previous))
        && (stretch.iter().any(is_sign) || stretch.windows(2).any(implies))
}

/// The characters in a stretch, with each gap counted as one.
fn written_length(stretch: &[Token]) -> usize {
    let gaps = stretch.iter().skip(1).filter(|token| token.spaced).count();
    gaps + stretch.iter().map(|token| token.text.chars().count()).sum::<usize>()
}
