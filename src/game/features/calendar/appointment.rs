//! Something that happens in a channel each day or each week, by the server's clock.

use jiff::civil::{Date, Time, Weekday};
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::Trouble;
use crate::game::basics::ChannelId;
use crate::game::scores::Period;
use crate::game::settings::SettingsInForce;

/// The next occurrence is at most this many days away: a week, and the days by which a change of
/// time zone can put the last one ahead.
const DAYS_TO_SEARCH: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Appointment {
    pub channel: ChannelId,
    /// `None` is every day.
    pub weekday: Option<Weekday>,
    pub time: Time,
    /// Occurrences before this time are not made up for.
    pub since: Timestamp,
    /// The last day on which it took place. This is a date and not an instant, so that a change of
    /// time zone cannot repeat it.
    pub last: Option<Date>,
    /// What went wrong the last time.
    pub trouble: Option<Trouble>,
}

impl Appointment {
    pub(super) fn new(
        channel: ChannelId,
        weekday: Option<Weekday>,
        time: Time,
        now: Timestamp,
    ) -> Self {
        Self { channel, weekday, time, since: now, last: None, trouble: None }
    }

    /// The next day on which it takes place, and when. That may be earlier today.
    ///
    /// A time that the change to summer time skips comes that much later. Of a time that repeats,
    /// the first counts.
    pub(super) fn next(
        &self,
        settings: SettingsInForce,
        now: Timestamp,
    ) -> Option<(Date, Timestamp)> {
        let (today, weekday, time) = (settings.date(now), self.weekday, self.time);
        // Dates far ahead come from a clock that was wrong, and are ignored.
        let last = self.last.filter(|&last| Period::day(today).began(last));
        let since =
            Some(self.since).filter(|&it| now.duration_until(it) < SignedDuration::from_hours(1));
        (today.series(1.day()).take(DAYS_TO_SEARCH))
            .filter(|&day| Some(day) > last && weekday.is_none_or(|it| it == day.weekday()))
            .filter_map(|day| {
                Some((day, settings.time_zone().to_timestamp(day.to_datetime(time)).ok()?))
            })
            .find(|&(_, at)| Some(at) >= since)
    }
}
