//! Takes a message through the stages of judging, once for each way that it can be read.

use super::statement::{self, Statement};
use super::token::{Reading, Symbol, Token};
use super::verdict::Verdict;
use super::working::{self, Remembered, TrueSteps};
use super::{Problem, Source, attempt, budget, characters, lexer, marks, search};
use crate::{Expr, Op};

/// A message as one reading has it.
struct Version<'a> {
    tokens: Vec<Token<'a>>,
    statements: Vec<Statement>,
}

/// More than a hunt of four cards has, and about as many as fit in a message.
const MOST_ANSWERS: usize = 32;

/// How much the caller wants to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// One verdict on the message alone.
    OneVerdict,
    /// Every right answer in it, and any true steps.
    Everything,
}

/// What a message holds.
pub(super) enum Finding {
    Answers(Vec<Expr>),
    Steps(Vec<Remembered>),
    Neither(Verdict),
}

/// What the message holds, or `None` if it is too long to read.
pub(super) fn examine(
    message: &str,
    source: Source,
    extent: Extent,
    problem: Problem,
) -> Option<Finding> {
    if attempt::is_one_word(message) {
        return Some(Finding::Neither(Verdict::Chat));
    }
    problem.budget.grant(budget::FIRST_READING);
    let text = characters::simplify(message, problem.budget)?;
    let tokens = lexer::tokenise(&text, Reading::Casual, problem.budget)?;
    if attempt::is_plain_chat(&tokens, source, extent == Extent::Everything, problem) {
        return Some(Finding::Neither(Verdict::Chat));
    }

    // What the message says by itself comes before what it adds to earlier ones.
    let alone = Problem { remembered: &[], ..problem };
    let most = if extent == Extent::Everything { MOST_ANSWERS } else { 1 };
    let tokens = marks::settle(tokens, Reading::Casual, problem);
    let mut versions = vec![Version { statements: statement::gather(&tokens, problem)?, tokens }];
    let mut answers = search::right_answers(&versions[0].statements, most, alone);
    for reading in [Reading::Literal, Reading::Dotted] {
        if answers.len() < most
            && let Some(version) = read_again(&text, reading, &versions[0], problem)
        {
            let others = search::right_answers(&version.statements, most, alone);
            if others.len() > answers.len() {
                answers = others;
            }
            versions.push(version);
        }
    }
    if !answers.is_empty() {
        return Some(Finding::Answers(answers));
    }
    if extent == Extent::Everything
        && let Some(finding) = as_working(&versions, source, problem)
    {
        return Some(finding);
    }
    problem.budget.grant(budget::REASON);
    Some(Finding::Neither(reason(&text, &versions, source, alone)))
}

/// What the message is as a part of some working that runs over several.
fn as_working(versions: &[Version], source: Source, problem: Problem) -> Option<Finding> {
    problem.budget.grant(budget::WORKING);
    let follows_steps = !problem.remembered.is_empty();
    if follows_steps {
        let completes =
            |version: &Version| search::right_answers(&version.statements, 1, problem).pop();
        if let Some(answer) = versions.iter().find_map(completes) {
            return Some(Finding::Answers(vec![answer]));
        }
    }
    versions.iter().find_map(|version| match working::true_steps(&version.statements, problem)? {
        TrueSteps::Unfinished(results) => Some(Finding::Steps(results)),
        // With no more than the cards, it is an ordinary try and gets the ordinary reason.
        TrueSteps::Missed(verdict) => {
            let is_meant =
                source == Source::AnswerForm || attempt::is_all_arithmetic(&version.tokens);
            (follows_steps && is_meant).then_some(Finding::Neither(verdict))
        }
    })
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
    let is_other_sign = |token: &Token| token.kind == Symbol::Op(Op::Mul) && token.text != ".";
    tokens.iter().any(|token| token.has_dot()) && !tokens.iter().any(is_other_sign)
}

/// Of all versions' verdicts, the one closest to correct. The casual one comes first.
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
