//! Recognises words of arithmetic in other languages than English, such as "mal" and 乘以.
//!
//! The words are listed in `table`. The judge reads every language, whatever a server speaks.

mod no_solution;
mod table;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use no_solution::is_no_solution;
use table::VOCABULARIES;

use super::characters::is_latin_letter;
use super::token::{Cue, Symbol};
use super::words::CASE_BIT;
use crate::Op;

/// Phrases with their meanings, the longest first.
type Phrases = Vec<(&'static str, Symbol)>;

/// The phrases by how they end, so that most chat is dismissed with one look-up.
static BY_ENDING: LazyLock<FxHashMap<[u8; 2], Phrases>> = LazyLock::new(|| {
    let sign = |op| Symbol::Cue(Cue::Sign(op));
    let mut by_ending = FxHashMap::<_, Phrases>::default();
    for language in &VOCABULARIES {
        for (list, meaning) in [
            (language.plus, sign(Op::Add)),
            (language.minus, sign(Op::Sub)),
            (language.times, sign(Op::Mul)),
            (language.divided_by, sign(Op::Div)),
            (language.equals, Symbol::Cue(Cue::Equals)),
            (language.is, Symbol::Cue(Cue::Is)),
            (language.then, Symbol::Break),
        ] {
            for phrase in entries(list) {
                let ending = ending(phrase).expect("a phrase in the table has two bytes or more");
                by_ending.entry(ending).or_default().push((phrase, meaning));
            }
        }
    }
    for phrases in by_ending.values_mut() {
        phrases.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    }
    by_ending
});

fn entries(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_terminator('|')
}

/// The last two bytes, in either case.
fn ending(text: &str) -> Option<[u8; 2]> {
    text.as_bytes().last_chunk().map(|bytes: &[u8; 2]| bytes.map(|byte| byte | CASE_BIT))
}

/// The phrase that `prose` ends in: where it starts, and what it means.
pub(super) fn last_phrase(prose: &str) -> Option<(usize, Symbol)> {
    BY_ENDING.get(&ending(prose)?)?.iter().find_map(|&(phrase, meaning)| {
        let start = prose.len().checked_sub(phrase.len())?;
        if prose.as_bytes()[start] | CASE_BIT != phrase.as_bytes()[0] | CASE_BIT {
            return None;
        }
        let (head, tail) = prose.split_at_checked(start)?;
        let is_same = |(typed, listed): (char, char)| {
            typed == listed || (is_latin_letter(typed) && typed.to_lowercase().eq([listed]))
        };
        // "normal" does not end in the word "mal". Other scripts put no spaces between words.
        let is_inside_word =
            || head.ends_with(is_latin_letter) && tail.starts_with(is_latin_letter);
        (tail.chars().zip(phrase.chars()).all(is_same) && !is_inside_word())
            .then_some((start, meaning))
    })
}

/// Whether these digits are a laugh, such as `555` or `66666`.
pub(super) fn is_laughter(digits: &str) -> bool {
    let mut laughs = VOCABULARIES.iter().flat_map(|language| entries(language.laughter));
    laughs.any(|laugh| {
        digits
            .strip_prefix(laugh)
            .is_some_and(|more| more.chars().all(|digit| laugh.ends_with(digit)))
    })
}
