//! The call that a hand has no solution.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_normalization::char::decompose_compatible;

use super::entries;
use super::table::VOCABULARIES;
use crate::evaluator::characters::{is_accented, is_common_letter, is_common_mark};

/// In bytes. It leaves room for the longest call in bold, with a few emoji.
const LONGEST_CALL: usize = 100;

/// Every call as `letters` gives it, alone and after each lead of its language.
static CALLS: LazyLock<FxHashSet<String>> = LazyLock::new(|| {
    let mut calls = FxHashSet::default();
    for language in &VOCABULARIES {
        for lead in entries(language.leads).chain([""]) {
            calls.extend(entries(language.no_solution).map(|call| letters(lead) + &letters(call)));
        }
    }
    calls
});

/// Whether a whole message says "no solution", in any language that the judge reads.
///
/// A false call costs the hand, so a question, or these words inside a sentence, is not one.
pub(crate) fn is_no_solution(text: &str) -> bool {
    text.len() <= LONGEST_CALL && !text.contains('?') && CALLS.contains(&letters(text))
}

/// The letters and digits in lower case and without accents, and any question marks.
fn letters(text: &str) -> String {
    let mut letters = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() {
            push_ascii(c, &mut letters);
        } else if matches!(c, '¿' | '❓' | '❔' | '‽' | '؟') {
            letters.push('?');
        } else if is_common_letter(c) && !is_accented(c) {
            letters.push(c);
        } else if !is_common_mark(c) {
            // `é` comes apart into `e` and an accent, and `ｎ` becomes `n`.
            decompose_compatible(c, |part| match part {
                '\0'..='\x7f' => push_ascii(part, &mut letters),
                '\u{300}'..='\u{36f}' | '‐'..='‧' => {}
                _ => letters.extend(part.is_alphanumeric().then_some(part)),
            });
        }
    }
    letters
}

fn push_ascii(c: char, letters: &mut String) {
    if c.is_ascii_alphanumeric() || c == '?' {
        letters.push(c.to_ascii_lowercase());
    }
}
