//! The response to one interaction: at once if the game is quick, or else after a deferral.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Builder, CommandInteraction, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, EditInteractionResponse,
};
use serenity::http::Http;
use tokio::sync::oneshot;
use tokio::time::{timeout, timeout_at};
use tracing::warn;

use super::read::OpenInteraction;
use crate::discord::api::{self, Failure, FailureKind};
use crate::discord::in_flight::InFlightLimit;
use crate::discord::outbox::Outbox;
use crate::discord::payload::{self, Payload};
use crate::discord::permissions::ChannelPermissions;
use crate::discord::render::Renderer;
use crate::discord::slash;
use crate::game::{Audience, Event, Input, Notice, Output, Place, Post, Snowflake, Weight};
use crate::service::Handle;
use crate::view::{self, Message};

/// Leaves time for the response to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
const GIVE_UP_AFTER: Duration = Duration::from_mins(1);

pub(in crate::discord) struct Responder {
    pub http: Arc<Http>,
    /// Its own, since interactions are outside the pace and must not queue behind channels.
    pub in_flight: InFlightLimit,
    pub renderer: Arc<Renderer>,
    pub permissions: Arc<ChannelPermissions>,
    pub outbox: Arc<Outbox>,
    pub service: Handle,
    /// For the notices that are given without asking the game.
    pub prefix: Arc<str>,
}

impl Responder {
    /// Offers time zones. A failure needs no warning, since the next keystroke asks again.
    pub(super) async fn complete(&self, asked: CommandInteraction) {
        let zones = slash::time_zones(asked.data.autocomplete().map_or("", |option| option.value));
        let choices = zones
            .iter()
            .fold(CreateAutocompleteResponse::new(), |all, zone| all.add_string_choice(zone, zone));
        let response = Response::Autocomplete(choices);
        _ = self.bounded(|| asked.create_response(&self.http, response.clone())).await;
    }

    pub(super) async fn respond(&self, to: &OpenInteraction, mut pending: oneshot::Receiver<Post>) {
        if to.may_write() {
            self.permissions.pardon(to.place.channel);
        }
        let outcome = match timeout_at(to.arrived + DEFER_AFTER, &mut pending).await {
            Ok(Ok(post)) => Box::pin(self.respond_at_once(to, post)).await,
            _ => Box::pin(self.respond_late(to, pending)).await,
        };
        if let Err(failure) = outcome {
            warn!(%failure, "an interaction could not be answered");
        }
    }

    pub(super) fn notice_post(&self, event: Event) -> Post {
        Post {
            event,
            audience: Audience::Asker,
            weight: Weight::Reply,
            origin: None,
            prefix: self.prefix.clone(),
        }
    }

    /// A public post must reach the channel even when its interaction is lost.
    pub(super) fn pass_to_channel(&self, place: Place, post: Post) {
        if post.audience == Audience::Channel {
            self.outbox.enqueue(place, Output::Post(Post { origin: None, ..post }));
        }
    }

    async fn respond_at_once(&self, to: &OpenInteraction, post: Post) -> Result<(), Failure> {
        let mut message = self.renderer.render(&post);
        if let Some(form) = message.form.take() {
            return self.call_back(to, Response::Modal(payload::modal(form))).await;
        }
        let barred = !to.may_write() || self.permissions.is_refused(to.place.channel);
        if let Some(round) = post.awaited_by().filter(|_| barred) {
            // The deal would get through, but never its result.
            self.service.report(Input::Posted { place: to.place, round, message: None });
            let refusal = self.body(to, &view::advice::cannot_write(), true).await;
            return self.call_back(to, Response::Message(refusal)).await;
        }
        let private = post.audience == Audience::Asker;
        let body = self.body(to, &message, private).await;
        let turns_page = to.on_private_leaderboard && matches!(post.event, Event::Leaderboard(_));
        let response =
            if turns_page { Response::UpdateMessage(body) } else { Response::Message(body) };
        if let Err(failure) = self.call_back(to, response).await {
            self.pass_to_channel(to.place, post);
            return Err(failure);
        }
        if let Some(round) = post.awaited_by() {
            // A response tells no id. Failing that, the interaction's own is nearly as late.
            let original =
                self.bounded(|| self.http.get_original_interaction_response(&to.token)).await;
            let message = Snowflake(original.map_or(to.id.get(), |message| message.id.get()));
            self.service.report(Input::Posted { place: to.place, round, message: Some(message) });
        }
        Ok(())
    }

    /// A deferral fixes the audience before it is known, so it is private, and a post that turns
    /// out public goes to the channel.
    async fn respond_late(
        &self,
        to: &OpenInteraction,
        pending: oneshot::Receiver<Post>,
    ) -> Result<(), Failure> {
        let surroundings = self.renderer.surroundings();
        if let Some(form) = to.form.and_then(|action| view::plain_form(action, &surroundings).form)
        {
            return self.call_back(to, Response::Modal(payload::modal(form))).await;
        }
        let deferral = Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
        let deferred = self.call_back(to, deferral).await;
        let post = timeout(GIVE_UP_AFTER, pending).await.ok().and_then(Result::ok);
        let post = post.unwrap_or_else(|| self.notice_post(Notice::Busy.into()));
        if post.audience == Audience::Channel {
            self.pass_to_channel(to.place, post);
            deferred?;
            return self
                .bounded(|| self.http.delete_original_interaction_response(&to.token))
                .await;
        }
        deferred?;
        let Payload { content, embeds, files, components, mentions } =
            self.payload(to, &self.renderer.render(&post)).await;
        let edit =
            EditInteractionResponse::new().content(content).embeds(embeds).components(components);
        let edit = files
            .into_iter()
            .fold(edit.allowed_mentions(mentions), EditInteractionResponse::new_attachment);
        self.bounded(|| edit.clone().execute(&self.http, &to.token)).await.map(drop)
    }

    async fn payload(&self, to: &OpenInteraction, message: &Message) -> Payload {
        let missing = to.missing_permissions();
        // A picture is not worth a late response.
        let drawn = timeout_at(to.arrived + DEFER_AFTER, self.renderer.draw(message, &missing));
        Payload::new(message, drawn.await.ok().flatten().as_ref(), &missing)
    }

    async fn body(
        &self,
        to: &OpenInteraction,
        message: &Message,
        private: bool,
    ) -> CreateInteractionResponseMessage {
        let Payload { content, embeds, files, components, mentions } =
            self.payload(to, message).await;
        let body =
            CreateInteractionResponseMessage::new().content(content).embeds(embeds).files(files);
        body.components(components).allowed_mentions(mentions).ephemeral(private)
    }

    async fn call_back(&self, to: &OpenInteraction, response: Response) -> Result<(), Failure> {
        match self.bounded(|| response.clone().execute(&self.http, (to.id, &to.token))).await {
            // An earlier attempt got through, though its answer did not.
            Err(failure) if failure.kind == FailureKind::AlreadyAcknowledged => Ok(()),
            result => result,
        }
    }

    /// Makes a request within the bound on connections, with retries.
    async fn bounded<T, F>(&self, request: impl Fn() -> F) -> Result<T, Failure>
    where
        F: Future<Output = serenity::Result<T>>,
    {
        api::retrying(|| self.in_flight.run(|| api::once(request()))).await
    }
}
