//! All that is sent to channels: game first, one send at a time in each, within one global pace.

mod lane;
mod outgoing;
mod pace;
mod send;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{sleep, timeout_at};

use self::lane::{Due, Lane, MessageChange, NextSend};
use self::outgoing::Outgoing;
pub(super) use self::pace::Pace;
use self::pace::Turn;
pub(super) use self::send::Courier;
use super::api::Failure;
use super::ids;
use super::tracked::TrackedPost;
use crate::game::{ChannelId, Place, Post, Priority, Reaction, RoundId, Scope, Snowflake};
use crate::mutex::lock;
use crate::service::{KeptResult, shed};
use crate::view::Message;

const SWEEP: Duration = Duration::from_secs(2);
/// A crowd that answers at once costs one edit of the count in this time, and not one for each.
const BETWEEN_EDITS: Duration = Duration::from_secs(1);
/// How long a lesser post that is under way may still take once the game has something to post.
const GRACE: Duration = Duration::from_millis(250);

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

    pub fn is_backed_up(&self, place: Place) -> bool {
        lock(&self.lanes).get(&place.channel).is_some_and(Lane::is_backed_up)
    }

    pub fn post(self: &Arc<Self>, place: Place, tracked: TrackedPost) {
        self.queue(place, |lane| lane.push_post(tracked));
    }

    pub fn react(self: &Arc<Self>, place: Place, reaction: Reaction, post: Post) {
        let Some(origin) = post.origin else { return };
        let react = |emoji| MessageChange::React(origin.id, emoji, post.language);
        match reaction {
            Reaction::Accepted => self.change(place, react('✅')),
            _ if !self.courier.can_react(place) => self.post(place, TrackedPost::untracked(post)),
            _ if !self.with_lane(place, Lane::spend_remark) => shed("remark"),
            Reaction::Wrong => self.change(place, react('❌')),
            Reaction::TooLate => self.change(place, react('⏰')),
        }
    }

    pub fn post_left_over(self: &Arc<Self>, place: Place, message: Message, kept: KeptResult) {
        self.queue(place, |lane| lane.push(Outgoing::left_over(message, kept)));
    }

    /// Takes back the posts that invite to a round, if they have not left yet.
    pub fn withdraw(&self, place: Place, round: RoundId) {
        self.with_lane(place, |lane| lane.withdraw(round));
    }

    pub fn delete(self: &Arc<Self>, place: Place, message: Snowflake) {
        self.change(place, MessageChange::Delete(message));
    }

    pub fn edit(self: &Arc<Self>, place: Place, message: Snowflake, words: Message) {
        self.change(place, MessageChange::Edit(message, Box::new(words), Priority::Reply));
    }

    /// An edit that only tidies up, and so gives way when the pace binds.
    pub fn retire(self: &Arc<Self>, place: Place, message: Snowflake, words: Message) {
        self.change(place, MessageChange::Edit(message, Box::new(words), Priority::Optional));
    }

    pub fn find_parent(self: &Arc<Self>, place: Place) {
        let outbox = self.clone();
        tokio::spawn(async move { outbox.courier.find_parent(place).await });
    }

    /// Makes a request that is for no one channel, within the pace and with retries.
    pub async fn request<T, F>(&self, scope: Scope, request: impl Fn() -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        self.courier.paced(scope, Priority::Reply, None, request).await
    }

    /// Asks Discord whether the bot can see the channel. If not, it counts as refused.
    pub async fn check_access(&self, place: Place) {
        self.courier.check_access(place).await;
    }

    fn queue(self: &Arc<Self>, place: Place, push: impl FnOnce(&mut Lane)) {
        let has_task = self.with_lane(place, |lane| {
            push(lane);
            std::mem::replace(&mut lane.posting, true)
        });
        if !has_task {
            tokio::spawn(self.clone().run_posts(place));
        }
    }

    fn change(self: &Arc<Self>, place: Place, change: MessageChange) {
        let has_task = self.with_lane(place, |lane| {
            lane.push_change(change);
            std::mem::replace(&mut lane.changing, true)
        });
        if !has_task {
            tokio::spawn(self.clone().run_changes(place));
        }
    }

    /// A channel has this task only while it has something to post. It picks a post only once it
    /// has its turn, so that whatever waits can still be overtaken or withdrawn.
    async fn run_posts(self: Arc<Self>, place: Place) {
        loop {
            // The last send that the channel's rate limit allows is kept for the game.
            let reserved = self.courier.api.last_send_until(ids::channel_id(place.channel)).await;
            let due = self.with_lane(place, |lane| {
                let due = lane.due(reserved);
                lane.posting = due != Due::Nothing;
                due
            });
            let has_changed = self.until(place, |lane| lane.due(reserved) != due);
            let turn = match due {
                Due::Nothing => return,
                // Nothing will be asked of Discord, so no turn is spent.
                Due::Now(_) if self.courier.permissions.is_refused(place.channel) => Some(Turn),
                Due::Now(priority) => tokio::select! {
                    biased;
                    turn = self.courier.pace.turn(place.scope, priority) => turn,
                    () = has_changed => continue,
                },
                Due::At(time) => {
                    _ = timeout_at(time, has_changed).await;
                    continue;
                }
            };
            match turn {
                // Boxed, so that the thousands of channels that wait their turn stay small.
                Some(turn) => Box::pin(self.send_next(place, turn)).await,
                None => self.with_lane(place, Lane::drop_remarks),
            }
        }
    }

    async fn send_next(&self, place: Place, turn: Turn) {
        let overtaken = async {
            self.until(place, |lane| lane.has_game_post()).await;
            sleep(GRACE).await;
        };
        match self.with_lane(place, Lane::take_next) {
            None => {}
            Some(NextSend::Post(mut outgoing)) => {
                let is_lesser = outgoing.priority != Priority::Game;
                tokio::select! {
                    () = self.courier.post(place, &mut outgoing, Some(turn)) => {}
                    // It keeps its nonce, in case Discord has taken it after all.
                    () = overtaken, if is_lesser => {
                        self.with_lane(place, |lane| lane.put_back(outgoing));
                    }
                }
            }
            Some(NextSend::Remarks(remarks, stale)) => {
                let mut merged = self.courier.merge_remarks(place, &remarks);
                tokio::select! {
                    () = self.courier.post(place, &mut merged, Some(turn)) => {}
                    _ = timeout_at(stale, overtaken) => shed("remark"),
                }
            }
        }
    }

    /// Waits until the lane's posts meet a condition.
    async fn until(&self, place: Place, condition: impl Fn(&mut Lane) -> bool) {
        let stirred = self.with_lane(place, |lane| lane.stirred.clone());
        while !self.with_lane(place, &condition) {
            stirred.notified().await;
        }
    }

    /// Reactions and edits have rate limits of their own, so they do not queue behind messages.
    async fn run_changes(self: Arc<Self>, place: Place) {
        while let Some(change) = self.with_lane(place, Lane::next_change) {
            Box::pin(self.courier.change(place, &change)).await;
            if let MessageChange::Edit(.., Priority::Reply) = change {
                sleep(BETWEEN_EDITS).await;
            }
        }
    }

    /// Forgets what no longer matters.
    async fn sweep(self: Arc<Self>) {
        loop {
            sleep(SWEEP).await;
            self.forget_spent_lanes();
            self.courier.permissions.sweep();
            self.courier.api.forget_lapsed_limits().await;
        }
    }

    fn forget_spent_lanes(&self) {
        let mut lanes = lock(&self.lanes);
        lanes.retain(|_, lane| !lane.is_spent());
        let room = lanes.len() * 2;
        lanes.shrink_to(room);
    }

    fn with_lane<T>(&self, place: Place, act: impl FnOnce(&mut Lane) -> T) -> T {
        act(lock(&self.lanes).entry(place.channel).or_default())
    }
}
