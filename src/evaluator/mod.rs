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

mod attempt;
mod characters;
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

use crate::{Hand, Target};
use token::{Kind, Reading, Token};

/// Judges a message from a conversation, where most messages are no answer at all.
///
/// A right answer wins even inside a sentence. Anything else gets a reason only if the whole
/// message is plainly an attempt, and is [`Verdict::Chat`] otherwise. No text makes this panic,
/// and the time it takes is linear in the length of the message.
pub fn judge(hand: &Hand, target: Target, message: &str) -> Verdict {
    Puzzle { hand, target }.judge(message, Setting::Conversation)
}

/// Judges text that is known to be an answer, so that any arithmetic in it gets its reason.
pub(crate) fn judge_answer(hand: &Hand, target: Target, text: &str) -> Verdict {
    Puzzle { hand, target }.judge(text, Setting::AnswerForm)
}

/// Where a text was typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Conversation,
    AnswerForm,
}

/// What a message is judged against.
#[derive(Clone, Copy)]
struct Puzzle<'a> {
    hand: &'a Hand,
    target: Target,
}

impl Puzzle<'_> {
    fn judge(self, message: &str, setting: Setting) -> Verdict {
        let text = characters::simplify(message);
        let Some(casual) = self.tokens(&text, Reading::Casual) else { return Verdict::Chat };
        let verdict = self.judge_tokens(&text, &casual, setting);
        if verdict.is_correct() {
            return verdict;
        }
        match self.tokens(&text, Reading::Literal) {
            Some(literal) if literal != casual => {
                let second = self.judge_tokens(&text, &literal, setting);
                // What reads as chat is not argued with, unless it also reads as a right answer.
                let stays_chat = verdict == Verdict::Chat && setting == Setting::Conversation;
                if stays_chat && !second.is_correct() { verdict } else { verdict.or_kinder(second) }
            }
            _ => verdict,
        }
    }

    /// The tokens with every doubt settled, or `None` if no reading could find arithmetic.
    fn tokens(self, text: &str, reading: Reading) -> Option<Vec<Token<'_>>> {
        let mut tokens = lexer::tokenise(text, reading);
        let has_number = tokens.iter().any(|token| token.number().is_some());
        let has_sign =
            tokens.iter().any(|t| !matches!(t.kind, Kind::Number(_) | Kind::Prose | Kind::Break));
        if !(has_number && has_sign) {
            return None;
        }
        emphasis::settle(&mut tokens);
        Some(punctuation::settle(tokens, reading, self))
    }

    fn judge_tokens(self, text: &str, tokens: &[Token], setting: Setting) -> Verdict {
        let statements = match statement::gather(tokens) {
            Ok(statements) => statements,
            Err(too_long) if setting == Setting::AnswerForm => return Verdict::Malformed(too_long),
            Err(_) => return Verdict::Chat,
        };
        if setting == Setting::AnswerForm || attempt::is_attempt(text, tokens, &statements, self) {
            search::best_verdict(&statements, self)
        } else {
            search::right_answer(&statements, self).map_or(Verdict::Chat, Verdict::Correct)
        }
    }

    fn goal(self) -> crate::Value {
        i128::from(self.target.get()).into()
    }

    fn is_card(self, number: number::Number) -> bool {
        number.whole().is_some_and(|value| self.hand.values().contains(&value))
    }

    fn is_target(self, number: number::Number) -> bool {
        number.whole() == Some(self.target.get())
    }

    /// Whether these numbers are exactly the cards, in any order.
    fn is_hand(self, numbers: impl Iterator<Item = number::Number>) -> bool {
        let values: Option<Vec<u32>> = numbers.map(number::Number::whole).collect();
        let hand = values.and_then(|values| Hand::new(&values).ok());
        hand.map(Hand::sorted) == Some(self.hand.sorted())
    }
}
