//! What players have earned, held in memory.

mod leaderboard;
mod ledger;
mod player;
mod scoreboard;

pub use self::leaderboard::{Board, Leaderboard, Row};
pub(super) use self::ledger::{Entry, Ledger};
pub use self::player::{Player, Stats, Streak};
pub use self::scoreboard::{ALONE_CAP, Credit, RatingChange, Scoreboard};
pub(super) use self::scoreboard::{Solve, Standing};
