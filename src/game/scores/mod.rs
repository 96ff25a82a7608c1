//! What players have earned, held in memory.

mod board;
mod daily_hand;
mod leaderboard;
pub mod learning;
mod ledger;
mod periods;
mod player;
mod ranking;
mod scoreboard;
mod seasons;

pub use self::board::Board;
pub use self::daily_hand::{DailyHand, DailyPlay, PastDaily, StandingsPost};
pub use self::leaderboard::{Leaderboard, RankedPlayer};
pub use self::ledger::{Entry, Ledger};
pub use self::periods::{Period, Streak, Tally};
pub use self::player::{Achievement, HASTY_MILLIS, Player, Rivals, Stats, is_hasty};
pub use self::scoreboard::{
    ALONE_CAP, Credit, RatingChange, ScoreKey, Scoreboard, Solve, Standing,
};
pub use self::seasons::{Crown, Season};
