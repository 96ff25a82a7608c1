//! What players have earned, held in memory.

mod board;
mod calendar;
mod leaderboard;
pub mod learning;
mod ledger;
mod player;
mod ranking;
mod scoreboard;

pub use self::board::Board;
pub use self::calendar::{Period, Streak, Tally};
pub use self::leaderboard::{Leaderboard, RankedPlayer};
pub use self::ledger::{Entry, Ledger};
pub use self::player::{DailyHand, DailyPlay, Feat, HASTY_MILLIS, Player, Rivals, Stats, is_hasty};
pub use self::scoreboard::{
    ALONE_CAP, Credit, RatingChange, ScoreKey, Scoreboard, Solve, Standing,
};
