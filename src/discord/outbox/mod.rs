//! All that is sent to channels: game first, one send at a time in each, within one global pace.

mod lane;
mod outgoing;
mod pace;
mod send;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{sleep, sleep_until};

use self::lane::{Lane, MessageChange, NextSend};
pub(super) use self::pace::Pace;
pub(super) use self::send::Courier;
use super::mutex::lock;
use super::{ids, rate_limits};
use crate::game::{ChannelId, Event, Input, Notice, Output, Place, Post, Weight};
use crate::service::shed;
use crate::view;
use crate::view::advice::OptionalPermission;

const SWEEP: Duration = Duration::from_secs(2);
/// How long a remark that is under way may still take once the game has something to post.
const REMARK_GRACE: Duration = Duration::from_millis(250);

/// Decides what each channel gets next. The courier sends it.
pub(super) struct Outbox {
    lanes: Mutex<HashMap<ChannelId, Lane>>,
    courier: Courier,
}

impl Outbox {
    pub fn start(courier: Courier) -> Arc<Self> {
        let outbox = Arc::new(Self { lanes: Mutex::default(), courier });
        tokio::spawn(outbox.clone().sweep());
        outbox
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.lanes).values().all(|lane| !lane.posting && !lane.changing)
    }

    pub fn enqueue(self: &Arc<Self>, place: Place, output: Output) {
        let change = match output {
            Output::FindParent => {
                let outbox = self.clone();
                tokio::spawn(async move { outbox.courier.find_parent(place).await });
                return;
            }
            Output::Tick(message) => MessageChange::React(message, '✅'),
            Output::Retire(message, deal) => MessageChange::Retire(
                message,
                view::retired(&deal, &self.courier.renderer.surroundings()),
            ),
            Output::Post(Post {
                weight: Weight::Reaction,
                event: Event::Notice(Notice::Wrong { .. }),
                origin: Some(origin),
                ..
            }) if !self.courier.lacks(place, OptionalPermission::AddReactions) => {
                if !self.with_lane(place, Lane::spend_remark) {
                    return shed("remark");
                }
                MessageChange::React(origin.id, '❌')
            }
            Output::Post(post) => return self.enqueue_post(place, post),
        };
        if self.with_lane(place, |lane| lane.push_change(change)) {
            tokio::spawn(self.clone().run_changes(place));
        }
    }

    fn enqueue_post(self: &Arc<Self>, place: Place, post: Post) {
        let round = post.awaited_by();
        let (queued, must_start) = self.with_lane(place, |lane| {
            (lane.push_post(post), !std::mem::replace(&mut lane.posting, true))
        });
        if let Some(round) = round.filter(|_| !queued) {
            self.courier.service.report(Input::Posted { place, round, message: None });
        }
        if must_start {
            tokio::spawn(self.clone().run_posts(place));
        }
    }

    /// A channel has this task only while it has something to post.
    async fn run_posts(self: Arc<Self>, place: Place) {
        let news = self.with_lane(place, |lane| lane.news.clone());
        let channel = ids::channel_id(place.channel);
        loop {
            // The last send that the channel's rate limit allows is kept for the game.
            let reserved = rate_limits::last_send_until(&self.courier.http, channel).await;
            match self.with_lane(place, |lane| lane.next_post(reserved)) {
                NextSend::Nothing => return,
                NextSend::Wait(until) => tokio::select! {
                    () = sleep_until(until) => {}
                    () = news.notified() => {}
                },
                NextSend::Post(post) => self.courier.post(place, &post).await,
                NextSend::Remarks(remarks, stale) => {
                    let outranked = async {
                        while !self.with_lane(place, |lane| lane.has_game_post()) {
                            news.notified().await;
                        }
                        sleep(REMARK_GRACE).await;
                    };
                    tokio::select! {
                        () = self.courier.remarks(place, &remarks) => {}
                        () = outranked => shed("remark"),
                        () = sleep_until(stale) => shed("remark"),
                    }
                }
            }
        }
    }

    /// Reactions and edits have rate limits of their own, so they do not queue behind messages.
    async fn run_changes(self: Arc<Self>, place: Place) {
        while let Some(change) = self.with_lane(place, Lane::next_change) {
            self.courier.change(place, &change).await;
        }
    }

    /// Forgets what no longer matters.
    async fn sweep(self: Arc<Self>) {
        loop {
            sleep(SWEEP).await;
            lock(&self.lanes).retain(|_, lane| !lane.is_spent());
            self.courier.permissions.sweep();
            rate_limits::forget_lapsed_buckets(&self.courier.http).await;
        }
    }

    fn with_lane<T>(&self, place: Place, act: impl FnOnce(&mut Lane) -> T) -> T {
        act(lock(&self.lanes).entry(place.channel).or_default())
    }
}
