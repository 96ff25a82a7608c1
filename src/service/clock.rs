//! The only place where the game's two clocks are read.

use std::sync::LazyLock;

use jiff::Timestamp;
use tokio::time::Instant;

use crate::game::Now;
use crate::game::basics::Moment;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

pub(super) fn now() -> Now {
    Now { wall: Timestamp::now(), steady: Moment(START.elapsed().try_into().unwrap_or_default()) }
}

pub(super) fn instant_of(moment: Moment) -> Instant {
    *START + moment.0.try_into().unwrap_or_default()
}
