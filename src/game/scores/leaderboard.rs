//! A page of a ranking, and one player's rank.

use jiff::civil::Date;

use super::ranking::{Row, rank_of};
use super::{Board, Period, Scoreboard};
use crate::game::basics::UserId;

const PAGE: usize = 10;

/// One page of a ranking.
#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub board: Board,
    /// Counted from 1.
    pub page: usize,
    pub pages: usize,
    pub players: usize,
    pub rows: Vec<RankedPlayer>,
    /// The asker's row, if it is on another page.
    pub own_row: Option<RankedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedPlayer {
    /// Ties share a rank.
    pub rank: usize,
    pub name: String,
    pub figure: i64,
    pub is_asker: bool,
}

impl Scoreboard {
    /// The day that a board is about. After a change of time zone the daily may be a day ahead.
    fn day_of(&self, board: Board, today: Date) -> Date {
        match self.daily() {
            Some(daily) if board == Board::Daily && Period::day(today).began(daily.day) => {
                daily.day
            }
            _ => today,
        }
    }

    pub fn rank(&mut self, board: Board, user: UserId, today: Date) -> Option<usize> {
        let day = self.day_of(board, today);
        let key = board.key(day)(self.player(user)?)?;
        Some(rank_of(key, self.ranked(board, day).0))
    }

    /// A page past the end gives the last one.
    pub fn leaderboard(
        &mut self,
        board: Board,
        page: u32,
        asker: Option<UserId>,
        today: Date,
    ) -> Leaderboard {
        let day = self.day_of(board, today);
        let (ranked, players) = self.ranked(board, day);
        let pages = ranked.len().div_ceil(PAGE).max(1);
        let page = (page as usize).clamp(1, pages);
        let row = |&(key, id): &Row| RankedPlayer {
            rank: rank_of(key, ranked),
            name: players.get(&id).map(|player| player.name.clone()).unwrap_or_default(),
            figure: board.figure(key),
            is_asker: Some(id) == asker,
        };
        let rows: Vec<_> = ranked[(page - 1) * PAGE..].iter().take(PAGE).map(row).collect();
        let elsewhere = asker.filter(|_| !rows.iter().any(|row| row.is_asker));
        let own_row = elsewhere.and_then(|id| Some(row(&(board.key(day)(players.get(&id)?)?, id))));
        Leaderboard { board, page, pages, players: ranked.len(), rows, own_row }
    }
}
