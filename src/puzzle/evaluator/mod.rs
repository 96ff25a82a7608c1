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
//! 3. `marks` decides which marks and small words are arithmetic and which belong to the prose.
//! 4. `statement` gathers the stretches of arithmetic, and `parser` makes trees of them.
//! 5. `search` looks among them for a right answer, and `steps` follows working back to the cards.
//! 6. `attempt` decides whether a message that did not win deserves a reply.
//!
//! `readings` takes it through them once for each way that it can be read.
//! Every stage pays for its work from the message's `budget`.

mod amount;
mod attempt;
mod budget;
mod characters;
mod choices;
mod lexer;
mod malformed;
mod marks;
mod markup;
mod node;
mod number;
mod parser;
mod readings;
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

/// The most cards that the judge is made for.
pub(crate) const MOST_CARDS: usize = 8;

/// Judges a message from a conversation, where most messages are no answer at all.
///
/// A right answer wins even inside a sentence. Anything else gets a reason only if the whole
/// message is plainly an attempt, and is [`Verdict::Chat`] otherwise. No text makes this panic,
/// and the work that it can cause is bounded.
pub fn judge(hand: &Hand, target: Target, message: &str) -> Verdict {
    judge_cards(hand.values(), target, message)
}

/// The same for up to [`MOST_CARDS`] cards, which is more than a [`Hand`] holds.
pub(crate) fn judge_cards(cards: &[u32], target: Target, message: &str) -> Verdict {
    Problem { cards, target, budget: &Budget::default() }.judge(message, Source::Conversation)
}

/// Judges text that is known to be an answer, so that any arithmetic in it gets its reason.
pub(crate) fn judge_answer(hand: &Hand, target: Target, text: &str) -> Verdict {
    Problem { cards: hand.values(), target, budget: &Budget::default() }
        .judge(text, Source::AnswerForm)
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
    cards: &'a [u32],
    target: Target,
    budget: &'a Budget,
}

impl Problem<'_> {
    fn judge(self, message: &str, source: Source) -> Verdict {
        let too_long = match source {
            Source::Conversation => Verdict::Chat,
            Source::AnswerForm => Verdict::Malformed(Malformed::TOO_LONG),
        };
        readings::judge(message, source, self).unwrap_or(too_long)
    }

    fn goal(self) -> Amount {
        Amount::whole(self.target.get())
    }

    fn is_card(self, number: Number) -> bool {
        number.whole().is_some_and(|value| self.cards.contains(&value))
    }

    fn is_target(self, number: Number) -> bool {
        number.whole() == Some(self.target.get())
    }

    /// Whether these numbers are exactly the cards, in any order.
    fn is_hand(self, mut numbers: impl Iterator<Item = Number>) -> bool {
        let mut is_taken = [false; MOST_CARDS];
        let mut count = 0;
        let take = |number: Number| {
            let mut places = self.cards.iter().zip(&mut is_taken);
            let free =
                places.find(|(card, is_taken)| !**is_taken && number.whole() == Some(**card));
            count += 1;
            free.map(|(_, is_taken)| *is_taken = true).is_some()
        };
        numbers.all(take) && count == self.cards.len()
    }
}
