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
use super::ids;
use super::mutex::lock;
use super::tracked::TrackedPost;
use crate::game::protocol::Deal;
use crate::game::{ChannelId, Event, Notice, Place, Post, Snowflake, Weight};
use crate::service::{KeptResult, shed};
use crate::view::Message;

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

    pub fn post(self: &Arc<Self>, place: Place, tracked: TrackedPost) {
        if let Post { weight: Weight::Reaction, origin: Some(origin), .. } = tracked.post
            && matches!(tracked.post.event, Event::Notice(Notice::Wrong { .. }))
            && self.courier.can_react(place)
        {
            if !self.with_lane(place, Lane::spend_remark) {
                return shed("remark");
            }
            return self.change(place, MessageChange::React(origin.id, '❌'));
        }
        if self.with_lane(place, |lane| lane.push_post(tracked)) {
            tokio::spawn(self.clone().run_posts(place));
        }
    }

    pub fn post_left_over(self: &Arc<Self>, place: Place, message: Message, kept: KeptResult) {
        let outbox = self.clone();
        tokio::spawn(async move {
            outbox.courier.deliver(place, &outgoing::Outgoing::left_over(&message, &kept)).await;
        });
    }

    pub fn tick(self: &Arc<Self>, place: Place, message: Snowflake) {
        self.change(place, MessageChange::React(message, '✅'));
    }

    /// Takes the countdown and the buttons off a deal.
    pub fn retire(self: &Arc<Self>, place: Place, message: Snowflake, deal: &Deal) {
        let text = self.courier.renderer.retire(deal);
        self.change(place, MessageChange::Retire(message, text));
    }

    pub fn find_parent(self: &Arc<Self>, place: Place) {
        let outbox = self.clone();
        tokio::spawn(async move { outbox.courier.find_parent(place).await });
    }

    /// Asks Discord whether the bot can see the channel. If not, it counts as refused.
    pub async fn check_access(&self, place: Place) {
        self.courier.check_access(place).await;
    }

    fn change(self: &Arc<Self>, place: Place, change: MessageChange) {
        if self.with_lane(place, |lane| lane.push_change(change)) {
            tokio::spawn(self.clone().run_changes(place));
        }
    }

    /// A channel has this task only while it has something to post.
    async fn run_posts(self: Arc<Self>, place: Place) {
        let news = self.with_lane(place, |lane| lane.news.clone());
        let channel = ids::channel_id(place.channel);
        loop {
            // The last send that the channel's rate limit allows is kept for the game.
            let reserved = self.courier.api.last_send_until(channel).await;
            match self.with_lane(place, |lane| lane.next_post(reserved)) {
                NextSend::Nothing => return,
                NextSend::Wait(until) => tokio::select! {
                    () = sleep_until(until) => {}
                    () = news.notified() => {}
                },
                NextSend::Post(tracked) => {
                    self.courier.post(place, *tracked).await;
                }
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
            self.courier.api.forget_lapsed_limits().await;
        }
    }

    fn with_lane<T>(&self, place: Place, act: impl FnOnce(&mut Lane) -> T) -> T {
        act(lock(&self.lanes).entry(place.channel).or_default())
    }
}
