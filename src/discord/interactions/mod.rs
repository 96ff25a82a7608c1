//! Gives every interaction exactly one response within Discord's three seconds.
//!
//! Each has a task that waits for the game's post, and defers if that is late.

mod follow_ups;
mod open;
mod read;
mod reply;
mod respond;
mod room;
mod token;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serenity::all::Interaction;
use tokio::sync::oneshot;

pub(super) use self::follow_ups::FollowUps;
use self::read::Unplayable;
pub(super) use self::reply::Replier;
pub(super) use self::respond::Responder;
use self::room::Room;
use self::token::InteractionToken;
use super::api::InteractionKey;
use super::tracked::TrackedPost;
use crate::game::{Dedup, Input, Notice, Place, Request, Snowflake};
use crate::mutex::lock;
use crate::service::{Handle, shed};

/// Pairs each of the game's posts with the interaction that waits for it.
pub(super) struct Interactions {
    waiting: Mutex<HashMap<Snowflake, Awaiting>>,
    seen: Mutex<Dedup>,
    room: Mutex<Room>,
    service: Handle,
    responder: Responder,
    /// The main runtime. A shard's own ends with its connection.
    runtime: tokio::runtime::Handle,
}

struct Awaiting {
    token: Arc<InteractionToken>,
    post: oneshot::Sender<TrackedPost>,
}

impl Interactions {
    pub fn new(service: Handle, responder: Responder) -> Self {
        Self {
            waiting: Mutex::default(),
            seen: Mutex::default(),
            room: Mutex::default(),
            service,
            responder,
            runtime: tokio::runtime::Handle::current(),
        }
    }

    /// Hands a post to the interaction that it answers, or else sends it by itself.
    pub fn deliver(&self, place: Place, mut tracked: TrackedPost) {
        let Some(origin) = tracked.post.origin.filter(|origin| origin.is_interaction()) else {
            return self.responder.post(place, tracked);
        };
        let waiting = lock(&self.waiting).remove(&origin.id);
        let unclaimed = match waiting {
            Some(Awaiting { token, post }) => {
                token.open.localize(&mut tracked.post);
                self.responder.follow_ups.offer(place, token, &tracked.post);
                post.send(tracked).err()
            }
            None => Some(tracked),
        };
        if let Some(tracked) = unclaimed {
            self.responder.pass_to_channel(place, tracked);
        }
    }

    pub fn is_idle(&self) -> bool {
        let open = lock(&self.room).total();
        open == lock(&self.waiting).len()
    }

    /// Called on the shard's thread, in the order of arrival.
    pub fn receive(self: &Arc<Self>, interaction: &Interaction) {
        let id = Snowflake(interaction.id().get());
        if !lock(&self.seen).is_first_sight(id) {
            return;
        }
        let Some(scope) = read::scope(interaction) else { return };
        if !lock(&self.room).enter(scope) {
            return shed("interactions");
        }
        metrics::counter!("make24_interactions_total").increment(1);
        let this = self.clone();
        if let Interaction::Autocomplete(asked) = interaction {
            let key = InteractionKey::of(interaction, scope);
            let typed = asked.data.autocomplete().map_or("", |option| option.value).to_owned();
            self.runtime.spawn(async move {
                this.responder.complete(&key, &typed).await;
                lock(&this.room).leave(scope);
            });
            return;
        }
        let Some((open, request)) = read::read(interaction) else {
            return lock(&self.room).leave(scope);
        };
        let token = Arc::new(InteractionToken::new(open));
        let pending = request.and_then(|request| self.ask_game(&token, request));
        self.runtime.spawn(async move {
            match pending {
                Ok(pending) => this.responder.respond(&token, pending).await,
                Err(reason) => Box::pin(this.responder.refuse(&token.open, reason)).await,
            }
            lock(&this.waiting).remove(&id);
            lock(&this.room).leave(scope);
        });
    }

    fn ask_game(
        &self,
        token: &Arc<InteractionToken>,
        request: Request,
    ) -> Result<oneshot::Receiver<TrackedPost>, Unplayable> {
        let (post, pending) = oneshot::channel();
        lock(&self.waiting)
            .insert(request.asker.origin.id, Awaiting { token: token.clone(), post });
        if self.service.offer(Input::Request(request)) {
            Ok(pending)
        } else {
            Err(Unplayable::Refused(Notice::Busy.into()))
        }
    }
}
