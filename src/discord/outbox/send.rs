//! One send: retried with its nonce, and made plainer until the channel takes it.

use std::sync::Arc;

use serenity::all::UserId;
use tokio::sync::SetOnce;
use tracing::warn;

use super::lane::MessageChange;
use super::outgoing::Outgoing;
use super::pace::{Pace, Turn};
use crate::discord::api::{self, Api, Failure, FailureKind, Vanished};
use crate::discord::ids;
use crate::discord::in_flight::InFlightLimit;
use crate::discord::payload::Payload;
use crate::discord::permissions::ChannelPermissions;
use crate::discord::render::Renderer;
use crate::discord::tracked::TrackedPost;
use crate::game::features::ServerUpdate;
use crate::game::{ChannelId, Input, Place, Post, Priority, Scope, Snowflake};
use crate::language::Language;
use crate::service::{Handle, shed};
use crate::view::Message;
use crate::view::advice::{Obstacle, OptionalPermission};

/// Makes the outbox's requests, and tells the game what came of them.
pub(in crate::discord) struct Courier {
    pub api: Arc<Api>,
    pub pace: Arc<Pace>,
    pub in_flight: InFlightLimit,
    pub renderer: Arc<Renderer>,
    pub permissions: Arc<ChannelPermissions>,
    pub service: Handle,
    /// Known from the first READY on.
    pub own_user: Arc<SetOnce<UserId>>,
}

impl Courier {
    fn lacks(&self, place: Place, permission: OptionalPermission) -> bool {
        self.permissions.missing(place.channel).contains(&permission)
    }

    /// A reaction takes two permissions.
    pub(super) fn can_react(&self, place: Place) -> bool {
        !self.lacks(place, OptionalPermission::AddReactions)
            && !self.lacks(place, OptionalPermission::ReadHistory)
    }

    /// `turn` is for the first attempt, if the caller has waited for one.
    pub(super) async fn post(&self, place: Place, outgoing: &mut Outgoing, turn: Option<Turn>) {
        if outgoing.receipt.kept.is_some() {
            // After a start with no network or a bad token, it would fail and be deleted unposted.
            self.own_user.wait().await;
        }
        let Some((id, missing)) = self.deliver(place, outgoing, turn).await else { return };
        std::mem::take(&mut outgoing.receipt).confirm(id);
        if let Some(post) = outgoing.post().filter(|_| !missing.is_empty()) {
            let tip =
                self.renderer.explain(place, &Obstacle::Lacks(missing.clone()), post.language);
            Box::pin(self.do_without(place, &missing, tip)).await;
        }
    }

    /// A lone remark is a reply, which shows whom it is for. Otherwise it has to name them.
    pub(super) fn merge_remarks(&self, place: Place, remarks: &[Post]) -> Outgoing {
        match remarks {
            [only] if !self.lacks(place, OptionalPermission::ReadHistory) => {
                Outgoing::of(TrackedPost::untracked(only.clone()))
            }
            _ => Outgoing::plain(self.renderer.merge_remarks(place, remarks), Priority::Optional),
        }
    }

    /// Returns the message's id, and what had to be left out for the channel to take it.
    async fn deliver(
        &self,
        place: Place,
        outgoing: &Outgoing,
        mut turn: Option<Turn>,
    ) -> Option<(Snowflake, Vec<OptionalPermission>)> {
        if self.permissions.is_refused(place.channel) {
            shed("refused_channel");
            self.service.report(Input::ChannelLost(place));
            return None;
        }
        let mut known = self.permissions.missing(place.channel);
        let (mut dropped, mut refusals) = (Vec::new(), 0);
        loop {
            let missing = [&known[..], &dropped].concat();
            let create = || self.create(place, outgoing, &missing);
            let failure =
                match self.paced(place.scope, outgoing.priority, turn.take(), create).await {
                    Ok(id) => return Some((id, dropped)),
                    Err(failure) => failure,
                };
            match failure.kind {
                // Discord does not say which permission is missing, so try without ever more.
                FailureKind::Forbidden => {
                    let mut suspects = outgoing.permissions_used();
                    suspects.retain(|permission| !known.contains(permission));
                    let Some(next) = subsets(&suspects).into_iter().nth(refusals) else { break };
                    (dropped, refusals) = (next, refusals + 1);
                }
                FailureKind::UploadsLimited
                    if !missing.contains(&OptionalPermission::AttachFiles) =>
                {
                    self.permissions.note_uploads_limited(place.channel);
                    known.push(OptionalPermission::AttachFiles);
                    (dropped, refusals) = (Vec::new(), 0);
                }
                FailureKind::ChannelClosed if failure.vanished == Some(Vanished::Channel) => {
                    let news = ServerUpdate::ChannelDeleted(place.channel);
                    self.service.report(Input::ServerUpdate(place.scope, Box::new(news)));
                    break;
                }
                FailureKind::ChannelClosed | FailureKind::BadToken => break,
                FailureKind::GaveWay => return None,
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
        outgoing: &Outgoing,
        missing: &[OptionalPermission],
    ) -> Result<Snowflake, Failure> {
        let (body, files) = outgoing.body(&self.renderer, place, missing).await;
        let channel = ids::channel_id(place.channel);
        Ok(Snowflake(self.api.create_message(channel, &body, files).await?.get()))
    }

    /// Remembers what a channel lacks, and tells it once.
    async fn do_without(&self, place: Place, missing: &[OptionalPermission], tip: Message) {
        if self.permissions.note_missing(place.channel, missing) {
            self.deliver(place, &Outgoing::plain(tip, Priority::Reply), None).await;
        }
    }

    /// A change that fails leaves the game as it is, so only a missing permission is worth noting.
    pub(super) async fn change(&self, place: Place, change: &MessageChange) {
        let channel = ids::channel_id(place.channel);
        match change {
            _ if self.permissions.is_refused(place.channel) => {}
            MessageChange::React(message, emoji, language) => {
                self.react(place, *message, *emoji, *language).await;
            }
            MessageChange::Edit(message, words, priority) => {
                let missing = self.permissions.missing(place.channel);
                let body = Payload::new(words, None, &missing).into_edit();
                let edit = || self.api.edit_message(channel, ids::message_id(*message), &body);
                _ = self.paced(place.scope, *priority, None, edit).await;
            }
            MessageChange::Delete(message) => {
                let delete = || self.api.delete_message(channel, ids::message_id(*message));
                _ = self.paced(place.scope, Priority::Reply, None, delete).await;
            }
        }
    }

    async fn react(&self, place: Place, message: Snowflake, emoji: char, language: Language) {
        if !self.can_react(place) {
            return;
        }
        let react =
            || self.api.react(ids::channel_id(place.channel), ids::message_id(message), emoji);
        let outcome = self.paced(place.scope, Priority::Optional, None, react).await;
        if outcome.is_err_and(|failure| failure.kind == FailureKind::Forbidden) {
            // Either permission may be the missing one. Replies find out about theirs by themselves.
            let missing = [OptionalPermission::AddReactions];
            let tip = self.renderer.explain(place, &Obstacle::CannotReact, language);
            Box::pin(self.do_without(place, &missing, tip)).await;
        }
    }

    pub(super) async fn find_parent(&self, place: Place) {
        let parent = match self.look_up_parent(place).await {
            Ok(parent) => Some(parent.unwrap_or(place.channel)),
            Err(FailureKind::ChannelClosed | FailureKind::Forbidden) => Some(place.channel),
            Err(_) => None,
        };
        self.service.report(Input::Parent(place, parent));
    }

    pub(super) async fn check_access(&self, place: Place) {
        if !self.permissions.is_refused(place.channel)
            && self.look_up_parent(place).await == Err(FailureKind::ChannelClosed)
        {
            self.permissions.refuse(place.channel);
        }
    }

    async fn look_up_parent(&self, place: Place) -> Result<Option<ChannelId>, FailureKind> {
        let look_up = || self.api.thread_parent(ids::channel_id(place.channel));
        let parent = self
            .paced(place.scope, Priority::Game, None, look_up)
            .await
            .map_err(|failure| failure.kind)?;
        Ok(parent.map(|id| ChannelId(id.get())))
    }

    /// Makes a request within the global pace, with retries.
    pub(super) async fn paced<T, F>(
        &self,
        scope: Scope,
        priority: Priority,
        mut first_turn: Option<Turn>,
        request: impl Fn() -> F,
    ) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let request = &request;
        api::retrying(|| {
            let turn = first_turn.take();
            async move {
                if turn.is_none() && self.pace.turn(scope, priority).await.is_none() {
                    shed("courtesy");
                    return Err(Failure::gave_way());
                }
                self.in_flight.run(scope, request).await
            }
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
