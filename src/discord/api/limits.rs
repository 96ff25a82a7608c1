//! Remembers what Discord's answers have said about its rate limits, and tells each request how
//! long it must wait.
//!
//! serenity's own limiter is not used. It puts all interactions' tokens in one bucket, takes a ban
//! on the address for the limit of one route, and repeats refused requests out of sight.

use std::collections::HashMap;
use std::str::FromStr;
use std::time::Duration;

use reqwest::header::HeaderMap;
use serenity::all::ChannelId;
use serenity::http::{LightMethod, RatelimitingBucket, Route, StatusCode};
use tokio::time::Instant;

/// Keeps an absurd `Retry-After` from overflowing the clock.
const LONGEST: Duration = Duration::from_hours(7 * 24);
/// The wait after a 429 that names no time. During a ban it doubles, up to `LONGEST_BLIND_WAIT`.
const BLIND_WAIT: Duration = Duration::from_secs(1);
const LONGEST_BLIND_WAIT: Duration = Duration::from_mins(1);

/// Which requests a wait holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Route,
    /// All but those of interactions.
    Global,
    /// Every request: the address is banned.
    Address,
}

/// Requests with the same key share a rate limit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct RouteKey {
    bucket: RatelimitingBucket,
    method: LightMethod,
    /// Each interaction has limits of its own.
    token: Option<String>,
    /// The log names this instead of the path, which may contain a token.
    pub channel: Option<ChannelId>,
}

impl RouteKey {
    #[expect(clippy::wildcard_enum_match_arm, reason = "the bot uses few of the routes")]
    pub fn of(route: &Route<'_>, method: LightMethod) -> Self {
        let (token, channel) = match *route {
            Route::InteractionResponse { token, .. }
            | Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. }
            | Route::WebhookFollowupMessage { token, .. } => (Some(token.to_owned()), None),
            Route::ChannelMessages { channel_id } => (None, Some(channel_id)),
            _ => (None, None),
        };
        Self { bucket: route.ratelimiting_bucket(), method, token, channel }
    }

    pub fn is_interaction(&self) -> bool {
        self.token.is_some()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bucket {
    pub remaining: u32,
    pub resets: Instant,
}

struct Ban {
    /// When its latest refusal came. Answers to requests from before then are no news.
    seen: Instant,
    held_until: Instant,
    wait: Duration,
}

#[derive(Default)]
pub(super) struct Limits {
    buckets: HashMap<RouteKey, Bucket>,
    global_until: Option<Instant>,
    ban: Option<Ban>,
}

impl Limits {
    /// The longest of the waits that hold this route.
    pub fn wait(&self, route: &RouteKey) -> Option<(Duration, Reach)> {
        let own = self.bucket(route).filter(|bucket| bucket.remaining == 0);
        let ends = [
            (own.map(|bucket| bucket.resets), Reach::Route),
            (self.global_until.filter(|_| !route.is_interaction()), Reach::Global),
            (self.ban.as_ref().map(|ban| ban.held_until), Reach::Address),
        ];
        let waits = ends.into_iter().filter_map(|(end, reach)| Some((time_until(end?)?, reach)));
        waits.max_by_key(|&(wait, _)| wait)
    }

    /// Notes that a request is leaving.
    pub fn spend(&mut self, route: &RouteKey) {
        if let Some(bucket) = self.buckets.get_mut(route) {
            bucket.remaining = bucket.remaining.saturating_sub(1);
        }
        // This request finds out whether the ban is over, and the others wait for its answer.
        if let Some(ban) = &mut self.ban {
            ban.held_until = Instant::now() + BLIND_WAIT;
        }
    }

    /// Reads the answer to a request that left at `sent`. Returns the wait that it begins, if any.
    pub fn learn(
        &mut self,
        route: &RouteKey,
        sent: Instant,
        status: StatusCode,
        headers: &HeaderMap,
    ) -> Option<(Duration, Reach)> {
        let now = Instant::now();
        let (is_limited, asked) =
            (status == StatusCode::TOO_MANY_REQUESTS, seconds(headers, "retry-after"));
        let is_news = self.ban.as_ref().is_none_or(|ban| ban.seen <= sent);
        // A ban comes from the servers in front of Discord, which know nothing of its buckets.
        if is_limited && !headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-")) {
            let doubled = self.ban.as_ref().map_or(BLIND_WAIT, |ban| ban.wait * 2);
            let blind = doubled.clamp(BLIND_WAIT, LONGEST_BLIND_WAIT);
            let wait = is_news.then_some(asked.unwrap_or(blind))?;
            self.ban = Some(Ban { seen: now, held_until: now + wait, wait });
            return Some((wait, Reach::Address));
        }
        self.ban.take_if(|_| is_news);
        let (remaining, wait) = if is_limited {
            (0, asked.unwrap_or(BLIND_WAIT))
        } else {
            (
                header(headers, "x-ratelimit-remaining")?,
                seconds(headers, "x-ratelimit-reset-after")?,
            )
        };
        if is_limited && headers.contains_key("x-ratelimit-global") {
            self.global_until = Some(now + wait);
            return Some((wait, Reach::Global));
        }
        self.buckets.insert(route.clone(), Bucket { remaining, resets: now + wait });
        (remaining == 0).then_some((wait, Reach::Route))
    }

    pub fn is_banned(&self) -> bool {
        self.ban.is_some()
    }

    /// What is left of the route's limit, unless it has been reset since.
    pub fn bucket(&self, route: &RouteKey) -> Option<Bucket> {
        self.buckets.get(route).copied().filter(|bucket| bucket.resets > Instant::now())
    }

    pub fn sweep(&mut self) {
        let now = Instant::now();
        self.buckets.retain(|_, bucket| bucket.resets > now);
        self.buckets.shrink_to(self.buckets.len() * 2);
    }
}

/// `None` once the time has come.
pub(super) fn time_until(end: Instant) -> Option<Duration> {
    end.checked_duration_since(Instant::now()).filter(|left| !left.is_zero())
}

fn header<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(header(headers, name)?).ok()?.min(LONGEST))
}

#[cfg(test)]
mod tests {
    use serenity::all::ApplicationId;
    use serenity::http::LightMethod::{Get, Post};
    use tokio::time::advance;

    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    fn messages(channel: u64, method: LightMethod) -> RouteKey {
        RouteKey::of(&Route::ChannelMessages { channel_id: ChannelId::new(channel) }, method)
    }

    fn follow_up(token: &str) -> RouteKey {
        let application_id = ApplicationId::new(1);
        RouteKey::of(&Route::WebhookFollowupMessages { application_id, token }, Post)
    }

    /// Answers a request that has just left.
    fn answer(limits: &mut Limits, route: &RouteKey, status: u16, headers: &[(&str, &str)]) {
        let pair = |&(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
        let (status, headers) = (status.try_into().unwrap(), headers.iter().map(pair).collect());
        limits.spend(route);
        limits.learn(route, Instant::now(), status, &headers);
    }

    #[tokio::test(start_paused = true)]
    async fn a_wait_holds_its_own_route_to_the_last_second() {
        let mut limits = Limits::default();
        let headers = [("retry-after", "3600"), ("x-ratelimit-scope", "user")];
        for route in [messages(1, Post), follow_up("a")] {
            answer(&mut limits, &route, 429, &headers);
        }
        for other in [messages(2, Post), messages(1, Get), follow_up("b")] {
            assert_eq!(limits.wait(&other), None);
        }
        advance(Duration::from_secs(3599)).await;
        limits.sweep();
        assert_eq!(limits.wait(&follow_up("a")), Some((Duration::from_secs(1), Reach::Route)));
        advance(Duration::from_secs(1)).await;
        assert_eq!(limits.wait(&messages(1, Post)), None);
        limits.sweep();
        assert!(limits.buckets.is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_is_not_overdrawn() {
        let (mut limits, route) = (Limits::default(), messages(1, Post));
        let headers = [("x-ratelimit-remaining", "1"), ("x-ratelimit-reset-after", "3600")];
        answer(&mut limits, &route, 200, &headers);
        assert_eq!(limits.wait(&route), None);
        limits.spend(&route);
        assert_eq!(limits.wait(&route), Some((HOUR, Reach::Route)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_wait_holds_all_but_interactions() {
        let mut limits = Limits::default();
        let headers = [("retry-after", "3600"), ("x-ratelimit-global", "true")];
        answer(&mut limits, &messages(1, Post), 429, &headers);
        assert_eq!(limits.wait(&messages(2, Get)), Some((HOUR, Reach::Global)));
        assert_eq!(limits.wait(&follow_up("a")), None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_ban_is_probed_by_one_request_at_growing_intervals_until_one_gets_through() {
        let (mut limits, route, other) = (Limits::default(), messages(1, Post), follow_up("a"));
        let before = Instant::now();
        advance(HOUR).await;
        for seconds in [1, 2, 4, 8, 16, 32, 60, 60] {
            answer(&mut limits, &route, 429, &[]);
            for status in [StatusCode::OK, StatusCode::TOO_MANY_REQUESTS] {
                limits.learn(&route, before, status, &HeaderMap::new());
            }
            let wait = Duration::from_secs(seconds);
            assert_eq!(limits.wait(&other), Some((wait, Reach::Address)));
            advance(wait).await;
        }
        limits.spend(&route);
        assert!(limits.wait(&other).is_some());
        answer(&mut limits, &route, 200, &[]);
        assert_eq!((limits.wait(&other), limits.is_banned()), (None, false));
    }
}
