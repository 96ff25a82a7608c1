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

use super::{Bot, lock};
use crate::game::{Audience, Input, Notice, Origin, Post, Seen, Snowflake, Via, Weight};
use crate::service::shed;

const MOST_OPEN: usize = 20_000;

#[derive(Default)]
pub(super) struct Interactions {
    waiting: Mutex<HashMap<Snowflake, oneshot::Sender<Post>>>,
    seen: Mutex<Seen>,
    open: AtomicUsize,
}

impl Interactions {
    /// Hands a post to the interaction that it answers, or returns it if it is for the channel.
    pub fn deliver(&self, post: Post) -> Option<Post> {
        let Some(origin) = post.origin.filter(|origin| origin.is_interaction()) else {
            return Some(post);
        };
        let unclaimed = match lock(&self.waiting).remove(&origin.id) {
            Some(responder) => responder.send(post).err()?,
            None => post,
        };
        for_channel(unclaimed)
    }

    pub fn is_idle(&self) -> bool {
        self.open.load(Ordering::Relaxed) == lock(&self.waiting).len()
    }
}

/// A public post must reach the channel even when its interaction is lost.
fn for_channel(post: Post) -> Option<Post> {
    (post.audience == Audience::Channel).then_some(Post { origin: None, ..post })
}

/// Called on the shard's thread, in the order of arrival.
pub(super) fn receive(bot: &Arc<Bot>, interaction: Interaction) {
    let id = Snowflake(interaction.id().get());
    if !lock(&bot.interactions.seen).is_first_sight(id) {
        return;
    }
    if bot.interactions.open.load(Ordering::Relaxed) >= MOST_OPEN {
        return shed("interactions");
    }
    metrics::counter!("make24_interactions_total").increment(1);
    if let Interaction::Autocomplete(asked) = interaction {
        bot.runtime.spawn(respond::complete(bot.clone(), asked));
        return;
    }
    let Some((ticket, request)) = read::read(&interaction) else { return };
    let (responder, post) = oneshot::channel();
    bot.interactions.open.fetch_add(1, Ordering::Relaxed);
    lock(&bot.interactions.waiting).insert(id, responder);
    let refusal = match request {
        Ok(request) => (!bot.service.offer(Input::Request(request))).then_some(Notice::Busy),
        Err(notice) => Some(notice),
    };
    if let Some(notice) = refusal {
        let origin = Some(Origin { id, via: Via::Button });
        bot.interactions.deliver(Post { origin, ..notice_post(bot, notice) });
    }
    let bot = bot.clone();
    bot.runtime.clone().spawn(async move {
        ticket.respond(&bot, post).await;
        lock(&bot.interactions.waiting).remove(&id);
        bot.interactions.open.fetch_sub(1, Ordering::Relaxed);
    });
}

fn notice_post(bot: &Bot, notice: Notice) -> Post {
    let prefix = bot.keys.defaults.prefix.clone();
    Post {
        event: notice.into(),
        audience: Audience::Asker,
        weight: Weight::Reply,
        origin: None,
        prefix,
    }
}
