//! Gives every interaction exactly one response within Discord's three seconds.
//!
//! Each has a task that waits for the game's post, and defers if that is late.

mod read;
mod respond;

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use serenity::all::Interaction;
use tokio::sync::oneshot;

pub(super) use self::respond::Responder;
use super::mutex::lock;
use crate::game::{Dedup, Input, Notice, Output, Place, Post, Snowflake};
use crate::service::shed;

const MOST_OPEN: usize = 20_000;

/// Pairs each of the game's posts with the interaction that waits for it.
pub(super) struct Interactions {
    waiting: Mutex<HashMap<Snowflake, oneshot::Sender<Post>>>,
    seen: Mutex<Dedup>,
    open: AtomicUsize,
    responder: Responder,
    /// The main runtime. A shard's own ends with its connection.
    runtime: tokio::runtime::Handle,
}

impl Interactions {
    pub fn new(responder: Responder) -> Self {
        Self {
            waiting: Mutex::default(),
            seen: Mutex::default(),
            open: AtomicUsize::new(0),
            responder,
            runtime: tokio::runtime::Handle::current(),
        }
    }

    /// Hands a post to the interaction that it answers, or else to the outbox.
    pub fn deliver(&self, place: Place, post: Post) {
        let Some(origin) = post.origin.filter(|origin| origin.is_interaction()) else {
            return self.responder.outbox.enqueue(place, Output::Post(post));
        };
        if let Err(unclaimed) = self.hand_over(origin.id, post) {
            self.responder.pass_to_channel(place, *unclaimed);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.open.load(Ordering::Relaxed) == lock(&self.waiting).len()
    }

    /// Called on the shard's thread, in the order of arrival.
    pub fn receive(self: &Arc<Self>, interaction: Interaction) {
        let id = Snowflake(interaction.id().get());
        if !lock(&self.seen).is_first_sight(id) {
            return;
        }
        if self.open.load(Ordering::Relaxed) >= MOST_OPEN {
            return shed("interactions");
        }
        metrics::counter!("make24_interactions_total").increment(1);
        let this = self.clone();
        if let Interaction::Autocomplete(asked) = interaction {
            self.runtime.spawn(async move { this.responder.complete(asked).await });
            return;
        }
        let Some((open, request)) = read::read(&interaction) else { return };
        let (sender, post) = oneshot::channel();
        self.open.fetch_add(1, Ordering::Relaxed);
        lock(&self.waiting).insert(id, sender);
        let offer = |request| self.responder.service.offer(Input::Request(request));
        let refusal = match request {
            Ok(request) => (!offer(request)).then(|| Notice::Busy.into()),
            Err(event) => Some(event),
        };
        if let Some(event) = refusal {
            _ = self.hand_over(id, self.responder.notice_post(event));
        }
        self.runtime.spawn(async move {
            this.responder.respond(&open, post).await;
            lock(&this.waiting).remove(&id);
            this.open.fetch_sub(1, Ordering::Relaxed);
        });
    }

    /// Gives the post back if the interaction no longer waits.
    fn hand_over(&self, interaction: Snowflake, post: Post) -> Result<(), Box<Post>> {
        match lock(&self.waiting).remove(&interaction) {
            Some(sender) => sender.send(post).map_err(Box::new),
            None => Err(Box::new(post)),
        }
    }
}
