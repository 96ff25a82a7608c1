//! The HTTP client. It makes one request through serenity's rate limiter, and fails at once when
//! Discord asks for a long wait, which serenity would sleep through.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use metrics::counter;
use secrecy::ExposeSecret;
use serde::de::DeserializeOwned;
use serenity::all::ChannelId;
use serenity::http::{
    ErrorResponse, Http, HttpBuilder, Ratelimit, Ratelimiter, Request, Route, StatusCode,
};
use tokio::sync::{MutexGuard, SetOnce};
use tokio::time::{Instant, sleep};
use tracing::warn;

use super::failure::Failure;
use super::long_waits::{LongWait, LongWaits, RouteKey};
use crate::config::ApiAccess;
use crate::discord::portal;
use crate::health;

const TIMEOUT: Duration = Duration::from_secs(5);
/// serenity's limiter sleeps and retries inside a request, with no bound of its own.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(40);
/// Up to this long, a rate limit is left to serenity.
const SHORT_WAIT: Duration = Duration::from_secs(30);
/// Enough for all the requests that may be in flight. With fewer, a busy bot spends its time on TLS
/// handshakes.
const IDLE_CONNECTIONS: usize = 256;

tokio::task_local! {
    /// serenity reports a wait through one callback for all requests. The callback runs in the task
    /// of the request that must wait, so this task-local tells only that request.
    static LONG_WAIT: Arc<SetOnce<LongWait>>;
}

/// A client that honours `HTTPS_PROXY` and `SSL_CERT_FILE`, with serenity's rate limiter on.
pub(in crate::discord) fn http(access: &ApiAccess) -> anyhow::Result<Http> {
    let token = access.token.expose_secret();
    if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(portal::refused_token().into());
    }
    let client = access.client_builder().timeout(TIMEOUT).pool_max_idle_per_host(IDLE_CONNECTIONS);
    Ok(HttpBuilder::new(token).client(client.build()?).build())
}

pub(in crate::discord) struct Api {
    limiter: Ratelimiter,
    long_waits: LongWaits,
}

impl Api {
    /// On a short global 429, serenity holds back only the request that met it. `pause_all` is
    /// to hold back the others.
    pub fn new(
        access: &ApiAccess,
        pause_all: impl Fn(Duration) + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let mut limiter = http(access)?.ratelimiter.context("serenity's rate limiter is off")?;
        limiter.set_ratelimit_callback(Box::new(move |limit| {
            counter!("make24_rate_limit_waits_total").increment(1);
            if limit.timeout > SHORT_WAIT {
                _ = LONG_WAIT.with(|found| found.set(LongWait::new(limit.timeout, limit.global)));
            } else if limit.global {
                pause_all(limit.timeout);
            }
        }));
        Ok(Self { limiter, long_waits: LongWaits::default() })
    }

    /// Makes one request, within a time limit, and counts it. An empty answer reads as `null`.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
    ) -> Result<T, Failure> {
        let route = RouteKey::of(request.route_ref());
        if let Some(wait) = self.long_waits.remaining(route) {
            return Err(Failure::must_wait(wait));
        }
        let long_wait = Arc::new(SetOnce::new());
        let result = tokio::select! {
            result = LONG_WAIT.scope(long_wait.clone(), self.exchange(request)) => result,
            &wait = long_wait.wait() => Err(self.begin_wait(route, wait)),
            () = sleep(LIMITER_TIMEOUT) => Err(Failure::held_too_long()),
        };
        let outcome = if result.is_ok() { "ok" } else { "failed" };
        counter!("make24_requests_total", "outcome" => outcome).increment(1);
        result
    }

    async fn exchange<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        let (route, method) =
            (RouteKey::of(request.route_ref()), request.method_ref().reqwest_method());
        let response = self.limiter.perform(request).await?;
        // On a route for which it keeps no bucket, serenity passes a 429 on unread.
        if let Some(wait) = wait_asked_by(&response) {
            return Err(self.begin_wait(route, wait));
        }
        if !response.status().is_success() {
            return Err(ErrorResponse::from_response(response, method).await.into());
        }
        let body = response.bytes().await?;
        Ok(serde_json::from_slice(if body.is_empty() { b"null" } else { &body })?)
    }

    fn begin_wait(&self, route: RouteKey, wait: LongWait) -> Failure {
        self.long_waits.begin(route, wait);
        if wait.duration > SHORT_WAIT {
            warn!(
                seconds = wait.duration.as_secs(),
                global = wait.global,
                channel = route.posts_in.map(ChannelId::get),
                "Discord's rate limit asks for a long wait; what it covers is not sent until then"
            );
            health::note_rate_limit(wait.duration);
        }
        Failure::must_wait(wait.duration)
    }

    /// How much longer a long rate limit keeps all messages out of the channel.
    pub fn long_wait_in(&self, channel_id: ChannelId) -> Option<Duration> {
        self.long_waits.remaining(RouteKey::of(&Route::ChannelMessages { channel_id }))
    }

    /// If the channel's rate limit has at most one send left, returns when it resets.
    pub async fn last_send_until(&self, channel_id: ChannelId) -> Option<Instant> {
        let key = Route::ChannelMessages { channel_id }.ratelimiting_bucket();
        let bucket = self.limiter.routes().read().await.get(&key)?.clone();
        let bucket = bucket.try_lock().ok().filter(|bucket| bucket.remaining() <= 1)?;
        Some(Instant::now() + bucket.reset()?.duration_since(SystemTime::now()).ok()?)
    }

    /// Drops the limits that have expired. serenity would keep a bucket for every interaction for
    /// ever.
    pub async fn forget_lapsed_limits(&self) {
        self.long_waits.sweep();
        let now = SystemTime::now();
        let in_force =
            |bucket: MutexGuard<'_, Ratelimit>| bucket.reset().is_some_and(|reset| reset > now);
        let routes = self.limiter.routes();
        let mut buckets = routes.write().await;
        buckets.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(in_force)
        });
        let room = buckets.len() * 2;
        buckets.shrink_to(room);
    }
}

fn wait_asked_by(response: &reqwest::Response) -> Option<LongWait> {
    if response.status() != StatusCode::TOO_MANY_REQUESTS {
        return None;
    }
    let headers = response.headers();
    let seconds = headers.get("retry-after")?.to_str().ok()?.parse().ok()?;
    let duration = Duration::try_from_secs_f64(seconds).ok()?;
    Some(LongWait::new(duration, headers.contains_key("x-ratelimit-global")))
}
