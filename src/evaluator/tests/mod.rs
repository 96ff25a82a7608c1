//! The evaluator is tested from outside, through the messages that players would send.

mod tables;

use super::{Verdict, judge};
use crate::{Hand, Target};

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

fn verdict(cards: &str, message: &str) -> Verdict {
    judge(&hand(cards), Target::default(), message)
}
