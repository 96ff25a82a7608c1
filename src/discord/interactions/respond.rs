//! The response to one interaction: at once if the game is quick, or else after a deferral.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Builder, CommandInteraction, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, EditInteractionResponse, InteractionId, Permissions,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::warn;

use super::{for_channel, notice_post};
use crate::discord::api::{self, Failure, Kind};
use crate::discord::payload::{self, Payload};
use crate::discord::{Bot, custom_id, outbox, slash};
use crate::game::{Audience, Event, Input, Notice, Output, Place, Post, Snowflake};
use crate::view::advice::Grant;
use crate::view::{self, Message};

/// Leaves time for the response to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
const GIVE_UP_AFTER: Duration = Duration::from_mins(1);

/// What it takes to respond to one interaction.
pub(super) struct Ticket {
    pub id: InteractionId,
    pub token: String,
    pub place: Place,
    pub arrived: Instant,
    /// The bot's own, in that channel.
    pub permissions: Option<Permissions>,
    pub in_thread: bool,
    /// The button's id, if it asks for a form. A form cannot follow a deferral.
    pub form: Option<String>,
    pub on_private_leaderboard: bool,
}

/// Offers time zones. A failure needs no retry, since the next keystroke asks again.
pub(super) async fn complete(bot: Arc<Bot>, asked: CommandInteraction) {
    let zones = slash::time_zones(asked.data.autocomplete().map_or("", |option| option.value));
    let choices = zones
        .iter()
        .fold(CreateAutocompleteResponse::new(), |all, zone| all.add_string_choice(zone, zone));
    let response = Response::Autocomplete(choices);
    _ = bounded(&bot, || asked.create_response(&bot.http, response.clone())).await;
}

impl Ticket {
    pub async fn respond(self, bot: &Arc<Bot>, mut pending: oneshot::Receiver<Post>) {
        if self.may_write() {
            bot.outbox.troubles.pardon(self.place.channel);
        }
        let outcome = match timeout_at(self.arrived + DEFER_AFTER, &mut pending).await {
            Ok(Ok(post)) => Box::pin(self.respond_at_once(bot, post)).await,
            _ => Box::pin(self.respond_late(bot, pending)).await,
        };
        if let Err(failure) = outcome {
            warn!(%failure, "an interaction could not be answered");
        }
    }

    async fn respond_at_once(&self, bot: &Arc<Bot>, post: Post) -> Result<(), Failure> {
        if let Event::Form(form) = &post.event {
            let form = payload::form(custom_id::of_form(form), view::form_title(form));
            return self.call_back(bot, Response::Modal(form)).await;
        }
        let barred = !self.may_write() || bot.outbox.troubles.is_refused(self.place.channel);
        if let Some(round) = post.awaited_by().filter(|_| barred) {
            // The deal would get through, but never its result.
            bot.service.report(Input::Posted { place: self.place, round, message: None });
            let refusal = self.body(bot, &view::advice::cannot_write(), true).await;
            return self.call_back(bot, Response::Message(refusal)).await;
        }
        let body = self.body(bot, &bot.render(&post), post.audience == Audience::Asker).await;
        let turns_page = self.on_private_leaderboard && matches!(post.event, Event::Leaderboard(_));
        let response =
            if turns_page { Response::UpdateMessage(body) } else { Response::Message(body) };
        if let Err(failure) = self.call_back(bot, response).await {
            self.pass_to_channel(bot, post);
            return Err(failure);
        }
        if let Some(round) = post.awaited_by() {
            // A response tells no id. Failing that, the interaction's own is nearly as late.
            let original =
                bounded(bot, || bot.http.get_original_interaction_response(&self.token)).await;
            let message = Snowflake(original.map_or(self.id.get(), |message| message.id.get()));
            bot.service.report(Input::Posted { place: self.place, round, message: Some(message) });
        }
        Ok(())
    }

    /// A deferral fixes the audience before it is known, so it is private, and a post that turns
    /// out public goes to the channel.
    async fn respond_late(
        &self,
        bot: &Arc<Bot>,
        pending: oneshot::Receiver<Post>,
    ) -> Result<(), Failure> {
        if let Some(id) = &self.form {
            return self
                .call_back(bot, Response::Modal(payload::form(id.clone(), "Answer".into())))
                .await;
        }
        let deferral = Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
        let deferred = self.call_back(bot, deferral).await;
        let post = timeout(GIVE_UP_AFTER, pending).await.ok().and_then(Result::ok);
        let post = post.unwrap_or_else(|| notice_post(bot, Notice::Busy));
        if post.audience == Audience::Channel {
            self.pass_to_channel(bot, post);
            deferred?;
            return bounded(bot, || bot.http.delete_original_interaction_response(&self.token))
                .await;
        }
        deferred?;
        let Payload { content, embeds, files, components, mentions } =
            self.payload(bot, &bot.render(&post)).await;
        let edit =
            EditInteractionResponse::new().content(content).embeds(embeds).components(components);
        let edit = files
            .into_iter()
            .fold(edit.allowed_mentions(mentions), EditInteractionResponse::new_attachment);
        bounded(bot, || edit.clone().execute(&bot.http, &self.token)).await.map(drop)
    }

    fn pass_to_channel(&self, bot: &Arc<Bot>, post: Post) {
        if let Some(post) = for_channel(post) {
            outbox::enqueue(bot, self.place, Output::Post(post));
        }
    }

    fn may_write(&self) -> bool {
        let to_send = if self.in_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.permissions.is_none_or(|held| held.contains(Permissions::VIEW_CHANNEL | to_send))
    }

    async fn payload(&self, bot: &Bot, message: &Message) -> Payload {
        let needs = [
            (Grant::AttachFiles, Permissions::ATTACH_FILES),
            (Grant::EmbedLinks, Permissions::EMBED_LINKS),
        ];
        let lacks = |needed| self.permissions.is_some_and(|held| !held.contains(needed));
        let mut missing: Vec<Grant> =
            needs.into_iter().filter(|need| lacks(need.1)).map(|need| need.0).collect();
        // A picture is not worth a late response.
        if let Ok(payload) =
            timeout_at(self.arrived + DEFER_AFTER, Payload::of(bot, message, &missing)).await
        {
            return payload;
        }
        missing.push(Grant::AttachFiles);
        Payload::of(bot, message, &missing).await
    }

    async fn body(
        &self,
        bot: &Bot,
        message: &Message,
        private: bool,
    ) -> CreateInteractionResponseMessage {
        let Payload { content, embeds, files, components, mentions } =
            self.payload(bot, message).await;
        let body =
            CreateInteractionResponseMessage::new().content(content).embeds(embeds).files(files);
        body.components(components).allowed_mentions(mentions).ephemeral(private)
    }

    async fn call_back(&self, bot: &Bot, response: Response) -> Result<(), Failure> {
        match bounded(bot, || response.clone().execute(&bot.http, (self.id, &self.token))).await {
            // An earlier attempt got through, though its answer did not.
            Err(failure) if failure.kind == Kind::AlreadyAcknowledged => Ok(()),
            result => result,
        }
    }
}

/// Makes a request within the bound on connections, with retries.
async fn bounded<T, F>(bot: &Bot, request: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = serenity::Result<T>>,
{
    api::retrying(|| bot.outbox.response_slots.run(|| api::once(request()))).await
}
