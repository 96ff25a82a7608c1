//! The one way in which any mode has a player's text judged.

use unicode_normalization::UnicodeNormalization;

use crate::evaluator::{Verdict, judge, judge_answer};
use crate::{Expr, Hand, Target};

/// A try at winning a hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Right(Expr),
    Wrong(Verdict),
    NoSolution,
}

/// How sure it is that some text is meant for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It was said in a conversation, and is owed no reply.
    Overheard,
    /// It came with the prefix, by slash or in a form.
    Addressed,
}

impl Attempt {
    /// `None` if the text is no attempt. Where a hand `may_be_unsolvable`, "no solution" is one
    /// even in a conversation.
    pub fn judge(
        text: &str,
        intent: Intent,
        (hand, target): (&Hand, Target),
        may_be_unsolvable: bool,
    ) -> Option<Self> {
        if (intent == Intent::Addressed || may_be_unsolvable) && is_no_solution(text) {
            return Some(Self::NoSolution);
        }
        let judge = if intent == Intent::Addressed { judge_answer } else { judge };
        match judge(hand, target, text) {
            Verdict::Chat => None,
            Verdict::Correct(answer) => Some(Self::Right(answer)),
            verdict => Some(Self::Wrong(verdict)),
        }
    }

    /// Whether text that is addressed to the game is an attempt, which no hand is needed to tell.
    pub fn is_one(text: &str) -> bool {
        let judge = |hand| Self::judge(text, Intent::Addressed, (&hand, Target::default()), false);
        Hand::new(&[1, 1]).ok().and_then(judge).is_some()
    }
}

/// A false call costs the hand, so a question, or these words inside a sentence, is not one.
fn is_no_solution(text: &str) -> bool {
    if text.len() > 100 {
        return false;
    }
    let text = text.nfkc().flat_map(char::to_lowercase);
    let letters: String = text.filter(|&c| c.is_alphanumeric() || c == '?').collect();
    let claim =
        ["thereis", "theres", "thereare"].iter().find_map(|lead| letters.strip_prefix(lead));
    ["nosolution", "nosolutions", "unsolvable"].contains(&claim.unwrap_or(&letters))
}
