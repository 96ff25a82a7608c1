//! Gives every interaction (a slash command, a button or a form) exactly one response within the
//! three seconds that Discord allows.
//!
//! `read` turns it into a request for the engine, and into an [`OpenInteraction`]. A task then
//! waits for the engine's post, and defers if that is late (`respond`). `follow_ups` reuses
//! answered interactions where the bot has no channel to post in, and `send` makes the requests for
//! both.

mod follow_ups;
mod open;
mod pads;
mod read;
mod respond;
mod send;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serenity::all::Interaction;
use tokio::sync::oneshot;

pub(super) use self::follow_ups::FollowUps;
use self::open::OpenInteraction;
pub(super) use self::pads::OpenPads;
use self::read::DirectResponse;
pub(super) use self::send::InteractionSender;
use super::outbox::Outbox;
use super::tracked::TrackedPost;
use crate::game::{Dedup, Defaults, Input, Notice, Place, Request, Snowflake, Tenant};
use crate::mutex::lock;
use crate::service::{Counts, Handle, has_room, shed};

/// With this many interactions open in all, each server may add only a few: see [`has_room`]. It is
/// above the inbox's limit, so that those whom the inbox refuses can still be told so.
const CROWDED: usize = 20_000;

/// This file pairs the engine's posts with their interactions, and `respond.rs` responds.
pub(super) struct Interactions {
    pub state: Mutex<InteractionState>,
    pub service: Handle,
    pub sender: Arc<InteractionSender>,
    pub outbox: Arc<Outbox>,
    pub follow_ups: Arc<FollowUps>,
    pub pads: Arc<OpenPads>,
    /// The prefix and language for notices that are given without asking the engine.
    pub defaults: Defaults,
    /// Responses are sent from the main runtime, because a shard's own ends with its connection.
    pub runtime: tokio::runtime::Handle,
}

#[derive(Default)]
pub(super) struct InteractionState {
    /// The latest ids, since Discord may deliver an interaction twice.
    seen: Dedup,
    /// How many interactions of each server are still being answered.
    open: Counts<Tenant>,
    /// The interactions that wait for the engine's post, each with the way to hand it over.
    waiting: HashMap<Snowflake, (Arc<OpenInteraction>, oneshot::Sender<TrackedPost>)>,
}

impl InteractionState {
    /// Counts an interaction as open, unless it is a repeat or its server is over its limit.
    fn admit(&mut self, id: Snowflake, tenant: Tenant) -> bool {
        if !self.seen.is_first_sight(id) {
            return false;
        }
        if !has_room(self.open.of(&tenant), self.open.total(), CROWDED) {
            shed("interactions");
            return false;
        }
        self.open.increment(tenant);
        true
    }
}

impl Interactions {
    /// Starts the task that answers an interaction. The shard's thread calls this in the order of
    /// arrival, so requests reach the engine in that order.
    pub fn receive(self: &Arc<Self>, interaction: &Interaction) {
        let Some((open, request)) = read::read(interaction) else { return };
        let (id, tenant) = (Snowflake(open.key.id.get()), open.key.tenant);
        if !lock(&self.state).admit(id, tenant) {
            return;
        }
        metrics::counter!("make24_interactions_total").increment(1);
        let (this, open) = (self.clone(), Arc::new(open));
        let pending = request.and_then(|request| self.ask_engine(&open, request));
        self.runtime.spawn(async move {
            match pending {
                Ok(pending) => this.respond(&open, pending).await,
                Err(direct) => Box::pin(this.respond_directly(&open, direct)).await,
            }
            let mut state = lock(&this.state);
            state.waiting.remove(&id);
            state.open.decrement(tenant);
        });
    }

    /// Hands a post to the task of the interaction `id`, or to the channel if that task has ended.
    pub fn deliver(&self, id: Snowflake, place: Place, mut tracked: TrackedPost) {
        let Some((open, task)) = lock(&self.state).waiting.remove(&id) else {
            return self.pass_to_channel(place, tracked);
        };
        open.localize(&mut tracked.post);
        self.pads.offer(place, &open, &tracked.post);
        self.follow_ups.offer(place, open, &tracked.post);
        if let Err(tracked) = task.send(tracked) {
            self.pass_to_channel(place, tracked);
        }
    }

    /// Whether no response is being sent. Interactions that still wait for the engine do not count.
    pub fn is_idle(&self) -> bool {
        let state = lock(&self.state);
        state.open.total() == state.waiting.len()
    }

    /// Queues the request, and returns the receiver on which the engine's post will come.
    fn ask_engine(
        &self,
        open: &Arc<OpenInteraction>,
        request: Request,
    ) -> Result<oneshot::Receiver<TrackedPost>, DirectResponse> {
        let (task, pending) = oneshot::channel();
        lock(&self.state).waiting.insert(request.asker.origin.id, (open.clone(), task));
        let is_taken = self.service.offer(open.place.scope, Input::Request(request));
        is_taken.then_some(pending).ok_or(DirectResponse::Refused(Notice::Busy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_and_a_flood_are_turned_away_and_another_server_is_not() {
        let (mut state, loud) = (InteractionState::default(), Tenant::Server(1));
        assert_eq!((0..3000).filter(|&id| state.admit(Snowflake(id), loud)).count(), 2048);
        state.open.decrement(loud);
        assert!(!state.admit(Snowflake(0), loud));
        assert!(state.admit(Snowflake(3000), loud));
        assert!(state.admit(Snowflake(3001), Tenant::Server(2)));
    }
}
