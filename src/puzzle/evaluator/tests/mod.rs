//! The evaluator is tested from outside, through the messages that players would send.

mod cost;
mod everyday;
mod languages;
mod messages;
mod properties;
mod refusals;
mod respell;
mod rounds;
mod spellings;
mod tables;
mod working;

use super::{Verdict, judge};
use crate::{Hand, Target};

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

/// The verdict in a conversation. `cards` may end in a target, as in `2 3 7 → 42`.
fn verdict(cards: &str, message: &str) -> Verdict {
    let (cards, target) = cards.split_once('→').unwrap_or((cards, "24"));
    judge(&hand(cards), target.parse::<Target>().unwrap(), message)
}

/// Checks that no message wins, and lists all that do.
#[track_caller]
fn assert_none_wins(cards: &str, messages: &[&str]) {
    let winners: Vec<_> =
        messages.iter().filter(|message| verdict(cards, message).is_correct()).collect();
    assert!(winners.is_empty(), "wins for {cards}: {winners:#?}");
}

/// Checks that every message gets the verdict called `name`, and lists all that do not.
#[track_caller]
fn assert_all(name: &str, cards: &str, messages: &[&str]) {
    let misjudged: Vec<String> = messages
        .iter()
        .map(|message| (message, verdict(cards, message)))
        .filter(|(_, verdict)| verdict.name() != name)
        .map(|(message, verdict)| format!("{message:?} is {}: {verdict}", verdict.name()))
        .collect();
    assert!(misjudged.is_empty(), "not {name} for {cards}:\n{}", misjudged.join("\n"));
}
