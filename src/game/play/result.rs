//! How a hand ended.

use std::sync::Arc;

use crate::game::basics::{Person, Puzzle};
use crate::game::scores::Credit;

#[derive(Clone, Debug)]
pub struct RoundResult {
    pub puzzle: Arc<Puzzle>,
    pub ending: Ending,
    /// Those who were right, earliest first.
    pub winners: Vec<Winner>,
    /// All the points of this hand, those that were given while it ran included.
    pub points: Vec<(Person, u32)>,
    pub anyone_took_part: bool,
    /// All who were right have won alike, whoever was first.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    TimeUp,
    Skipped,
    Stopped,
    /// Nobody who may answer is left in the hand.
    AllOut,
    Shutdown,
}

#[derive(Clone, Debug)]
pub struct Winner {
    pub who: Person,
    pub millis: u32,
    /// The bot's printing of the answer; `None` for a true call of "no solution".
    pub answer: Option<String>,
    /// `None` for a hand that is not scored.
    pub credit: Option<Credit>,
}
