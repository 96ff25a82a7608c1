//! Takes a message through the stages of judging, once for each way that it can be read.

use super::number::Number;
use super::statement::{self, Statement};
use super::token::{Reading, Symbol, Token};
use super::verdict::Verdict;
use super::{Problem, Source, attempt, budget, characters, lexer, marks, search};
use crate::Op;

/// A message as one reading has it.
struct Version<'a> {
    tokens: Vec<Token<'a>>,
    statements: Vec<Statement>,
}

/// The verdict, or `None` for a message that is too long to read.
pub(super) fn judge(message: &str, source: Source, problem: Problem) -> Option<Verdict> {
    problem.budget.grant(budget::FIRST_READING);
    let text = characters::simplify(message, problem.budget)?;
    let tokens = lexer::tokenise(&text, Reading::Casual, problem.budget)?;
    if attempt::is_plain_chat(&tokens, source, problem) {
        return Some(Verdict::Chat);
    }
    let tokens = marks::settle(tokens, Reading::Casual, problem);
    let mut versions = vec![Version { statements: statement::gather(&tokens, problem)?, tokens }];
    if let Some(answer) = search::right_answer(&versions[0].statements, problem) {
        return Some(Verdict::Correct(answer));
    }
    for reading in [Reading::Literal, Reading::Dotted] {
        let Some(version) = read_again(&text, reading, &versions[0], problem) else { continue };
        if let Some(answer) = search::right_answer(&version.statements, problem) {
            return Some(Verdict::Correct(answer));
        }
        versions.push(version);
    }
    problem.budget.grant(budget::REASON);
    Some(reason(&text, &versions, source, problem))
}

/// Another version of the message, if this reading gives one.
fn read_again<'a>(
    text: &'a str,
    reading: Reading,
    casual: &Version,
    problem: Problem,
) -> Option<Version<'a>> {
    if reading == Reading::Dotted && !may_multiply_with_dots(&casual.tokens) {
        return None;
    }
    problem.budget.grant(budget::FURTHER_READING);
    let tokens = marks::settle(lexer::tokenise(text, reading, problem.budget)?, reading, problem);
    (tokens != casual.tokens)
        .then(|| Some(Version { statements: statement::gather(&tokens, problem)?, tokens }))?
}

/// Whoever has another sign for times means `1.2` as a decimal.
fn may_multiply_with_dots(tokens: &[Token]) -> bool {
    let has_dot = |token: &Token| {
        token.text == "." || matches!(token.kind, Symbol::Number(Number::Decimal { .. }))
    };
    let is_other_sign = |token: &Token| token.kind == Symbol::Op(Op::Mul) && token.text != ".";
    tokens.iter().any(has_dot) && !tokens.iter().any(is_other_sign)
}

/// The kindest reason that any version earns. The casual one comes first.
fn reason(text: &str, versions: &[Version], source: Source, problem: Problem) -> Verdict {
    let is_attempt = |version: &&Version| {
        source == Source::AnswerForm
            || attempt::is_attempt(text, &version.tokens, &version.statements, problem)
    };
    let reason = |version: &Version| search::reason(&version.statements, problem);
    // What reads as chat is not argued with, even if it could be read as a wrong answer.
    if is_attempt(&&versions[0]) {
        versions.iter().filter(is_attempt).map(reason).fold(Verdict::Chat, Verdict::or_kinder)
    } else if attempt::is_question(text, &versions[0].tokens, problem) {
        versions.iter().map(reason).find(Verdict::is_about_the_hand).unwrap_or(Verdict::Chat)
    } else {
        Verdict::Chat
    }
}
