//! Rankings, worked out from the scoreboard when they are asked for.

use jiff::civil::Date;

use super::player::monday_of;
use super::{Player, Scoreboard};
use crate::game::basics::UserId;

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Week,
    Month,
    All,
    Fastest,
    Rating,
    Daily,
}

impl Board {
    pub const ALL: [Self; 6] =
        [Self::Week, Self::Month, Self::All, Self::Fastest, Self::Rating, Self::Daily];

    pub fn word(self) -> &'static str {
        match self {
            Self::Week => "week",
            Self::Month => "month",
            Self::All => "all",
            Self::Fastest => "fastest",
            Self::Rating => "rating",
            Self::Daily => "daily",
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.word() == word)
    }

    /// Whether the figure is a time in milliseconds, of which less is better.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Fastest | Self::Daily)
    }

    /// Gives each player's sort key, lowest first, or `None` if they are not on this board.
    fn key(self, today: Date) -> impl Fn(&Player) -> Option<i64> {
        let (monday, first) = (monday_of(today), today.first_of_month());
        let points = |points: u64| {
            i64::try_from(points).ok().filter(|&points| points > 0).map(|points| -points)
        };
        move |player| match self {
            Self::Week => points(player.week.get(monday)),
            Self::Month => points(player.month.get(first)),
            Self::All => points(player.points),
            Self::Fastest => player.best_millis.map(i64::from),
            #[expect(clippy::cast_possible_truncation, reason = "ratings stay in the thousands")]
            Self::Rating => player.rating.map(|rating| -rating.round() as i64),
            Self::Daily => player.daily.filter(|play| play.day >= today)?.millis.map(i64::from),
        }
    }
}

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
            Some(daily) if board == Board::Daily => daily.day.max(today),
            _ => today,
        }
    }

    pub fn rank(&self, board: Board, user: UserId, today: Date) -> Option<usize> {
        let key = board.key(self.day_of(board, today));
        let own = key(self.player(user)?)?;
        Some(
            1 + self
                .players()
                .filter_map(|(_, player)| key(player))
                .filter(|&key| key < own)
                .count(),
        )
    }

    /// A page past the end gives the last one.
    pub fn leaderboard(
        &self,
        board: Board,
        page: u32,
        asker: Option<UserId>,
        today: Date,
    ) -> Leaderboard {
        let key = board.key(self.day_of(board, today));
        let mut ranked: Vec<(i64, UserId)> =
            self.players().filter_map(|(id, player)| Some((key(player)?, id))).collect();
        let pages = ranked.len().div_ceil(PAGE).max(1);
        let page = (page as usize).clamp(1, pages);
        // Only the rows up to this page are put in order.
        let end = ranked.len().min(page * PAGE);
        if end < ranked.len() {
            ranked.select_nth_unstable(end);
        }
        ranked[..end].sort_unstable();
        let row = |&(key, id): &(i64, UserId)| RankedPlayer {
            rank: 1 + ranked.iter().filter(|&&(other, _)| other < key).count(),
            name: self.player(id).map(|player| player.name.clone()).unwrap_or_default(),
            figure: if board.is_timed() { key } else { key.saturating_neg() },
            is_asker: Some(id) == asker,
        };
        let rows: Vec<RankedPlayer> = ranked[(page - 1) * PAGE..end].iter().map(row).collect();
        let elsewhere = asker.filter(|_| !rows.iter().any(|row| row.is_asker));
        let own_row =
            elsewhere.and_then(|asker| ranked.iter().find(|&&(_, id)| id == asker)).map(row);
        Leaderboard { board, page, pages, players: ranked.len(), rows, own_row }
    }
}
