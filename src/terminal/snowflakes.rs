//! Makes message ids for the terminal. The engine measures solve times by the timestamps inside
//! Discord's ids ("snowflakes"), so these have the same form.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::Timestamp;
use tokio::time::Instant;

use crate::game::Snowflake;

/// Gives out rising snowflakes, as Discord would. It reads the wall clock only once, so setting
/// that clock changes no solve time.
#[derive(Clone)]
pub(super) struct Snowflakes {
    started_at: Timestamp,
    started: Instant,
    unused: Arc<AtomicU64>,
}

impl Snowflakes {
    pub fn start() -> Self {
        Self { started_at: Timestamp::now(), started: Instant::now(), unused: Arc::default() }
    }

    pub fn next(&self) -> Snowflake {
        let now = self.started_at + self.started.elapsed();
        self.unused.fetch_max(Snowflake::at(now).0, Ordering::Relaxed);
        Snowflake(self.unused.fetch_add(1, Ordering::Relaxed))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn they_rise_and_follow_the_steady_clock() {
        let ids = Snowflakes::start();
        let first = ids.next();
        assert!(ids.clone().next() > first);
        // This moves only the steady clock.
        tokio::time::advance(Duration::from_secs(90)).await;
        assert_eq!(ids.next().millis_since(first), 90_000);
    }
}
