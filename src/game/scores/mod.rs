//! What players have earned, held in memory.

mod leaderboard;
mod ledger;
mod player;
mod scoreboard;

pub use self::leaderboard::{Board, Leaderboard, RankedPlayer};
pub use self::ledger::{Entry, Ledger};
pub use self::player::{DailyHand, DailyPlay, Player, Rivals, Stats, Streak, Tally};
pub use self::scoreboard::{
    ALONE_CAP, Credit, RatingChange, ScoreKey, Scoreboard, Solve, Standing,
};
