//! Rows of `players` and `dailies`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::format1;
use super::puzzle::PuzzleRow;
use super::stored::{Stored, stored_as, stored_enum, stored_struct};
use crate::evaluator::Working;
use crate::game::basics::{ChannelId, HandKey, Puzzle, RoleId, Snowflake};
use crate::game::scores::learning::Learning;
use crate::game::scores::{
    Crown, DailyHand, DailyPlay, PastDaily, Player, Rivals, Season, StandingsPost, Streak, Tally,
};

stored_struct!(#[derive(Default)] #[serde(default)] PlayerRow for Player {
    name: String,
    since: Timestamp,
    points: u64,
    week: Tally,
    month: Tally,
    week_before: Tally,
    month_before: Tally,
    crowns: Vec<Crown>,
    solved: u32,
    wrong: u32,
    // Formats 1 and 2 counted only the hands that were won alone.
    #[serde(rename = "alone")]
    scored_today: Tally,
    best_millis: Option<u32>,
    recent_millis: VecDeque<u32>,
    records: BTreeMap<HandKey, u32>,
    // Wins in a row.
    run: u32,
    best_run: u32,
    rating: Option<f64>,
    duels_won: u32,
    duels_lost: u32,
    rivals: Rivals,
    daily: Option<DailyPlay>,
    daily_streak: Streak,
    daily_won: Option<(Date, u32)>,
    best_sprint: u32,
    knockouts_won: u32,
    learning: Learning,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_left: bool,
});

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        format1::with_collection(Self::from_row(row))
    }
}

stored_struct!(DailyPlayRow for DailyPlay {
    day: Date,
    revealed: Snowflake,
    wrong: u32,
    millis: Option<u32>,
    #[serde(default)]
    gave_up: bool,
    #[serde(default)]
    working: Working,
});
stored_enum!(SeasonRow for Season { Week, Month });
stored_struct!(CrownRow for Crown { season: Season, start: Date, points: u64 });
stored_struct!(#[derive(Default)] TallyRow for Tally { start: Option<Date>, count: u64 });
stored_struct!(#[derive(Default)] StreakRow for Streak { last: Option<Date>, days: u32, best: u32 });
// A rival is known by 16 bits of their id, and those who saw the daily by 8.
stored_struct!(#[derive(Default)] RivalsRow for Rivals { day: Option<Date>, duels: BTreeMap<u16, u8> });
stored_as!((BTreeMap<HandKey, u32> => BTreeMap<u32, u32>),
    |records| records.iter().map(|(hand, &millis)| (hand.0, millis)).collect(),
    |rows| rows.into_iter().map(|(hand, millis)| (HandKey(hand), millis)).collect(),
);

stored_struct!(DailyRow for DailyHand {
    day: Date,
    puzzle: Arc<Puzzle>,
    streak: Streak,
    #[serde(default)]
    seen_by: BTreeSet<u8>,
    #[serde(default)]
    standings: BTreeMap<ChannelId, StandingsPost>,
    #[serde(default)]
    previous: Option<PastDaily>,
});
stored_as!((PastDaily => (Date, PuzzleRow, usize)),
    |past| (past.day, past.puzzle.to_row(), past.solvers),
    |(day, puzzle, solvers)| Self { day, puzzle: Stored::from_row(puzzle), solvers },
);
// A message that is still on its way is left out, since after a restart nothing would report it.
stored_as!((BTreeMap<ChannelId, StandingsPost> => BTreeMap<ChannelId, (Snowflake, Option<RoleId>)>),
    |posts| posts.iter().filter_map(|(&at, post)| Some((at, (post.message?, post.ping)))).collect(),
    |rows| {
        let post = |(message, ping)| StandingsPost { message: Some(message), ping };
        rows.into_iter().map(|(channel, row)| (channel, post(row))).collect()
    },
);
