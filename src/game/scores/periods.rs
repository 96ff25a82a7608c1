//! Counts that go by the day, the week or the month.

use jiff::Span;
use jiff::civil::Date;

/// A change of time zone can turn the date back by this much.
const MOST_DAYS_AHEAD: i64 = 2;

/// The present day, week or month.
///
/// After a change of time zone, what is stored may belong to the next one. That counts as the
/// present, so no day comes twice. A date further ahead comes from a wrong clock, and is dropped.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    start: Date,
    latest_start: Date,
}

impl Period {
    pub fn day(today: Date) -> Self {
        Self::around(today, |day| day)
    }

    pub fn week(today: Date) -> Self {
        let monday_of =
            |day: Date| day.saturating_sub(Span::new().days(day.weekday().to_monday_zero_offset()));
        Self::around(today, monday_of)
    }

    pub fn month(today: Date) -> Self {
        Self::around(today, Date::first_of_month)
    }

    fn around(today: Date, start_of: impl Fn(Date) -> Date) -> Self {
        let ahead = today.saturating_add(Span::new().days(MOST_DAYS_AHEAD));
        Self { start: start_of(today), latest_start: start_of(ahead) }
    }

    pub fn start(self) -> Date {
        self.start
    }

    /// Whether a period that began on that date is this one.
    pub fn began(self, start: Date) -> bool {
        (self.start..=self.latest_start).contains(&start)
    }
}

/// A count that starts again with each day, week or month.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub start: Option<Date>,
    pub count: u64,
}

impl Tally {
    pub fn get(self, period: Period) -> u64 {
        if self.start.is_some_and(|start| period.began(start)) { self.count } else { 0 }
    }

    pub fn add(&mut self, period: Period, amount: u32) {
        let start = self.start.filter(|&start| period.began(start)).unwrap_or(period.start);
        *self = Self { start: Some(start), count: self.get(period).saturating_add(amount.into()) };
    }
}

/// Calendar days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub last: Option<Date>,
    pub days: u32,
    pub best: u32,
}

impl Streak {
    /// The streak's length today. It is 0 once a whole day has been missed.
    pub fn current(self, today: Date) -> u32 {
        if self.includes(today) || self.last == today.yesterday().ok() { self.days } else { 0 }
    }

    pub fn extend(&mut self, day: Date) {
        if !self.includes(day) {
            let days = self.current(day).saturating_add(1);
            *self = Self { last: Some(day), days, best: self.best.max(days) };
        }
    }

    fn includes(self, day: Date) -> bool {
        self.last.is_some_and(|last| Period::day(day).began(last))
    }
}
