//! What the bot needs of serenity's rate limiter, beyond its waiting.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::all::ChannelId;
use serenity::http::{Http, Ratelimit, Route};
use tokio::sync::MutexGuard;
use tokio::time::Instant;

/// On a global 429, serenity holds back only the request that met it. `pause` holds the others.
pub(super) fn on_global_limit(http: &mut Http, pause: impl Fn(Duration) + Send + Sync + 'static) {
    if let Some(limiter) = &mut http.ratelimiter {
        limiter.set_ratelimit_callback(Box::new(move |limit| {
            metrics::counter!("make24_rate_limit_waits_total").increment(1);
            if limit.global {
                pause(limit.timeout);
            }
        }));
    }
}

/// If the channel's rate limit has at most one send left: until when.
pub(super) async fn last_send_until(http: &Http, channel_id: ChannelId) -> Option<Instant> {
    let route = Route::ChannelMessages { channel_id };
    let bucket =
        http.ratelimiter.as_ref()?.routes().read().await.get(&route.ratelimiting_bucket())?.clone();
    let bucket = bucket.try_lock().ok().filter(|bucket| bucket.remaining() <= 1)?;
    Some(Instant::now() + bucket.reset()?.duration_since(SystemTime::now()).ok()?)
}

/// serenity would keep a bucket for every interaction for ever.
pub(super) async fn forget_lapsed_buckets(http: &Http) {
    let Some(limiter) = &http.ratelimiter else { return };
    let now = SystemTime::now();
    let in_force =
        |bucket: MutexGuard<'_, Ratelimit>| bucket.reset().is_some_and(|reset| reset > now);
    limiter
        .routes()
        .write()
        .await
        .retain(|_, bucket| Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(in_force));
}
