//! What a scoreboard stores about the daily: today's hand, the one before, and each player's
//! attempt.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::Streak;
use crate::evaluator::Working;
use crate::game::basics::{ChannelId, Puzzle, RoleId, Snowflake};

/// A server's hand of the day.
#[derive(Clone, Debug)]
pub struct DailyHand {
    pub day: Date,
    pub puzzle: Arc<Puzzle>,
    /// Days in a row on which anyone solved it.
    pub streak: Streak,
    /// Eight bits of the id of each player who has seen it: too few to name anyone, but enough
    /// that `forget` gives no second try.
    pub seen_by: BTreeSet<u8>,
    pub standings: BTreeMap<ChannelId, StandingsPost>,
    /// The hand before this one, if anyone was shown it or invited to it.
    pub previous: Option<PastDaily>,
}

/// A channel's one message about the day's hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandingsPost {
    /// The message's id. It is `None` until Discord has confirmed the post.
    pub message: Option<Snowflake>,
    /// The role that it mentions, which every edit must repeat.
    pub ping: Option<RoleId>,
}

/// An earlier day's hand. It names nobody, so that `forget` need not find it. The winner's own
/// record says who won.
#[derive(Clone, Debug)]
pub struct PastDaily {
    pub day: Date,
    pub puzzle: Arc<Puzzle>,
    pub solvers: usize,
}

/// One player's attempt at the hand of the day.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyPlay {
    pub day: Date,
    pub revealed: Snowflake,
    pub wrong: u32,
    pub millis: Option<u32>,
    pub gave_up: bool,
    pub working: Working,
}

impl DailyPlay {
    pub fn begun(day: Date, revealed: Snowflake) -> Self {
        Self { day, revealed, wrong: 0, millis: None, gave_up: false, working: Working::default() }
    }

    pub fn is_open(&self) -> bool {
        self.millis.is_none() && !self.gave_up
    }
}
