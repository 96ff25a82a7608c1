//! Recognises the English words of arithmetic, as people and dictation software write them.
//!
//! "twenty-four" is a number, "divided by" a sign and "squared" a forbidden operation. A word such
//! as "add" or "it" becomes a [`Cue`], whose meaning depends on the words around it.

use super::markup::run_length;
use super::number::Number;
use super::token::{Cue, Forbidden, Symbol};
use crate::Op;

/// The one bit by which a small Latin letter differs from its capital.
pub(super) const CASE_BIT: u8 = 0x20;

/// A word in lower case. It lives on the stack, since most words in a channel are mere chat.
struct Word {
    letters: [u8; Self::LONGEST],
    len: usize,
}

impl Word {
    const LONGEST: usize = 12;

    /// The ASCII letters at the start of `text`.
    fn at(text: &str) -> Self {
        Self::new(&text.as_bytes()[..run_length(text, |byte| byte.is_ascii_alphabetic())])
    }

    fn new(typed: &[u8]) -> Self {
        let mut letters = [0; Self::LONGEST];
        for (slot, letter) in letters.iter_mut().zip(typed) {
            *slot = letter | CASE_BIT;
        }
        Self { letters, len: typed.len() }
    }

    /// The word after the one space or hyphen at `end`, and where it ends.
    fn following(text: &str, end: usize) -> Option<(Self, usize)> {
        let word = Self::at(text[end..].strip_prefix([' ', '-'])?);
        let new_end = end + 1 + word.len;
        Some((word, new_end))
    }

    /// The letters, or none for a word too long to be one of ours.
    fn letters(&self) -> &[u8] {
        self.letters.get(..self.len).unwrap_or_default()
    }
}

/// The length and meaning of the word or phrase at the start of `text`, which opens with so many
/// `letters`.
#[inline]
pub(super) fn read(text: &str, letters: usize) -> (usize, Symbol) {
    let word = Word::new(&text.as_bytes()[..letters]);
    let followed_by = |options: &[&str]| {
        let (next, end) = Word::following(text, word.len)?;
        options.iter().any(|option| option.as_bytes() == next.letters()).then_some(end)
    };
    let with_optional = |options, kind| (followed_by(options).unwrap_or(word.len), kind);
    let either = |options, with, without| {
        followed_by(options).map_or((word.len, without), |end| (end, with))
    };
    let only_with = |options, kind| either(options, kind, Symbol::Prose);
    let brackets = &["bracket", "brackets", "paren", "parenthesis", "parentheses"];

    match word.letters() {
        b"multiplied" => with_optional(&["by", "with"], Symbol::Op(Op::Mul)),
        b"multiply" | b"multiplying" => {
            with_optional(&["by", "with"], Symbol::Cue(Cue::Verb(Op::Mul)))
        }
        b"times" => with_optional(&["by"], Symbol::Op(Op::Mul)),
        b"divided" => only_with(&["by"], Symbol::Op(Op::Div)),
        b"divide" | b"dividing" | b"div" => with_optional(&["by"], Symbol::Cue(Cue::Verb(Op::Div))),
        b"take" | b"taking" => either(&["away"], Symbol::Op(Op::Sub), Symbol::Cue(Cue::Take)),
        b"sum" => either(&["of"], Symbol::Cue(Cue::Noun(Op::Add)), Symbol::Cue(Cue::It)),
        b"product" => either(&["of"], Symbol::Cue(Cue::Noun(Op::Mul)), Symbol::Cue(Cue::It)),
        b"difference" => {
            either(&["of", "between"], Symbol::Cue(Cue::Noun(Op::Sub)), Symbol::Cue(Cue::It))
        }
        b"equals" | b"equal" => with_optional(&["to"], Symbol::Equals),
        b"open" | b"left" => only_with(brackets, Symbol::Open),
        b"close" | b"closed" | b"right" => only_with(brackets, Symbol::Close),
        b"half" | b"third" | b"quarter" => only_with(&["of"], Symbol::Forbidden(Forbidden::Other)),
        b"sqrt" | b"cbrt" | b"root" => with_optional(&["of"], Symbol::Forbidden(Forbidden::Root)),
        b"to" if text[word.len..].starts_with(" the power") => {
            (word.len + " the power".len(), Symbol::Forbidden(Forbidden::Power))
        }
        b"to" => either(&["get", "make", "give"], Symbol::Cue(Cue::Is), Symbol::Cue(Cue::Link)),
        b"the" => {
            either(&["result", "total", "answer"], Symbol::Cue(Cue::It), Symbol::Cue(Cue::Filler))
        }
        letters => match small_number(letters) {
            Some(first) => long_number(text, word.len, first),
            None => (word.len, single_word(letters)),
        },
    }
}

fn single_word(letters: &[u8]) -> Symbol {
    match letters {
        b"plus" => Symbol::Op(Op::Add),
        b"minus" | b"negative" => Symbol::Op(Op::Sub),
        b"cdot" | b"ast" => Symbol::Op(Op::Mul),
        b"add" | b"adding" => Symbol::Cue(Cue::Verb(Op::Add)),
        b"subtract" | b"subtracting" => Symbol::Cue(Cue::Verb(Op::Sub)),
        b"by" | b"from" | b"with" | b"into" => Symbol::Cue(Cue::Link),
        b"it" | b"that" | b"this" | b"result" | b"total" | b"answer" => Symbol::Cue(Cue::It),
        b"them" | b"those" | b"these" | b"both" | b"results" => Symbol::Cue(Cue::Them),
        b"other" | b"remaining" | b"last" | b"up" | b"together" | b"away" | b"all" => {
            Symbol::Cue(Cue::Filler)
        }
        b"is" | b"makes" | b"making" | b"gives" | b"giving" | b"leaves" | b"leaving" => {
            Symbol::Cue(Cue::Is)
        }
        b"frac" | b"dfrac" | b"tfrac" | b"cfrac" => Symbol::Cue(Cue::Frac),
        b"over" => Symbol::MaybeOp(Op::Div),
        b"ace" => number(1),
        b"jack" => number(11),
        b"queen" => number(12),
        b"king" => number(13),
        b"hundred" => number(100),
        b"thousand" => number(1000),
        b"million" => number(1_000_000),
        b"then" | b"and" | b"so" | b"next" | b"finally" => Symbol::Break,
        b"squared" | b"cubed" | b"pow" => Symbol::Forbidden(Forbidden::Power),
        b"factorial" => Symbol::Forbidden(Forbidden::Factorial),
        b"mod" | b"modulo" | b"log" | b"ln" | b"exp" | b"sin" | b"cos" | b"tan" | b"abs"
        | b"floor" | b"ceil" | b"pi" | b"xor" | b"doubled" | b"halved" => {
            Symbol::Forbidden(Forbidden::Other)
        }
        _ => Symbol::Prose,
    }
}

pub(super) fn number(value: u64) -> Symbol {
    Symbol::Number(Number::Whole(value))
}

/// The value of a number below a hundred that is one word.
#[inline]
pub(super) fn small_number(letters: &[u8]) -> Option<u64> {
    Some(match letters {
        b"zero" => 0,
        b"one" => 1,
        b"two" => 2,
        b"three" => 3,
        b"four" => 4,
        b"five" => 5,
        b"six" => 6,
        b"seven" => 7,
        b"eight" => 8,
        b"nine" => 9,
        b"ten" => 10,
        b"eleven" => 11,
        b"twelve" => 12,
        b"thirteen" => 13,
        b"fourteen" => 14,
        b"fifteen" => 15,
        b"sixteen" => 16,
        b"seventeen" => 17,
        b"eighteen" => 18,
        b"nineteen" => 19,
        b"twenty" => 20,
        b"thirty" => 30,
        b"forty" => 40,
        b"fifty" => 50,
        b"sixty" => 60,
        b"seventy" => 70,
        b"eighty" => 80,
        b"ninety" => 90,
        _ => return None,
    })
}

/// Reads on from a first number word, through "twenty-four" or "three hundred and five".
fn long_number(text: &str, mut end: usize, mut value: u64) -> (usize, Symbol) {
    while let Some((mut word, mut word_end)) = Word::following(text, end) {
        let ends_in_hundreds = value >= 100 && value.is_multiple_of(100);
        let ends_in_tens = value % 100 >= 20 && value.is_multiple_of(10);
        if ends_in_hundreds && word.letters() == b"and" {
            let Some(following) = Word::following(text, word_end) else { break };
            (word, word_end) = following;
        }
        value = match (word.letters(), small_number(word.letters())) {
            (b"hundred", _) if (1..10).contains(&value) => value * 100,
            (b"thousand", _) if (1..1000).contains(&value) => value * 1000,
            (_, Some(more @ 1..)) if ends_in_hundreds || (ends_in_tens && more < 10) => {
                value + more
            }
            _ => break,
        };
        end = word_end;
    }
    (end, number(value))
}
