//! Counts the answers of 401, 403 and 429. Discord bans an address that gets 10,000 of them in ten
//! minutes, so requests are held for the rest of any minute that has had too many.

use std::collections::HashSet;
use std::time::Duration;

use serenity::http::StatusCode;
use tokio::time::Instant;

use crate::game::Tenant;

const WINDOW: Duration = Duration::from_mins(1);
/// From this many on, the servers that caused them are held, so that one cannot stop all others.
const MANY: usize = 100;
/// From this many on, everything but responses to interactions is held.
const TOO_MANY: usize = 200;
/// From this many on, everything is held. Ten such minutes come to less than a third of a ban.
const MOST: usize = 300;

pub(super) fn is_refusal(status: StatusCode) -> bool {
    matches!(status.as_u16(), 401 | 403 | 429)
}

/// The refusals of the present minute.
#[derive(Default)]
pub(super) struct RefusalCount {
    window_ends: Option<Instant>,
    total: usize,
    refused: HashSet<Tenant>,
}

impl RefusalCount {
    /// Counts one. If it is the one from which all channels are held, returns for how long.
    pub fn count(&mut self) -> Option<Duration> {
        if self.window_left().is_none() {
            *self = Self { window_ends: Some(Instant::now() + WINDOW), ..Self::default() };
        }
        self.total += 1;
        self.window_left().filter(|_| self.total == TOO_MANY)
    }

    pub fn blame(&mut self, tenant: Tenant) {
        self.refused.insert(tenant);
    }

    pub fn hold_on_all(&self, is_interaction: bool) -> Option<Duration> {
        self.window_left().filter(|_| self.total >= if is_interaction { MOST } else { TOO_MANY })
    }

    pub fn hold_on(&self, tenant: Tenant) -> Option<Duration> {
        self.window_left().filter(|_| self.total >= MANY && self.refused.contains(&tenant))
    }

    fn window_left(&self) -> Option<Duration> {
        super::limits::time_until(self.window_ends?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn interactions_that_are_all_refused_stay_far_below_a_ban_and_are_tried_every_minute() {
        let (mut refusals, mut sent) = (RefusalCount::default(), 0);
        for _ in 0..600 {
            while refusals.hold_on_all(true).is_none() {
                refusals.count();
                sent += 1;
            }
            tokio::time::advance(Duration::from_secs(1)).await;
        }
        assert_eq!(sent, 3000);
    }
}
