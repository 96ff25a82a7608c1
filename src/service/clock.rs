//! Reads the time for the engine, which has no clock of its own: the wall clock for dates, and a
//! steady clock for deadlines.

use jiff::Timestamp;
use tokio::time::Instant;

use crate::game::Now;
use crate::game::basics::Moment;

pub(super) struct Clocks {
    started: Instant,
}

impl Clocks {
    pub fn start() -> Self {
        Self { started: Instant::now() }
    }

    pub fn now(&self) -> Now {
        let steady = Moment(self.started.elapsed().try_into().unwrap_or_default());
        Now { wall: Timestamp::now(), steady }
    }

    pub fn instant_of(&self, moment: Moment) -> Instant {
        self.started + moment.0.try_into().unwrap_or_default()
    }
}
