//! The two clocks. Dates come from the wall clock, which a host may set back or ahead at any
//! time. Deadlines and cooldowns use a steady clock, which only ever runs forward.

use std::ops::{Add, Sub};

use jiff::{SignedDuration, Timestamp};

/// The clocks of two hosts may differ by this much. A stored date that is further ahead was
/// written while a clock was wrong.
pub const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(2);

/// A reading of the steady clock. It means nothing to another process.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub SignedDuration);

impl Moment {
    pub fn plus_seconds(self, seconds: u32) -> Self {
        self + SignedDuration::from_secs(seconds.into())
    }

    /// Rounded up, and 0 for a moment that has passed.
    pub fn seconds_until(self, later: Self) -> u32 {
        u32::try_from((later - self).as_millis()).unwrap_or(0).div_ceil(1000)
    }
}

impl Add<SignedDuration> for Moment {
    type Output = Self;

    fn add(self, duration: SignedDuration) -> Self {
        Self(self.0 + duration)
    }
}

impl Sub for Moment {
    type Output = SignedDuration;

    fn sub(self, earlier: Self) -> SignedDuration {
        self.0 - earlier.0
    }
}

/// Both clocks, read together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub wall: Timestamp,
    pub steady: Moment,
}

impl Now {
    /// What the wall clock will show at that moment, if nobody sets it.
    pub fn wall_time_at(self, moment: Moment) -> Timestamp {
        self.wall.saturating_add(moment - self.steady).unwrap_or(self.wall)
    }

    pub fn moment_at(self, wall: Timestamp) -> Moment {
        self.steady + self.wall.duration_until(wall)
    }
}
