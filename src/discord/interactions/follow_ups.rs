//! Posts and edits where the bot has no channel to write to: in a private game, or in a channel
//! that it is not in.
//!
//! There it can only answer interactions. So this keeps the tokens of recent ones, and sends a post
//! that no interaction waits for as a follow-up to one of them. If no token is left, the post
//! goes back to the engine, which keeps it for the next interaction in that place.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tracing::debug;

use super::open::OpenInteraction;
use super::send::{InteractionSender, Placement};
use crate::discord::api::FailureKind;
use crate::discord::tracked::TrackedPost;
use crate::game::{Event, Place, Post, Sent, Snowflake};
use crate::mutex::lock;
use crate::service::shed;
use crate::view::Message;

/// How many of the latest tokens each place keeps.
const NEWEST_TOKENS: usize = 8;
/// This many older tokens are kept as well, because only they can edit their deals, lobbies and results.
const TOKENS_FOR_EDITS: usize = 4;
/// Discord allows an app on a user's account this many follow-ups to one interaction.
const MOST_FOLLOW_UPS: usize = 5;
const MOST_WAITING: usize = 32;
const SWEEP: Duration = Duration::from_secs(30);

pub(in crate::discord) struct FollowUps {
    sender: Arc<InteractionSender>,
    queues: Mutex<HashMap<Place, FollowUpQueue>>,
}

/// The tokens of one place, and what waits to be sent with them.
#[derive(Default)]
struct FollowUpQueue {
    /// The newest token is first.
    tokens: VecDeque<Arc<OpenInteraction>>,
    waiting: VecDeque<FollowUp>,
    has_task: bool,
}

impl FollowUpQueue {
    fn trim(&mut self) {
        let older = self.tokens.split_off(NEWEST_TOKENS.min(self.tokens.len()));
        self.tokens.extend(
            older.into_iter().filter(|it| lock(&it.usage).shows_game).take(TOKENS_FOR_EDITS),
        );
    }
}

enum FollowUp {
    Post(Box<TrackedPost>),
    Edit(Snowflake, Box<Message>),
}

impl FollowUps {
    pub fn start(sender: Arc<InteractionSender>) -> Arc<Self> {
        let follow_ups = Arc::new(Self { sender, queues: Mutex::default() });
        tokio::spawn(follow_ups.clone().sweep());
        follow_ups
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.queues).values().all(|queue| !queue.has_task)
    }

    /// Keeps the token of an interaction that is about to get this `response`, if it can be of use.
    pub(super) fn offer(
        self: &Arc<Self>,
        place: Place,
        token: Arc<OpenInteraction>,
        response: &Post,
    ) {
        let is_useful = match (place.owner, &response.event) {
            // A private game keeps the token of its deal or pad, so that its ending can replace
            // that.
            (Some(_), event) => matches!(event, Event::Deal(_) | Event::Pad(..)),
            // A form allows no follow-up, and a pad's many taps would push out the deal's token.
            (None, event) => {
                place.scope.is_group()
                    && !token.is_forced_private
                    && (token.form.is_none() || response.id.is_some())
                    && !matches!(event, Event::Pad(_, pad) | Event::LatePad(_, pad) if !pad.is_new)
            }
        };
        if is_useful {
            lock(&token.usage).shows_game |= may_be_edited(response);
            let mut queues = lock(&self.queues);
            let queue = queues.entry(place).or_default();
            queue.tokens.push_front(token);
            if place.owner.is_some() { queue.tokens.truncate(1) } else { queue.trim() }
        }
    }

    pub fn post(self: &Arc<Self>, place: Place, tracked: TrackedPost) {
        self.enqueue(place, FollowUp::Post(Box::new(tracked)));
    }

    pub fn edit(self: &Arc<Self>, place: Place, message: Snowflake, words: Message) {
        self.enqueue(place, FollowUp::Edit(message, Box::new(words)));
    }

    fn enqueue(self: &Arc<Self>, place: Place, follow_up: FollowUp) {
        let mut queues = lock(&self.queues);
        let queue = queues.entry(place).or_default();
        if let FollowUp::Edit(message, _) = follow_up {
            queue.waiting.retain(|older| !matches!(older, FollowUp::Edit(id, _) if *id == message));
        }
        if queue.waiting.len() >= MOST_WAITING {
            return shed("follow_up");
        }
        queue.waiting.push_back(follow_up);
        if !std::mem::replace(&mut queue.has_task, true) {
            tokio::spawn(self.clone().run(place));
        }
    }

    async fn run(self: Arc<Self>, place: Place) {
        while let Some((follow_up, tokens)) = self.next_follow_up(place) {
            match follow_up {
                FollowUp::Post(tracked) => Box::pin(self.send(place, *tracked, &tokens)).await,
                FollowUp::Edit(message, words) => {
                    let has_sent =
                        |it: &OpenInteraction| lock(&it.usage).messages.contains(&message);
                    if let Some(token) = tokens.iter().find(|token| has_sent(token)) {
                        self.sender.edit(&token.key, message, &words).await;
                    }
                }
            }
        }
    }

    fn next_follow_up(&self, place: Place) -> Option<(FollowUp, Vec<Arc<OpenInteraction>>)> {
        let mut queues = lock(&self.queues);
        let queue = queues.get_mut(&place)?;
        queue.tokens.retain(|token| token.is_alive());
        queue.has_task = !queue.waiting.is_empty();
        Some((queue.waiting.pop_front()?, queue.tokens.iter().cloned().collect()))
    }

    /// Tries the tokens in turn until one takes the post.
    async fn send(&self, place: Place, mut tracked: TrackedPost, tokens: &[Arc<OpenInteraction>]) {
        for token in tokens {
            let placement = match place.owner {
                _ if !(*token.has_response.wait().await && token.is_alive()) => continue,
                Some(_) => Placement::OverResponse,
                None if lock(&token.usage).follow_ups >= MOST_FOLLOW_UPS => continue,
                None => Placement::FollowUp,
            };
            lock(&token.usage).follow_ups += usize::from(placement == Placement::FollowUp);
            token.localize(&mut tracked.post);
            let message = self.sender.renderer.render(place, &tracked.post);
            match self.sender.show(token, &message, placement).await {
                Ok(id) => {
                    let id = Snowflake(id.map_or(token.key.id.get(), Into::into));
                    let mut usage = lock(&token.usage);
                    usage.messages.push(id);
                    usage.shows_game |= may_be_edited(&tracked.post);
                    return tracked.receipt.report(Sent::As(id));
                }
                Err(failure) if failure.kind == FailureKind::BadToken => {
                    lock(&token.usage).is_refused = true;
                }
                // The fault is not with this token. If the post must arrive, the engine tries it again.
                Err(failure)
                    if failure.kind == FailureKind::Transient
                        && placement == Placement::FollowUp =>
                {
                    return shed("failed_post");
                }
                Err(failure) => debug!(%failure, "a follow-up failed"),
            }
        }
        if tracked.post.id.is_none() {
            shed("follow_up");
        }
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP).await;
            let mut queues = lock(&self.queues);
            queues.retain(|_, queue| {
                queue.has_task || queue.tokens.iter().any(|token| token.is_alive())
            });
            let room = queues.len() * 2;
            queues.shrink_to(room);
        }
    }
}

/// A result is edited when someone finishes its hand late.
fn may_be_edited(post: &Post) -> bool {
    post.ticket().is_some() || matches!(post.event, Event::Result(_))
}
