//! All that is sent to channels: game first, one send at a time in each, within one global pace.

mod lane;
mod pace;
mod send;
mod slots;
mod troubles;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use serenity::http::{Http, Route};
use tokio::time::{Instant, sleep, sleep_until};

use self::lane::{Lane, Next, Touch};
use self::pace::Pace;
use self::slots::Slots;
use self::troubles::Troubles;
use super::{Bot, lock};
use crate::game::{ChannelId, Event, Input, Output, Place, Post, Weight};
use crate::service::shed;
use crate::view::advice::Grant;

const SWEEP: Duration = Duration::from_secs(2);
/// How long a remark that is under way may still take once the game has something to post.
const REMARK_GRACE: Duration = Duration::from_millis(250);

pub(super) struct Outbox {
    lanes: Mutex<HashMap<ChannelId, Lane>>,
    pace: Arc<Pace>,
    slots: Slots,
    /// Interactions are outside the pace, and must not queue behind channels.
    pub response_slots: Slots,
    pub troubles: Troubles,
}

impl Outbox {
    pub fn new(requests_per_second: f64) -> Self {
        Self {
            lanes: Mutex::default(),
            pace: Pace::start(requests_per_second),
            slots: Slots::default(),
            response_slots: Slots::default(),
            troubles: Troubles::default(),
        }
    }

    /// On a global 429, serenity holds back only the request that met it.
    pub fn heed_global_limit(&self, http: &mut Http) {
        let pace = self.pace.clone();
        if let Some(limiter) = &mut http.ratelimiter {
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                metrics::counter!("make24_rate_limit_waits_total").increment(1);
                if limit.global {
                    pace.pause(limit.timeout);
                }
            }));
        }
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.lanes).values().all(|lane| !lane.posting && !lane.touching)
    }

    fn with_lane<T>(&self, place: Place, act: impl FnOnce(&mut Lane) -> T) -> T {
        act(lock(&self.lanes).entry(place.channel).or_default())
    }
}

pub(super) fn enqueue(bot: &Arc<Bot>, place: Place, output: Output) {
    let touch = match output {
        Output::FindParent => return drop(tokio::spawn(send::find_parent(bot.clone(), place))),
        Output::Tick(message) => Touch::React(message, '✅'),
        Output::Retire(message, deal) => Touch::Retire(message, crate::view::retired(&deal)),
        Output::Post(Post {
            weight: Weight::Reaction,
            event: Event::Wrong { .. },
            origin: Some(origin),
            ..
        }) if !bot.outbox.troubles.missing(place.channel).contains(&Grant::AddReactions) => {
            if !bot.outbox.with_lane(place, Lane::spend_remark) {
                return shed("remark");
            }
            Touch::React(origin.id, '❌')
        }
        Output::Post(post) => return enqueue_post(bot, place, post),
    };
    if bot.outbox.with_lane(place, |lane| lane.push_touch(touch)) {
        tokio::spawn(run_touches(bot.clone(), place));
    }
}

fn enqueue_post(bot: &Arc<Bot>, place: Place, post: Post) {
    let round = post.awaited_by();
    let (queued, must_start) = bot.outbox.with_lane(place, |lane| {
        (lane.push_post(post), !std::mem::replace(&mut lane.posting, true))
    });
    if let Some(round) = round.filter(|_| !queued) {
        bot.service.report(Input::Posted { place, round, message: None });
    }
    if must_start {
        tokio::spawn(run_posts(bot.clone(), place));
    }
}

/// A channel has this task only while it has something to post.
async fn run_posts(bot: Arc<Bot>, place: Place) {
    let news = bot.outbox.with_lane(place, |lane| lane.news.clone());
    loop {
        let reserved = last_slot_until(&bot.http, place.channel).await;
        match bot.outbox.with_lane(place, |lane| lane.next_post(reserved)) {
            Next::Nothing => return,
            Next::Wait(until) => tokio::select! {
                () = sleep_until(until) => {}
                () = news.notified() => {}
            },
            Next::Post(post) => send::post(&bot, place, &post).await,
            Next::Remarks(remarks, stale) => {
                let outranked = async {
                    while !bot.outbox.with_lane(place, |lane| lane.has_game_post()) {
                        news.notified().await;
                    }
                    sleep(REMARK_GRACE).await;
                };
                tokio::select! {
                    () = send::remarks(&bot, place, &remarks) => {}
                    () = outranked => shed("remark"),
                    () = sleep_until(stale) => shed("remark"),
                }
            }
        }
    }
}

/// Reactions and edits have rate limits of their own, so they do not queue behind messages.
async fn run_touches(bot: Arc<Bot>, place: Place) {
    while let Some(touch) = bot.outbox.with_lane(place, Lane::next_touch) {
        send::touch(&bot, place, &touch).await;
    }
}

/// If the channel's rate limit has at most one send left, which is kept for the game: until when.
async fn last_slot_until(http: &Http, channel: ChannelId) -> Option<Instant> {
    let route = Route::ChannelMessages { channel_id: send::channel_id(channel) };
    let bucket =
        http.ratelimiter.as_ref()?.routes().read().await.get(&route.ratelimiting_bucket())?.clone();
    let bucket = bucket.try_lock().ok().filter(|bucket| bucket.remaining() <= 1)?;
    Some(Instant::now() + bucket.reset()?.duration_since(SystemTime::now()).ok()?)
}

/// Forgets what no longer matters.
pub(super) async fn upkeep(bot: Arc<Bot>) {
    loop {
        sleep(SWEEP).await;
        lock(&bot.outbox.lanes).retain(|_, lane| !lane.is_spent());
        bot.outbox.troubles.sweep();
        // serenity would keep a bucket for every interaction for ever.
        if let Some(limiter) = &bot.http.ratelimiter {
            let now = SystemTime::now();
            limiter.routes().write().await.retain(|_, bucket| {
                let in_force = |bucket: tokio::sync::MutexGuard<'_, serenity::http::Ratelimit>| {
                    bucket.reset().is_some_and(|reset| reset > now)
                };
                Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(in_force)
            });
        }
    }
}
