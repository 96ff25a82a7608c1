//! Settles what the marks and small words of a message mean, one kind in each file.
//!
//! One rule decides the doubtful cases: a whole right expression wins, unless arithmetic really
//! continues it. So a mark is given up to the sentence only where it is not making an expression
//! longer.

mod emphasis;
mod fractions;
mod phrases;
mod punctuation;
mod seams;
mod strays;

use super::Problem;
use super::token::{Reading, Token};

/// Leaves only tokens that the parser knows, with a `Break` or `Prose` between statements.
pub(super) fn settle<'a>(
    mut tokens: Vec<Token<'a>>,
    reading: Reading,
    problem: Problem,
) -> Vec<Token<'a>> {
    // After steps in earlier messages, one may open with its sign: `x3 = 24`.
    let continues = reading == Reading::Literal && !problem.remembered.is_empty();
    emphasis::settle(&mut tokens);
    fractions::settle(&mut tokens, reading, problem);
    phrases::settle(&mut tokens, reading, continues, problem.budget);
    punctuation::settle(&mut tokens, reading, continues);
    strays::settle(&mut tokens, reading, problem);
    seams::settle(&tokens, reading, problem)
}
