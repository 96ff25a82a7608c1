//! Gives every interaction exactly one response within Discord's three seconds.
//!
//! Each has a task that waits for the game's post, and defers if that is late.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::{
    ActionRowComponent, Builder, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, EditInteractionResponse, Interaction, InteractionId,
    MessageFlags, Permissions,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::warn;

use super::api::{self, Failure, Kind};
use super::events::{person, place};
use super::payload::{self, Payload};
use super::{Bot, custom_id, lock, outbox, slash};
use crate::game::{
    Asker, Audience, Command, DailyCommand, Event, Input, Notice, Origin, Output, Place, Post,
    Powers, Request, Seen, Snowflake, Via, Weight,
};
use crate::service::shed;
use crate::view::{self, Grant, Message};

/// Leaves time for the response to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
const GIVE_UP_AFTER: Duration = Duration::from_mins(1);
const MOST_OPEN: usize = 20_000;

#[derive(Default)]
pub(super) struct Interactions {
    waiting: Mutex<HashMap<Snowflake, oneshot::Sender<Post>>>,
    seen: Mutex<Seen>,
    open: AtomicUsize,
}

/// What it takes to respond to one interaction.
struct Ticket {
    id: InteractionId,
    token: String,
    place: Place,
    arrived: Instant,
    /// The bot's own, in that channel.
    permissions: Option<Permissions>,
    /// The button's id, if it asks for a form. A form cannot follow a deferral.
    form: Option<String>,
    on_private_leaderboard: bool,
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
        let bot = bot.clone();
        bot.runtime.clone().spawn(async move {
            let zones =
                slash::time_zones(asked.data.autocomplete().map_or("", |option| option.value));
            let choices = zones.iter().fold(CreateAutocompleteResponse::new(), |all, zone| {
                all.add_string_choice(zone, zone)
            });
            _ = api::once(asked.create_response(&bot.http, Response::Autocomplete(choices))).await;
        });
        return;
    }
    let Some((ticket, request)) = read(&interaction) else { return };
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

fn read(interaction: &Interaction) -> Option<(Ticket, Result<Request, Notice>)> {
    let (guild, channel, user, member, custom_id, typed) = match interaction {
        Interaction::Command(it) => {
            (it.guild_id, it.channel_id, &it.user, it.member.as_deref(), None, None)
        }
        Interaction::Component(it) => (
            it.guild_id,
            it.channel_id,
            &it.user,
            it.member.as_ref(),
            Some(&it.data.custom_id),
            None,
        ),
        Interaction::Modal(it) => {
            let mut fields = it.data.components.iter().flat_map(|row| &row.components);
            let typed = fields.find_map(|field| match field {
                ActionRowComponent::InputText(input) => input.value.clone(),
                _ => None,
            });
            let typed = Some(typed.unwrap_or_default());
            (
                it.guild_id,
                it.channel_id,
                &it.user,
                it.member.as_ref(),
                Some(&it.data.custom_id),
                typed,
            )
        }
        _ => return None,
    };
    let held = member.and_then(|member| member.permissions).unwrap_or_default();
    let via = if custom_id.is_some() { Via::Button } else { Via::Slash };
    let asker = Asker {
        origin: Origin { id: Snowflake(interaction.id().get()), via },
        place: place(guild, channel, user),
        who: person(user, member.and_then(|member| member.nick.clone())),
        powers: Powers {
            manage_messages: held.administrator() || held.manage_messages(),
            manage_server: held.administrator() || held.manage_guild(),
        },
    };
    let command = match custom_id {
        Some(id) => custom_id::read(id, asker.who.id, typed),
        None => interaction
            .as_command()
            .and_then(|it| slash::read(&it.data))
            .map(|command| (command, None)),
    };
    let wants_form =
        matches!(command, Some((Command::OpenForm | Command::Daily(DailyCommand::OpenForm(_)), _)));
    let source = interaction.as_message_component().map(|it| &it.message);
    let ticket = Ticket {
        id: interaction.id(),
        token: interaction.token().to_owned(),
        place: asker.place,
        arrived: Instant::now(),
        permissions: interaction.app_permissions().filter(|_| guild.is_some()),
        form: custom_id.filter(|_| wants_form).cloned(),
        on_private_leaderboard: source.is_some_and(|message| {
            !message.embeds.is_empty()
                && message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
        }),
    };
    let request = match command {
        Some((command, round)) => Ok(Request { asker, command, round }),
        None if custom_id.is_some_and(|id| custom_id::is_rematch(id)) => Err(Notice::DuelistsOnly),
        None => {
            Err(Notice::BadCommand(crate::game::CommandError::UnknownWord { suggestion: None }))
        }
    };
    Some((ticket, request))
}

impl Ticket {
    async fn respond(self, bot: &Arc<Bot>, mut pending: oneshot::Receiver<Post>) {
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
        if let Some(round) = post.awaited_by().filter(|_| !self.can_write(bot)) {
            // The deal would get through, but never its result.
            bot.service.report(Input::Posted { place: self.place, round, message: None });
            return self
                .call_back(
                    bot,
                    Response::Message(self.body(bot, &view::cannot_write(), true).await),
                )
                .await;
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
            let original = api::retrying(|| {
                api::once(bot.http.get_original_interaction_response(&self.token))
            })
            .await;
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
            return api::retrying(|| {
                api::once(bot.http.delete_original_interaction_response(&self.token))
            })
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
        api::retrying(|| api::once(edit.clone().execute(&bot.http, &self.token))).await.map(drop)
    }

    fn pass_to_channel(&self, bot: &Arc<Bot>, post: Post) {
        if let Some(post) = for_channel(post) {
            outbox::enqueue(bot, self.place, Output::Post(post));
        }
    }

    fn can_write(&self, bot: &Bot) -> bool {
        let to_write = Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS;
        let permitted =
            self.permissions.is_none_or(|held| held.view_channel() && held.intersects(to_write));
        permitted && !bot.outbox.troubles.is_refused(self.place.channel)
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
        let attempt = || async {
            let request = || api::once(response.clone().execute(&bot.http, (self.id, &self.token)));
            bot.outbox.response_slots.run(request).await
        };
        match api::retrying(attempt).await {
            // An earlier attempt got through, though its answer did not.
            Err(failure) if failure.kind == Kind::AlreadyAcknowledged => Ok(()),
            result => result,
        }
    }
}
