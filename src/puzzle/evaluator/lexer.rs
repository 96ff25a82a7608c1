//! Cuts the text from `characters` into tokens, in one pass.
//!
//! The `scanner` module says what stands at each place. This loop skips spaces and list markers,
//! merges a run of ordinary words into one prose token, and looks up words of other languages, such
//! as the "mal" of `3 mal 8`.

use super::budget::{Budget, price};
use super::characters::{is_common_letter, is_common_mark};
use super::scanner::Scanner;
use super::token::{Cue, Reading, Symbol, Token};
use super::{languages, markup};
use crate::Op;

/// The longest sign in words that may open a message, in bytes: "multiplicado por", or a few Thai
/// letters.
const LONGEST_OPENING: usize = 21;

/// All the tokens, or `None` if there are more than the budget pays for.
pub(super) fn tokenise<'a>(
    text: &'a str,
    reading: Reading,
    budget: &Budget,
) -> Option<Vec<Token<'a>>> {
    let tokens = Vec::with_capacity(text.len().min(24));
    let mut lexer =
        Lexer { text, tokens, last_start: 0, follows_number: false, follows_sign: false };
    let (mut position, mut spaced, mut at_line_start) = (0, true, true);
    while let Some(&byte) = text.as_bytes().get(position) {
        if byte == b' ' {
            (position, spaced) = (position + 1, true);
            continue;
        }
        let (done, rest) = text.split_at(position);
        let c = if byte.is_ascii() { char::from(byte) } else { rest.chars().next()? };
        budget.spend(if is_usual(c) { price::SCAN } else { price::UNUSUAL_SCAN })?;
        if !byte.is_ascii_graphic() && c.is_whitespace() && c != '\n' {
            (position, spaced) = (position + c.len_utf8(), true);
            continue;
        }
        if at_line_start && let Some(length) = markup::line_marker(text, rest, reading) {
            position += length;
            continue;
        }
        let (length, kind) = Scanner {
            rest,
            previous: done.bytes().next_back().unwrap_or(b' '),
            reading,
            follows_sign: lexer.follows_sign,
            follows_frac: lexer
                .tokens
                .last()
                .is_some_and(|last| matches!(last.kind, Symbol::Cue(Cue::Frac))),
        }
        .read(c);
        match (kind, lexer.tokens.last_mut()) {
            // One token stands for a whole stretch of prose.
            (Some(Symbol::Prose), Some(last)) if last.is_prose_word() => {
                last.text = &text[lexer.last_start..position + length];
            }
            (Some(kind), _) => {
                lexer.push(Token { kind, text: &rest[..length], spaced }, position, budget)?;
            }
            (None, _) => {}
        }
        spaced = c == '\n' || (spaced && kind.is_none());
        at_line_start = c == '\n';
        position += length;
    }
    Some(lexer.tokens)
}

/// Whether the scanner knows the character without a search of Unicode's tables.
fn is_usual(c: char) -> bool {
    c.is_ascii() || matches!(c, '×' | '÷') || is_common_letter(c) || is_common_mark(c)
}

struct Lexer<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    /// Where the last token starts in the text.
    last_start: usize,
    /// Whether there has been a number.
    follows_number: bool,
    /// Whether there has been a sign or a verb.
    follows_sign: bool,
}

impl<'a> Lexer<'a> {
    /// Adds a token that begins at the byte `start`, after a second look at any prose just before
    /// it.
    fn push(&mut self, token: Token<'a>, start: usize, budget: &Budget) -> Option<()> {
        if let Some(last) = self.tokens.last_mut()
            && last.is_prose_word()
        {
            // The "a" of "igual a" belongs to the phrase, and is not an ace.
            if token.text == "a"
                && self.follows_number
                && let both = &self.text[self.last_start..=start]
                && languages::last_phrase(both).is_some()
            {
                last.text = both;
                return Some(());
            }
            let is_opening = self.last_start == 0 && last.text.len() <= LONGEST_OPENING;
            let is_operand = token.starts_operand() || matches!(token.kind, Symbol::Op(Op::Sub));
            // A step in a message of its own may open with its sign: "mal 3".
            if is_operand && (self.follows_number || is_opening) {
                self.translate_last(budget)?;
            }
        }
        budget.spend(price::TOKEN)?;
        self.follows_number |= token.number().is_some();
        self.follows_sign |= token.may_operate();
        self.last_start = start;
        self.tokens.push(token);
        Some(())
    }

    /// Splits a word of another language off the end of the last prose. Only a word just before a
    /// number can be a sign, so no other is looked up.
    fn translate_last(&mut self, budget: &Budget) -> Option<()> {
        let prose = self.tokens.last_mut()?;
        let Some((start, kind)) = languages::last_phrase(prose.text) else { return Some(()) };
        budget.spend(2 * price::TOKEN)?;
        let (head, text) = prose.text.split_at(start);
        if head.is_empty() {
            prose.kind = kind;
        } else if kind != Symbol::Break {
            prose.text = head.trim_end();
            if languages::last_phrase(prose.text) == Some((0, Symbol::Break)) {
                prose.kind = Symbol::Break;
            }
            self.tokens.push(Token { kind, text, spaced: head.ends_with(' ') });
        }
        Some(())
    }
}
