//! One send: retried with its nonce, and made plainer until the channel takes it.

use std::sync::Arc;

use serenity::all::{Builder, EditMessage, ReactionType};
use serenity::http::Http;
use tracing::warn;

use super::lane::MessageChange;
use super::outgoing::Outgoing;
use super::pace::Pace;
use crate::discord::api::{self, Failure, FailureKind};
use crate::discord::ids;
use crate::discord::in_flight::InFlightLimit;
use crate::discord::payload::no_pings;
use crate::discord::permissions::ChannelPermissions;
use crate::discord::render::Renderer;
use crate::game::{ChannelId, Input, Place, Post, Snowflake};
use crate::service::{Handle, shed};
use crate::view::advice::{self, OptionalPermission};

/// Makes the outbox's requests, and tells the game what came of them.
pub(in crate::discord) struct Courier {
    pub http: Arc<Http>,
    pub pace: Arc<Pace>,
    pub in_flight: InFlightLimit,
    pub renderer: Arc<Renderer>,
    pub permissions: Arc<ChannelPermissions>,
    pub service: Handle,
}

impl Courier {
    pub(super) fn lacks(&self, place: Place, permission: OptionalPermission) -> bool {
        self.permissions.missing(place.channel).contains(&permission)
    }

    pub(super) async fn post(&self, place: Place, post: &Post) {
        let sent = self.deliver(place, &Outgoing::post(post)).await;
        if let Some(round) = post.awaited_by() {
            let message = sent.as_ref().map(|(id, _)| *id);
            self.service.report(Input::Posted { place, round, message });
        }
        if let Some((_, missing)) = sent {
            Box::pin(self.do_without(place, &missing)).await;
        }
    }

    pub(super) async fn remarks(&self, place: Place, remarks: &[Post]) {
        // A lone remark is a reply, which shows whom it is for. Otherwise it has to name them.
        match remarks {
            [only] if !self.lacks(place, OptionalPermission::ReadHistory) => {
                self.post(place, only).await;
            }
            _ => {
                let merged = self.renderer.merge_remarks(remarks);
                self.deliver(place, &Outgoing::plain(&merged)).await;
            }
        }
    }

    /// Returns the message's id, and what had to be left out for the channel to take it.
    async fn deliver(
        &self,
        place: Place,
        outgoing: &Outgoing<'_>,
    ) -> Option<(Snowflake, Vec<OptionalPermission>)> {
        if self.permissions.is_refused(place.channel) {
            shed("refused_channel");
            self.service.report(Input::ChannelLost(place));
            return None;
        }
        let known = self.permissions.missing(place.channel);
        let mut dropped = Vec::new();
        for refusals in 0.. {
            let missing = [&known[..], &dropped].concat();
            let create = || self.create(place, outgoing, &missing);
            let failure = match self.paced(place, outgoing.urgent, create).await {
                Ok(id) => return Some((id, dropped)),
                Err(failure) => failure,
            };
            match failure.kind {
                // Discord does not say which permission is missing, so try without ever more.
                FailureKind::Forbidden => {
                    let mut suspects = outgoing.permissions_used();
                    suspects.retain(|permission| !known.contains(permission));
                    let Some(next) = subsets(&suspects).into_iter().nth(refusals) else { break };
                    dropped = next;
                }
                FailureKind::ChannelClosed | FailureKind::BadToken => break,
                _ => {
                    warn!(channel = %place.channel, %failure, "a message could not be posted");
                    shed("failed_post");
                    return None;
                }
            }
        }
        warn!(channel = %place.channel, "the channel refuses the bot, which leaves it alone for a while");
        self.permissions.refuse(place.channel);
        self.service.report(Input::ChannelLost(place));
        None
    }

    async fn create(
        &self,
        place: Place,
        outgoing: &Outgoing<'_>,
        missing: &[OptionalPermission],
    ) -> serenity::Result<Snowflake> {
        let channel = ids::channel_id(place.channel);
        let body = outgoing.body(&self.renderer, channel, missing).await;
        Ok(Snowflake(channel.send_message(&self.http, body).await?.id.get()))
    }

    /// Remembers what a channel lacks, and tells it once.
    async fn do_without(&self, place: Place, missing: &[OptionalPermission]) {
        if !missing.is_empty() && self.permissions.note_missing(place.channel, missing) {
            self.deliver(place, &Outgoing::plain(&advice::grant_tip(missing))).await;
        }
    }

    /// A change that fails leaves the game as it is, so only a missing permission is worth noting.
    pub(super) async fn change(&self, place: Place, change: &MessageChange) {
        let channel = ids::channel_id(place.channel);
        match change {
            _ if self.permissions.is_refused(place.channel) => {}
            MessageChange::React(message, emoji) => self.react(place, *message, *emoji).await,
            MessageChange::Retire(message, text) => {
                let edit = || {
                    let edit = EditMessage::new()
                        .content(text)
                        .components(Vec::new())
                        .allowed_mentions(no_pings());
                    edit.execute(&self.http, (channel, ids::message_id(*message), None))
                };
                _ = self.paced(place, false, edit).await;
            }
        }
    }

    async fn react(&self, place: Place, message: Snowflake, emoji: char) {
        if self.lacks(place, OptionalPermission::AddReactions) {
            return;
        }
        let (channel, reaction) = (ids::channel_id(place.channel), ReactionType::from(emoji));
        let react = || self.http.create_reaction(channel, ids::message_id(message), &reaction);
        let outcome = self.paced(place, false, react).await;
        if outcome.is_err_and(|failure| failure.kind == FailureKind::Forbidden) {
            Box::pin(self.do_without(place, &[OptionalPermission::AddReactions])).await;
        }
    }

    pub(super) async fn find_parent(&self, place: Place) {
        let look_up = || self.http.get_channel(ids::channel_id(place.channel));
        let parent = match self.paced(place, true, look_up).await.map_err(|failure| failure.kind) {
            Ok(channel) => {
                // The parent of an ordinary channel is its category, which is no concern here.
                let thread = channel.guild().filter(|channel| channel.thread_metadata.is_some());
                let parent = thread.and_then(|thread| thread.parent_id);
                Some(parent.map_or(place.channel, |id| ChannelId(id.get())))
            }
            Err(FailureKind::ChannelClosed | FailureKind::Forbidden) => Some(place.channel),
            Err(_) => None,
        };
        self.service.report(Input::Parent(place, parent));
    }

    /// Makes a request within the global pace, with retries.
    async fn paced<T, F>(
        &self,
        place: Place,
        urgent: bool,
        request: impl Fn() -> F,
    ) -> Result<T, Failure>
    where
        F: Future<Output = serenity::Result<T>>,
    {
        api::retrying(|| async {
            self.pace.turn(place.scope, urgent).await;
            self.in_flight.run(|| api::once(request())).await
        })
        .await
    }
}

/// Every choice of one or more of the items, the smallest first.
fn subsets<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let chosen_by = |bits: usize| {
        (0..items.len()).filter(|index| bits >> index & 1 == 1).map(|index| items[index]).collect()
    };
    let mut all: Vec<Vec<T>> = (1..1 << items.len()).map(chosen_by).collect();
    all.sort_by_key(Vec::len);
    all
}
