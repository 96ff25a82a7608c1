//! Rows of `players` and `dailies`.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::format1;
use super::learning::LearningRow;
use super::puzzle::PuzzleRow;
use super::twins::{stored_enum, stored_struct};
use crate::game::basics::{ChannelId, HandKey, RoleId, Snowflake};
use crate::game::scores::{
    Crown, DailyHand, DailyPlay, PastDaily, Player, Rivals, Season, SeasonPoints, StandingsPost,
    Streak, Tally,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerRow {
    name: String,
    pub since: Timestamp,
    points: u64,
    week: TallyRow,
    month: TallyRow,
    week_before: TallyRow,
    month_before: TallyRow,
    crowns: Vec<CrownRow>,
    solved: u32,
    wrong: u32,
    alone: TallyRow,
    best_millis: Option<u32>,
    recent_millis: Vec<u32>,
    /// A hand is one hexadecimal digit for each card, from low to high.
    records: BTreeMap<u32, u32>,
    run: u32,
    best_run: u32,
    rating: Option<f64>,
    duels_won: u32,
    duels_lost: u32,
    rivals: RivalsRow,
    daily: Option<DailyPlayRow>,
    daily_streak: StreakRow,
    daily_won: Option<(Date, u32)>,
    best_sprint: u32,
    knockouts_won: u32,
    learning: LearningRow,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyRow {
    day: Date,
    puzzle: PuzzleRow,
    streak: StreakRow,
    #[serde(default)]
    seen_by: BTreeSet<u8>,
    /// Each with the role that it mentions.
    #[serde(default)]
    standings: BTreeMap<ChannelId, (Snowflake, Option<RoleId>)>,
    /// With the number of its solvers.
    #[serde(default)]
    previous: Option<(Date, PuzzleRow, usize)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyPlayRow {
    day: Date,
    revealed: Snowflake,
    wrong: u32,
    millis: Option<u32>,
    #[serde(default)]
    gave_up: bool,
    #[serde(default)]
    working: Vec<String>,
}

stored_enum!(SeasonRow for Season { Week, Month });
stored_struct!(CrownRow for Crown { season: SeasonRow, start: Date, points: u64 });
stored_struct!(#[derive(Default)] TallyRow for Tally { start: Option<Date>, count: u64 });
stored_struct!(#[derive(Default)] StreakRow for Streak { last: Option<Date>, days: u32, best: u32 });
stored_struct!(#[derive(Default)] RivalsRow for Rivals { day: Option<Date>, duels: BTreeMap<u16, u8> });

impl From<DailyPlay> for DailyPlayRow {
    fn from(DailyPlay { day, revealed, wrong, millis, gave_up, working }: DailyPlay) -> Self {
        Self { day, revealed, wrong, millis, gave_up, working: working.into() }
    }
}

impl From<DailyPlayRow> for DailyPlay {
    fn from(DailyPlayRow { day, revealed, wrong, millis, gave_up, working }: DailyPlayRow) -> Self {
        Self { day, revealed, wrong, millis, gave_up, working: working.into() }
    }
}

impl From<&Player> for PlayerRow {
    fn from(player: &Player) -> Self {
        Self {
            name: player.name.clone(),
            since: player.since,
            points: player.points,
            week: player.week.latest.into(),
            month: player.month.latest.into(),
            week_before: player.week.before.into(),
            month_before: player.month.before.into(),
            crowns: player.crowns.iter().map(|&crown| crown.into()).collect(),
            solved: player.solved,
            wrong: player.wrong,
            alone: player.alone.into(),
            best_millis: player.best_millis,
            recent_millis: player.recent_millis.clone().into(),
            records: player.records.iter().map(|(hand, &millis)| (hand.0, millis)).collect(),
            run: player.run,
            best_run: player.best_run,
            rating: player.rating,
            duels_won: player.duels_won,
            duels_lost: player.duels_lost,
            rivals: player.rivals.clone().into(),
            daily: player.daily.clone().map(Into::into),
            daily_streak: player.daily_streak.into(),
            daily_won: player.daily_won,
            best_sprint: player.best_sprint,
            knockouts_won: player.knockouts_won,
            learning: player.learning.clone().into(),
        }
    }
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        format1::with_collection(Self {
            learning: row.learning.into(),
            name: row.name,
            since: row.since,
            points: row.points,
            week: SeasonPoints { latest: row.week.into(), before: row.week_before.into() },
            month: SeasonPoints { latest: row.month.into(), before: row.month_before.into() },
            crowns: row.crowns.into_iter().map(Into::into).collect(),
            solved: row.solved,
            wrong: row.wrong,
            alone: row.alone.into(),
            best_millis: row.best_millis,
            recent_millis: row.recent_millis.into(),
            records: row
                .records
                .into_iter()
                .map(|(hand, millis)| (HandKey(hand), millis))
                .collect(),
            run: row.run,
            best_run: row.best_run,
            rating: row.rating,
            duels_won: row.duels_won,
            duels_lost: row.duels_lost,
            rivals: row.rivals.into(),
            daily: row.daily.map(Into::into),
            daily_streak: row.daily_streak.into(),
            daily_won: row.daily_won,
            best_sprint: row.best_sprint,
            knockouts_won: row.knockouts_won,
        })
    }
}

impl From<&DailyHand> for DailyRow {
    fn from(DailyHand { day, puzzle, streak, seen_by, standings, previous }: &DailyHand) -> Self {
        // After a restart, nothing would report a post that is still on its way.
        let posted = |(&channel, post): (&ChannelId, &StandingsPost)| {
            Some((channel, (post.message?, post.ping)))
        };
        Self {
            day: *day,
            puzzle: PuzzleRow::of(puzzle),
            streak: (*streak).into(),
            seen_by: seen_by.clone(),
            standings: standings.iter().filter_map(posted).collect(),
            previous: previous.as_ref().map(|it| (it.day, PuzzleRow::of(&it.puzzle), it.solvers)),
        }
    }
}

impl From<DailyRow> for DailyHand {
    fn from(DailyRow { day, puzzle, streak, seen_by, standings, previous }: DailyRow) -> Self {
        let post =
            |(channel, (message, ping))| (channel, StandingsPost { message: Some(message), ping });
        let revived = |(day, puzzle, solvers): (_, PuzzleRow, _)| PastDaily {
            day,
            puzzle: puzzle.revive(),
            solvers,
        };
        Self {
            day,
            puzzle: puzzle.revive(),
            streak: streak.into(),
            seen_by,
            standings: standings.into_iter().map(post).collect(),
            previous: previous.map(revived),
        }
    }
}
