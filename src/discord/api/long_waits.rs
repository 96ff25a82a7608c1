//! Remembers the rate limits that last too long to sleep through inside a request, so that later
//! requests fail without asking Discord. serenity forgets a 429 as soon as the request that met it
//! is dropped.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serenity::all::ChannelId;
use serenity::http::{RatelimitingBucket, Route};
use tokio::time::Instant;

use crate::mutex::lock;

/// Keeps an absurd `Retry-After` from overflowing the clock.
const LONGEST: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug)]
pub(super) struct LongWait {
    pub duration: Duration,
    /// Whether it holds for every route, or only for the one that met it.
    pub global: bool,
}

impl LongWait {
    pub fn new(duration: Duration, global: bool) -> Self {
        Self { duration: duration.min(LONGEST), global }
    }
}

/// What decides which limits a request falls under.
#[derive(Clone, Copy)]
pub(super) struct RouteKey {
    bucket: RatelimitingBucket,
    /// Interactions are exempt from the global limit.
    is_interaction: bool,
    /// The channel of a new message. The log names it instead of the path, which may contain a
    /// token.
    pub posts_in: Option<ChannelId>,
}

impl RouteKey {
    pub fn of(route: &Route<'_>) -> Self {
        let posts_in = if let Route::ChannelMessages { channel_id } = *route {
            Some(channel_id)
        } else {
            None
        };
        Self {
            bucket: route.ratelimiting_bucket(),
            is_interaction: matches!(
                route,
                Route::InteractionResponse { .. }
                    | Route::WebhookOriginalInteractionResponse { .. }
                    | Route::WebhookFollowupMessages { .. }
                    | Route::WebhookFollowupMessage { .. }
            ),
            posts_in,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum LimitKey {
    Global,
    Bucket(RatelimitingBucket),
}

/// When each wait ends.
#[derive(Default)]
pub(super) struct LongWaits(Mutex<HashMap<LimitKey, Instant>>);

impl LongWaits {
    pub fn begin(&self, route: RouteKey, wait: LongWait) {
        let key = if wait.global { LimitKey::Global } else { LimitKey::Bucket(route.bucket) };
        lock(&self.0).insert(key, Instant::now() + wait.duration);
    }

    /// How much longer nothing may be sent on this route.
    pub fn remaining(&self, route: RouteKey) -> Option<Duration> {
        let ends = lock(&self.0);
        let global = ends.get(&LimitKey::Global).filter(|_| !route.is_interaction);
        let own = ends.get(&LimitKey::Bucket(route.bucket));
        let left = global.max(own)?.saturating_duration_since(Instant::now());
        (!left.is_zero()).then_some(left)
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        lock(&self.0).retain(|_, end| *end > now);
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::InteractionId;

    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    fn messages(channel: u64) -> RouteKey {
        RouteKey::of(&Route::ChannelMessages { channel_id: ChannelId::new(channel) })
    }

    #[tokio::test(start_paused = true)]
    async fn a_wait_holds_its_own_route_to_the_last_second() {
        let waits = LongWaits::default();
        waits.begin(messages(1), LongWait::new(HOUR, false));
        assert_eq!(waits.remaining(messages(2)), None);
        tokio::time::advance(Duration::from_secs(3599)).await;
        waits.sweep();
        assert_eq!(waits.remaining(messages(1)), Some(Duration::from_secs(1)));
        tokio::time::advance(Duration::from_secs(1)).await;
        assert_eq!(waits.remaining(messages(1)), None);
        waits.sweep();
        assert!(lock(&waits.0).is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_wait_holds_all_but_interactions() {
        let waits = LongWaits::default();
        waits.begin(messages(1), LongWait::new(HOUR, true));
        assert_eq!(waits.remaining(RouteKey::of(&Route::GatewayBot)), Some(HOUR));
        let response =
            Route::InteractionResponse { interaction_id: InteractionId::new(1), token: "" };
        assert_eq!(waits.remaining(RouteKey::of(&response)), None);
    }
}
