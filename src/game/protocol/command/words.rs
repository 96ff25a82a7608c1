//! Splits a command into words, each in the spelling that the table has for it.

use unicode_normalization::UnicodeNormalization;

use crate::game::basics::{Mention, UserId};

/// A word of the table of commands, and the other words and phrases that people write for it.
const SPELLINGS: &[(&str, &[&str])] = &[
    ("skip", &["give up"]),
    ("again", &["play again"]),
    ("cards", &["card"]),
    ("hands", &["round", "rounds", "games"]),
    ("answer", &["answers"]),
    ("duel", &["duels"]),
    ("hint", &["hints"]),
    ("hunt", &["hunts"]),
    ("match", &["matches"]),
    ("teams", &["team"]),
    ("knockout", &["knock out", "knock-out"]),
    ("train", &["training"]),
    ("sprint", &["sprints"]),
    ("daily", &["today"]),
    ("last week", &["last week", "lastweek", "last-week"]),
    ("last month", &["last month", "lastmonth", "last-month"]),
    ("champions", &["champion", "winners"]),
    ("streak", &["streaks"]),
    ("report", &["reports"]),
    ("week", &["weekly"]),
    ("month", &["monthly"]),
    ("all", &["alltime"]),
    ("rating", &["ratings"]),
];

/// Lower-case words, without the punctuation that people put around them. An `=` after cards is a
/// word, since it gives their target.
pub(super) fn split(text: &str) -> Vec<String> {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let mut words: Vec<String> = Vec::new();
    let spaced = text.replace('<', " <").replace('>', "> ");
    for part in spaced.split_whitespace().flat_map(split_setting) {
        for (index, piece) in part.split('=').enumerate() {
            if index > 0 && words.last().is_some_and(|last| name_and_value(last).is_none()) {
                words.push("=".to_owned());
            }
            let word = piece.trim_matches(|c| ".。,;:!?`\"".contains(c));
            words.extend((!word.is_empty()).then(|| word.to_owned()));
        }
    }
    words
}

/// Replaces each of the [`SPELLINGS`] with the word that the table of commands has for it.
pub(super) fn respell(words: &[String]) -> Vec<String> {
    let (mut respelt, mut rest) = (Vec::new(), words);
    while let Some(word) = rest.first() {
        let length_here = |phrase: &&str| {
            let length = phrase.split(' ').count();
            rest.iter().take(length).eq(phrase.split(' ')).then_some(length)
        };
        let known =
            SPELLINGS.iter().find_map(|&(to, from)| Some((from.iter().find_map(length_here)?, to)));
        let (length, word) = known.unwrap_or((1, word));
        respelt.push(word.to_owned());
        rest = &rest[length..];
    }
    // `10 rounds` asks for `match 10`.
    let is_count = |pair: &[String]| pair[0].parse::<u32>().is_ok() && pair[1] == "hands";
    if let Some(count) = respelt.windows(2).position(is_count) {
        respelt.insert(count, "match".to_owned());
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
