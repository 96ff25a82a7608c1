//! Makes the requests that show a message through an interaction's token: the first response, an
//! edit of it, or a follow-up. `respond.rs` and `follow_ups.rs` decide what to send, and where.

use std::sync::Arc;

use serenity::all::{
    CreateAttachment, CreateInteractionResponse as Response, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, EditInteractionResponse, MessageId,
};
use tokio::time::timeout_at;

use super::open::OpenInteraction;
use crate::discord::api::{
    self, AnsweredInteraction, Api, ApiCall, Failure, FailureKind, InteractionKey,
};
use crate::discord::ids;
use crate::discord::payload::Payload;
use crate::discord::permissions::ChannelPermissions;
use crate::discord::render::Renderer;
use crate::discord::slots::Slots;
use crate::game::Snowflake;
use crate::view::Message;
use crate::view::advice::OptionalPermission;

/// Where a message goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    Public,
    Private,
    /// In place of the message whose button was pressed.
    OverClicked,
    /// In place of the first response, such as "thinking…".
    OverResponse,
    /// For all to see, after the first response.
    FollowUp,
}

pub(in crate::discord) struct InteractionSender {
    pub api: Arc<Api>,
    /// Interactions have slots of their own, so that they never wait behind the outbox's requests.
    pub in_flight: Slots,
    /// A document holds one of these from when it is written until it is sent.
    pub documents: Slots,
    pub renderer: Arc<Renderer>,
    pub permissions: Arc<ChannelPermissions>,
}

impl InteractionSender {
    /// Sends the message with its file. Returns the message's id, if Discord told it.
    pub(super) async fn show(
        &self,
        to: &OpenInteraction,
        message: &Message,
        placement: Placement,
    ) -> Result<Option<MessageId>, Failure> {
        let mut missing = to.missing_permissions();
        if self.permissions.are_uploads_limited(to.place.channel) {
            missing.push(OptionalPermission::AttachFiles);
        }
        if message.document.is_none() || missing.contains(&OptionalPermission::AttachFiles) {
            return self.send_with_file(to, message, &missing, placement).await;
        }
        // A document may wait for its turn longer than a response can, so an edit adds it.
        let words = Message { document: None, ..message.clone() };
        self.send(&to.key, Payload::new(&words, &[], &missing), placement).await?;
        let add = || Box::pin(self.send_with_file(to, message, &missing, Placement::OverResponse));
        self.documents.run(to.key.tenant, add).await
    }

    async fn send_with_file(
        &self,
        to: &OpenInteraction,
        message: &Message,
        missing: &[OptionalPermission],
        placement: Placement,
    ) -> Result<Option<MessageId>, Failure> {
        let making = self.renderer.make_files(to.key.tenant, message, missing);
        let files = if matches!(placement, Placement::OverResponse | Placement::FollowUp) {
            making.await
        } else {
            // A picture is not worth a late response.
            timeout_at(to.respond_by(), making).await.unwrap_or_default()
        };
        let payload = Payload::new(message, &files, missing);
        match self.send(&to.key, payload, placement).await {
            Err(failure) if failure.kind == FailureKind::UploadsLimited => {
                self.permissions.note_uploads_limited(to.place.channel);
                self.send(&to.key, Payload::new(message, &[], missing), placement).await
            }
            result => result,
        }
    }

    async fn send(
        &self,
        to: &InteractionKey,
        payload: Payload,
        placement: Placement,
    ) -> Result<Option<MessageId>, Failure> {
        let Payload { content, embeds, files, components, mentions } = payload;
        if placement == Placement::OverResponse {
            let edit = EditInteractionResponse::new()
                .content(content)
                .embeds(embeds)
                .components(components)
                .allowed_mentions(mentions);
            let edit = files.iter().cloned().fold(edit, EditInteractionResponse::new_attachment);
            let request = || self.api.edit_response(to, &edit, files.clone());
            return self.bounded(to, request).await.map(Some);
        }
        if placement == Placement::FollowUp {
            let body = CreateInteractionResponseFollowup::new()
                .content(content)
                .embeds(embeds)
                .files(files.clone())
                .components(components)
                .allowed_mentions(mentions);
            // A follow-up has no nonce, so a retry could post it twice.
            let request = || self.api.follow_up(to, &body, files);
            return self.in_flight.run(to.tenant, request).await.map(Some);
        }
        let body = CreateInteractionResponseMessage::new()
            .content(content)
            .embeds(embeds)
            .files(files.clone())
            .components(components)
            .allowed_mentions(mentions)
            .ephemeral(placement != Placement::Public);
        let is_update = placement == Placement::OverClicked;
        let response =
            if is_update { Response::UpdateMessage(body) } else { Response::Message(body) };
        let answered = self.respond(to, &response, &files).await?;
        if placement == Placement::Public && answered.response_message_ephemeral == Some(true) {
            return Err(Failure::shown_privately());
        }
        Ok(answered.response_message_id)
    }

    pub(super) async fn edit(&self, to: &InteractionKey, message: Snowflake, words: &Message) {
        let body = Payload::new(words, &[], &[]).into_edit();
        // A failed edit is ignored, since the game can go on without it.
        _ = self.bounded(to, || self.api.edit_answer(to, ids::message_id(message), &body)).await;
    }

    pub(super) async fn remove_deferral(&self, to: &InteractionKey) -> Result<(), Failure> {
        self.bounded(to, || self.api.delete_response(to)).await
    }

    /// Asks for the id of a response that Discord did not tell. If that fails, the interaction's
    /// own id stands in, since its time is nearly the same.
    pub(super) async fn look_up_id(&self, to: &InteractionKey) -> Snowflake {
        let found = self.bounded(to, || self.api.response_id(to)).await;
        Snowflake(found.map_or(to.id.get(), MessageId::get))
    }

    /// Sends the first response.
    pub(super) async fn respond(
        &self,
        to: &InteractionKey,
        response: &Response,
        files: &[CreateAttachment],
    ) -> Result<AnsweredInteraction, Failure> {
        match self.bounded(to, || self.api.respond(to, response, files.to_vec())).await {
            // An earlier attempt got through, though its answer did not.
            Err(failure) if failure.kind == FailureKind::AlreadyAcknowledged => {
                Ok(AnsweredInteraction::default())
            }
            result => result,
        }
    }

    /// Makes a request within the bound on connections, with retries.
    async fn bounded<T, F: ApiCall<T>>(
        &self,
        to: &InteractionKey,
        request: impl Fn() -> F,
    ) -> Result<T, Failure> {
        api::retrying(|| self.in_flight.run(to.tenant, &request)).await
    }
}
