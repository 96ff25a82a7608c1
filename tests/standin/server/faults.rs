//! Failures on demand, and rate limits.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use super::request::{Request, Route};

/// A number of times that never runs out.
pub const ALWAYS: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// 429 with `Retry-After`.
    RateLimit(Duration),
    /// 429 for this request, and for all others but interactions until the time has passed.
    GlobalRateLimit(Duration),
    RateLimitWithoutHeader,
    /// A ban on the address: 429 for every request until the time has passed, with no
    /// `X-RateLimit-*` header.
    Ban {
        lasts: Duration,
        has_retry_after: bool,
    },
    BadGateway,
    /// The request takes effect, but the bot is told 502.
    BadGatewayAfterAccepting,
    Hang,
    HangAfterAccepting,
    /// 403 with code 50013.
    Forbidden,
    /// 400 with code 50035, which names the first embed's title.
    InvalidField,
    /// Any other of Discord's errors.
    Error {
        status: u16,
        code: u32,
    },
}

struct Planned {
    channel_id: Option<u64>,
    route: Route,
    times: usize,
    fault: Fault,
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<Planned>,
    globally_limited_until: Option<Instant>,
    /// When the ban ends, and whether its answers say so.
    ban: Option<(Instant, bool)>,
}

impl Faults {
    pub fn plan(&mut self, channel_id: Option<u64>, route: Route, times: usize, fault: Fault) {
        self.planned.push(Planned { channel_id, route, times, fault });
    }

    pub fn clear(&mut self) {
        self.planned.clear();
    }

    pub fn take(&mut self, request: &Request) -> Option<Fault> {
        if let Some((ends, has_retry_after)) = self.ban.filter(|ban| ban.0 > Instant::now()) {
            return Some(Fault::Ban { lasts: time_until(ends), has_retry_after });
        }
        if request.interaction_id.is_none()
            && let Some(wait) = self.global_wait()
        {
            return Some(Fault::GlobalRateLimit(wait));
        }
        let planned = self.planned.iter_mut().find(|planned| {
            planned.times > 0
                && planned.route.covers(request.route)
                && planned.channel_id.is_none_or(|id| request.channel_id == Some(id))
        })?;
        planned.times -= 1;
        if let Fault::GlobalRateLimit(wait) = planned.fault {
            self.globally_limited_until = Some(Instant::now() + wait);
        }
        if let Fault::Ban { lasts, has_retry_after } = planned.fault {
            self.ban = Some((Instant::now() + lasts, has_retry_after));
        }
        Some(planned.fault)
    }

    fn global_wait(&self) -> Option<Duration> {
        self.globally_limited_until.filter(|&until| until > Instant::now()).map(time_until)
    }
}

/// Allows so many requests in a window that opens with the first of them.
pub struct Bucket {
    limit: u32,
    window: Duration,
    remaining: u32,
    resets: Instant,
}

impl Bucket {
    pub fn new(limit: u32, window: Duration) -> Self {
        Self { limit, window, remaining: limit, resets: Instant::now() }
    }

    /// Uses up one request, or tells how long to wait.
    pub fn take(&mut self) -> Result<(), Duration> {
        let now = Instant::now();
        if now >= self.resets {
            self.remaining = self.limit;
            self.resets = now + self.window;
        }
        self.remaining = self.remaining.checked_sub(1).ok_or_else(|| time_until(self.resets))?;
        Ok(())
    }

    pub fn headers(&self) -> Vec<(&'static str, String)> {
        let wait = time_until(self.resets);
        let reset = (SystemTime::now() + wait).duration_since(UNIX_EPOCH).unwrap();
        vec![
            ("x-ratelimit-bucket", "messages".to_owned()),
            ("x-ratelimit-limit", self.limit.to_string()),
            ("x-ratelimit-remaining", self.remaining.to_string()),
            ("x-ratelimit-reset", format!("{:.3}", reset.as_secs_f64())),
            ("x-ratelimit-reset-after", format!("{:.3}", wait.as_secs_f64())),
        ]
    }
}

/// Errs on the long side, so that rounding in a header never invites a retry too early.
fn time_until(moment: Instant) -> Duration {
    moment.saturating_duration_since(Instant::now()) + Duration::from_millis(1)
}
