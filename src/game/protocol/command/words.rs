//! Finds the prefix in a message and splits the rest into words.

use unicode_normalization::UnicodeNormalization;

use crate::game::basics::{Mention, UserId};

/// Other ways to write the table's words.
const SPELLINGS: &[(&[&str], &str)] = &[
    (&["give", "up"], "skip"),
    (&["card"], "cards"),
    (&["weekly"], "week"),
    (&["monthly"], "month"),
    (&["alltime"], "all"),
    (&["ratings"], "rating"),
];

/// The rest of `message`, if it starts with `prefix` in any case or width.
pub fn after_prefix<'a>(message: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = message.trim_start();
    for (index, wanted) in prefix.chars().enumerate() {
        // Phones put a space after `!`.
        if index == 1 && prefix.starts_with('!') {
            rest = rest.strip_prefix(' ').unwrap_or(rest);
        }
        let mut chars = rest.chars();
        if fold(chars.next()?) != fold(wanted) {
            return None;
        }
        rest = chars.as_str();
    }
    // `!240`, `!24h` and `!24.5` only look like `!24`.
    let ends_in_word = prefix.ends_with(char::is_alphanumeric);
    let mut tail = rest.chars().skip_while(|c| ".,:/-'’".contains(*c));
    let runs_on = tail.next().is_some_and(char::is_alphanumeric);
    (!(ends_in_word && runs_on)).then_some(rest.trim())
}

fn fold(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    c.nfkc().flat_map(char::to_lowercase).next().unwrap_or(c)
}

/// Lower-case words, without the punctuation that people put around them.
pub(super) fn split(text: &str) -> Vec<String> {
    let text = text.nfkc().collect::<String>().to_lowercase();
    text.replace('<', " <")
        .replace('>', "> ")
        .split_whitespace()
        .flat_map(split_setting)
        .map(|word| word.trim_matches(|c| ".。,;:!?=`\"".contains(c)).to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

pub(super) fn respell(words: &[String]) -> Vec<String> {
    let (mut respelt, mut rest) = (Vec::new(), words);
    while let Some(word) = rest.first() {
        let begins_with = |phrase: &[&str]| rest.get(..phrase.len()).is_some_and(|w| w == phrase);
        let known = SPELLINGS.iter().find(|(phrase, _)| begins_with(phrase));
        let (length, word) = known.map_or((1, word.as_str()), |(from, to)| (from.len(), to));
        respelt.push(word.to_owned());
        rest = &rest[length..];
    }
    respelt
}

/// Splits `time=90`, `time:90`, `time90` and `hard,whole`, but not `3,3,8,8` or `k,q,5`.
fn split_setting(word: &str) -> Vec<&str> {
    if name_and_value(word).is_none() {
        return vec![word];
    }
    let parts = word.split(',').map(|part| name_and_value(part).unwrap_or(("", part)));
    parts.flat_map(<[&str; 2]>::from).collect()
}

/// A name has two letters or more, since one letter may be a card.
fn name_and_value(word: &str) -> Option<(&str, &str)> {
    let letters = word.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(word.len());
    (letters >= 2).then(|| word.split_at(letters))
}

/// Whom `<@123>` names or, in the terminal, `@ann`.
pub(super) fn mentioned<'a>(word: &str, mentions: &'a [Mention]) -> Option<&'a Mention> {
    if let Some(digits) = word.strip_prefix("<@").and_then(|rest| rest.strip_suffix('>')) {
        let id = UserId(digits.trim_start_matches('!').parse().ok()?);
        return mentions.iter().find(|mention| mention.person.id == id);
    }
    let name = word.strip_prefix('@')?;
    mentions.iter().find(|mention| split(&mention.person.name).concat() == name)
}

/// The known word that `word` is most likely a slip for.
pub(super) fn nearest(word: &str, known: &[&'static str]) -> Option<&'static str> {
    let allowed = if word.len() > 4 { 2 } else { 1 };
    let distances = known.iter().map(|&known| (strsim::damerau_levenshtein(word, known), known));
    distances.min_by_key(|&(edits, _)| edits).filter(|&(edits, _)| edits <= allowed).map(|(_, w)| w)
}
