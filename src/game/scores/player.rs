//! One player's record in one server. It has a bounded size however much they play.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use jiff::civil::Date;
use jiff::{Span, Timestamp};

use crate::game::basics::{HandKey, Puzzle, Snowflake, UserId};

pub(super) const RECENT_TIMES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub name: String,
    /// When the record was made. An erasure applies only to records older than itself.
    pub since: Timestamp,
    pub points: u64,
    pub week: Tally,
    pub month: Tally,
    pub solved: u32,
    pub wrong: u32,
    /// Hands won alone today.
    pub alone: Tally,
    pub best_millis: Option<u32>,
    pub recent_millis: VecDeque<u32>,
    /// The hands on which this player holds the server's record, with the time.
    pub records: BTreeMap<HandKey, u32>,
    pub run: u32,
    pub best_run: u32,
    pub rating: Option<f64>,
    pub duels_won: u32,
    pub duels_lost: u32,
    pub rivals: Rivals,
    pub daily: Option<DailyPlay>,
    pub daily_streak: Streak,
}

/// A server's hand of the day.
#[derive(Clone, Debug)]
pub struct DailyHand {
    pub day: Date,
    pub puzzle: Arc<Puzzle>,
    /// Days in a row on which anyone solved it.
    pub streak: Streak,
}

/// One player's go at the hand of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyPlay {
    pub day: Date,
    pub revealed: Snowflake,
    pub wrong: u32,
    pub millis: Option<u32>,
}

/// A count that starts again with each day, week or month.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub start: Option<Date>,
    pub count: u64,
}

impl Tally {
    /// A period that lies ahead, after a change of time zone, counts as the current one.
    pub fn get(self, start: Date) -> u64 {
        if self.start >= Some(start) { self.count } else { 0 }
    }

    pub fn add(&mut self, start: Date, amount: u32) {
        let count = self.get(start).saturating_add(amount.into());
        *self = Self { start: self.start.max(Some(start)), count };
    }
}

pub(super) fn monday_of(day: Date) -> Date {
    day.saturating_sub(Span::new().days(day.weekday().to_monday_zero_offset()))
}

/// Calendar days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub last: Option<Date>,
    pub days: u32,
    pub best: u32,
}

impl Streak {
    /// It stands until a whole day has been missed.
    pub fn current(self, today: Date) -> u32 {
        if self.last >= today.yesterday().ok() { self.days } else { 0 }
    }

    pub fn extend(&mut self, day: Date) {
        if self.last < Some(day) {
            let days = self.current(day).saturating_add(1);
            *self = Self { last: Some(day), days, best: self.best.max(days) };
        }
    }
}

/// Today's duel opponents. Only 16 bits of each id are kept: enough to notice a rematch, too few
/// to name someone who has since asked to be forgotten.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rivals {
    pub day: Option<Date>,
    pub duels: BTreeMap<u16, u8>,
}

impl Rivals {
    /// Counts a duel, and returns how many these two had before it today.
    pub(super) fn meet(&mut self, rival: UserId, today: Date) -> u8 {
        if self.day < Some(today) {
            *self = Self { day: Some(today), duels: BTreeMap::new() };
        }
        let duels = self.duels.entry(u16::try_from(rival.0 % 65_521).unwrap_or(0)).or_default();
        std::mem::replace(duels, duels.saturating_add(1))
    }
}

/// A player's record as of today, for showing.
#[derive(Clone, Debug)]
pub struct Stats {
    pub player: Player,
    pub week_points: u64,
    pub week_rank: Option<usize>,
    pub median_millis: Option<u32>,
    pub daily_streak: u32,
    pub best_daily_streak: u32,
}

impl Stats {
    pub(super) fn of(player: &Player, week_rank: Option<usize>, today: Date) -> Self {
        let mut times = Vec::from(player.recent_millis.clone());
        times.sort_unstable();
        let middle = times.get(times.len() / 2).zip(times.get(times.len().saturating_sub(1) / 2));
        Self {
            player: player.clone(),
            week_points: player.week.get(monday_of(today)),
            week_rank,
            median_millis: middle.map(|(&upper, &lower)| upper.midpoint(lower)),
            daily_streak: player.daily_streak.current(today),
            best_daily_streak: player.daily_streak.best,
        }
    }
}
