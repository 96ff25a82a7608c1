//! Judges a player's message against a hand.
//!
//! ```
//! use make24::evaluator::{Verdict, judge};
//! use make24::{Hand, Target};
//!
//! let hand: Hand = "3 3 8 8".parse()?;
//! let verdict = |message| judge(&hand, Target::default(), message);
//!
//! let Verdict::Correct(answer) = verdict("got it! 3-8/3=1/3, then 8:(1/3)") else { panic!() };
//! assert_eq!(answer.to_string(), "8 ÷ (3 − 8 ÷ 3)");
//! assert_eq!(verdict("8+8+3+3").to_string(), "8 + 8 + 3 + 3 makes 22.");
//! assert_eq!(verdict("8x3").to_string(), "That leaves out 3 and 8.");
//! assert_eq!(verdict("back at 8:30"), Verdict::Chat);
//! # Ok::<(), make24::HandError>(())
//! ```
//!
//! A message passes through these stages, each in a file of its own:
//!
//! 1. `characters` gives each digit and sign one spelling.
//! 2. `lexer` cuts the text into tokens, with the help of `words` and `markup`.
//! 3. `emphasis` and `punctuation` decide which marks are arithmetic and which belong to the prose.
//! 4. `statement` gathers the stretches of arithmetic, and `parser` makes trees of them.
//! 5. `search` looks among them for a right answer, and `steps` follows working back to the cards.
//! 6. `attempt` decides whether a message that did not win deserves a reply.
//!
//! Every stage pays for its work from the message's `budget`.

mod amount;
mod attempt;
mod budget;
mod characters;
mod choices;
mod emphasis;
mod lexer;
mod malformed;
mod markup;
mod node;
mod number;
mod parser;
mod punctuation;
mod search;
mod statement;
mod steps;
#[cfg(test)]
mod tests;
mod token;
mod verdict;
mod words;

pub use malformed::Malformed;
pub use verdict::{DivisionByZero, Verdict, WrongCards, WrongValue};
// The facts inside a verdict, which the bot puts into its own words.
pub(crate) use {
    malformed::Fault,
    number::Number,
    parser::MAX_DEPTH,
    statement::MAX_LENGTH,
    token::Forbidden,
    verdict::{MOST_LISTED, Miss},
};

use crate::{Hand, Target};
use amount::Amount;
use budget::Budget;
use token::{Reading, Token};

/// Judges a message from a conversation, where most messages are no answer at all.
///
/// A right answer wins even inside a sentence. Anything else gets a reason only if the whole
/// message is plainly an attempt, and is [`Verdict::Chat`] otherwise. No text makes this panic,
/// and the work that it can cause is bounded.
pub fn judge(hand: &Hand, target: Target, message: &str) -> Verdict {
    Problem { hand, target, budget: &Budget::default() }.judge(message, Source::Conversation)
}

/// Judges text that is known to be an answer, so that any arithmetic in it gets its reason.
pub(crate) fn judge_answer(hand: &Hand, target: Target, text: &str) -> Verdict {
    Problem { hand, target, budget: &Budget::default() }.judge(text, Source::AnswerForm)
}

/// Where a text was typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Conversation,
    AnswerForm,
}

/// What a message is judged against.
#[derive(Clone, Copy)]
struct Problem<'a> {
    hand: &'a Hand,
    target: Target,
    budget: &'a Budget,
}

impl Problem<'_> {
    fn judge(self, message: &str, source: Source) -> Verdict {
        let too_long = match source {
            Source::Conversation => Verdict::Chat,
            Source::AnswerForm => Verdict::Malformed(Malformed::TOO_LONG),
        };
        self.judge_within_limits(message, source).unwrap_or(too_long)
    }

    /// The verdict, or `None` for a message that is too long to read.
    fn judge_within_limits(self, message: &str, source: Source) -> Option<Verdict> {
        self.budget.grant(budget::FIRST_READING);
        let text = characters::simplify(message, self.budget)?;
        let casual = lexer::tokenise(&text, Reading::Casual, self.budget)?;
        if attempt::is_plain_chat(&casual, source, self) {
            return Some(Verdict::Chat);
        }
        let casual = self.settle(casual, Reading::Casual);
        let first = statement::gather(&casual, self.budget)?;
        if let Some(answer) = search::right_answer(&first, self) {
            return Some(Verdict::Correct(answer));
        }

        self.budget.grant(budget::SECOND_READING);
        let second = lexer::tokenise(&text, Reading::Literal, self.budget)
            .map(|tokens| self.settle(tokens, Reading::Literal))
            .filter(|literal| *literal != casual)
            .and_then(|literal| Some((statement::gather(&literal, self.budget)?, literal)));
        let (second, literal) = second.unwrap_or_default();
        if let Some(answer) = search::right_answer(&second, self) {
            return Some(Verdict::Correct(answer));
        }

        self.budget.grant(budget::REASON);
        let is_attempt = |tokens, statements| {
            source == Source::AnswerForm || attempt::is_attempt(&text, tokens, statements, self)
        };
        // What reads as chat is not argued with, even if it could be read as a wrong answer.
        if !is_attempt(&casual, &first) {
            return Some(Verdict::Chat);
        }
        let mut verdict = search::reason(&first, self);
        if is_attempt(&literal, &second) {
            verdict = verdict.or_kinder(search::reason(&second, self));
        }
        Some(verdict)
    }

    fn settle(self, mut tokens: Vec<Token>, reading: Reading) -> Vec<Token> {
        emphasis::settle(&mut tokens);
        punctuation::settle(tokens, reading, self)
    }

    fn goal(self) -> Amount {
        Amount::whole(self.target.get())
    }

    fn is_card(self, number: Number) -> bool {
        number.whole().is_some_and(|value| self.hand.values().contains(&value))
    }

    fn is_target(self, number: Number) -> bool {
        number.whole() == Some(self.target.get())
    }

    /// Whether these numbers are exactly the cards, in any order.
    fn is_hand(self, numbers: impl Iterator<Item = Number>) -> bool {
        let values: Option<Vec<u32>> = numbers.map(Number::whole).collect();
        let hand = values.and_then(|values| Hand::new(&values).ok());
        hand.map(Hand::sorted) == Some(self.hand.sorted())
    }
}
