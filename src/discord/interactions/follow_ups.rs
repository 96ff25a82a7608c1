//! Posts where the bot can only answer: in a private game, or in a channel that it is not in.
//!
//! A post that no interaction waits for is sent as a follow-up to an earlier one, whose token is
//! kept in memory. If no token is left, the post fails. If it was a deal, the game ends and keeps
//! its scores.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tracing::debug;

use super::reply::{Placement, Replier};
use super::token::InteractionToken;
use crate::discord::api::FailureKind;
use crate::discord::tracked::TrackedPost;
use crate::game::{Audience, Event, Place, Post, Priority, Snowflake};
use crate::mutex::lock;
use crate::service::shed;
use crate::view::Message;

const NEWEST_TOKENS: usize = 8;
/// Besides those, so many older ones are kept to edit their deals and lobbies.
const TOKENS_FOR_EDITS: usize = 4;
const MOST_WAITING: usize = 32;
const SWEEP: Duration = Duration::from_secs(30);

pub(in crate::discord) struct FollowUps {
    replier: Arc<Replier>,
    lines: Mutex<HashMap<Place, TokenLine>>,
}

#[derive(Default)]
struct TokenLine {
    /// The newest first.
    tokens: VecDeque<Arc<InteractionToken>>,
    waiting: VecDeque<Errand>,
    has_task: bool,
}

impl TokenLine {
    fn trim(&mut self) {
        let older = self.tokens.split_off(NEWEST_TOKENS.min(self.tokens.len()));
        self.tokens.extend(older.into_iter().filter(|it| it.shows_game()).take(TOKENS_FOR_EDITS));
    }
}

enum Errand {
    Post(Box<TrackedPost>),
    Edit(Snowflake, Box<Message>),
}

impl FollowUps {
    pub fn start(replier: Arc<Replier>) -> Arc<Self> {
        let follow_ups = Arc::new(Self { replier, lines: Mutex::default() });
        tokio::spawn(follow_ups.clone().sweep());
        follow_ups
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.lines).values().all(|line| !line.has_task)
    }

    /// Keeps the token of an interaction that is about to get this `response`, if it can be of use.
    pub(super) fn offer(
        self: &Arc<Self>,
        place: Place,
        token: Arc<InteractionToken>,
        response: &Post,
    ) {
        let is_useful = match (place.owner, &response.event) {
            // What ends a private game goes in the place of its pad.
            (Some(_), event) => matches!(event, Event::Deal(_) | Event::Pad(..)),
            // A form allows no follow-up, and a pad's many taps would push out the deal's token.
            (None, event) => {
                place.scope.is_group()
                    && !token.open.is_forced_private
                    && token.open.form.is_none()
                    && !matches!(event, Event::Pad(_, pad) if !pad.is_new)
            }
        };
        if is_useful {
            token.note_post(response);
            let mut lines = lock(&self.lines);
            let line = lines.entry(place).or_default();
            line.tokens.push_front(token);
            if place.owner.is_some() { line.tokens.truncate(1) } else { line.trim() }
        } else if token.open.is_forced_private && is_news_for_all(response) {
            // Only the asker will see this response, so someone else's token repeats it.
            self.post(place, TrackedPost::untracked(Post { origin: None, ..response.clone() }));
        }
    }

    pub fn post(self: &Arc<Self>, place: Place, tracked: TrackedPost) {
        self.queue(place, Errand::Post(Box::new(tracked)));
    }

    pub fn edit(self: &Arc<Self>, place: Place, message: Snowflake, words: Message) {
        self.queue(place, Errand::Edit(message, Box::new(words)));
    }

    fn queue(self: &Arc<Self>, place: Place, errand: Errand) {
        let mut lines = lock(&self.lines);
        let line = lines.entry(place).or_default();
        if let Errand::Edit(message, _) = errand {
            line.waiting.retain(|older| !matches!(older, Errand::Edit(id, _) if *id == message));
        }
        if line.waiting.len() >= MOST_WAITING {
            return shed("follow_up");
        }
        line.waiting.push_back(errand);
        if !std::mem::replace(&mut line.has_task, true) {
            tokio::spawn(self.clone().run(place));
        }
    }

    async fn run(self: Arc<Self>, place: Place) {
        while let Some((errand, tokens)) = self.next_errand(place) {
            match errand {
                Errand::Post(tracked) => Box::pin(self.send(place, *tracked, &tokens)).await,
                Errand::Edit(message, words) => {
                    if let Some(token) = tokens.iter().find(|token| token.has_sent(message)) {
                        self.replier.edit(&token.open.key, message, &words).await;
                    }
                }
            }
        }
    }

    fn next_errand(&self, place: Place) -> Option<(Errand, Vec<Arc<InteractionToken>>)> {
        let mut lines = lock(&self.lines);
        let line = lines.get_mut(&place)?;
        line.tokens.retain(|token| token.is_alive());
        line.has_task = !line.waiting.is_empty();
        Some((line.waiting.pop_front()?, line.tokens.iter().cloned().collect()))
    }

    async fn send(&self, place: Place, mut tracked: TrackedPost, tokens: &[Arc<InteractionToken>]) {
        for token in tokens {
            let placement = match place.owner {
                _ if !*token.has_response.wait().await => continue,
                Some(_) => Placement::OverResponse,
                None if token.spend_follow_up() => Placement::FollowUp,
                None => continue,
            };
            token.open.localize(&mut tracked.post);
            let message = self.replier.renderer.render(place, &tracked.post);
            match self.replier.show(&token.open, &message, placement).await {
                Ok(id) => {
                    let id = Snowflake(id.map_or(token.open.key.id.get(), Into::into));
                    token.note_message(id);
                    token.note_post(&tracked.post);
                    return tracked.receipt.confirm(id);
                }
                Err(failure) if failure.kind == FailureKind::BadToken => token.note_refusal(),
                // Discord may have posted it all the same, so another token could post it twice.
                Err(failure)
                    if failure.kind == FailureKind::Transient
                        && placement == Placement::FollowUp =>
                {
                    return shed("failed_post");
                }
                Err(failure) => debug!(%failure, "a follow-up failed"),
            }
        }
        shed("follow_up");
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP).await;
            let mut lines = lock(&self.lines);
            lines.retain(|_, line| {
                line.has_task || line.tokens.iter().any(|token| token.is_alive())
            });
            let room = lines.len() * 2;
            lines.shrink_to(room);
        }
    }
}

/// Excludes deals and lobbies: those are refused when only the asker would see them.
fn is_news_for_all(post: &Post) -> bool {
    post.audience == Audience::Channel
        && matches!(post.priority, Priority::Game | Priority::News)
        && post.ticket().is_none()
}
