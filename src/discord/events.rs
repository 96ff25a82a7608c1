//! Turns gateway events into the game's inputs.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use metrics::counter;
use serenity::all::{
    self as discord, Context, Event, GuildId, MessageType, RawEventHandler, Ready, User,
};
use tracing::{debug, info, warn};

use super::{Bot, api, interactions, setup, slash};
use crate::game::{
    Asker, ChannelId, Input, Mention, Message, Origin, Person, Place, Powers, Scope, Snowflake,
    UserId, Via,
};

pub(super) struct Events {
    bot: Arc<Bot>,
    shard: u32,
    total: u32,
    sessions: Arc<AtomicU32>,
    /// The two ways to write a mention of the bot.
    own_mentions: OnceLock<[String; 2]>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    /// It never awaits, so events reach the inbox in the order in which they came.
    async fn raw_event(&self, _: Context, event: Event) {
        let service = &self.bot.service;
        match event {
            Event::MessageCreate(event) => self.message(event.message),
            Event::InteractionCreate(event) => interactions::receive(&self.bot, event.interaction),
            Event::Ready(event) => self.ready(&event.ready),
            Event::GuildCreate(event) => service.report(Input::Joined(server(event.guild.id))),
            // An unavailable server is in an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                service.report(Input::Removed(server(event.guild.id)));
            }
            Event::ChannelDelete(event) => self.lost(event.channel.guild_id, event.channel.id),
            Event::ThreadDelete(event) => self.lost(event.thread.guild_id, event.thread.id),
            Event::Unknown(event) => {
                // An event that lacks a field ends up here too.
                if ["MESSAGE_CREATE", "INTERACTION_CREATE", "READY"].contains(&event.kind.as_str())
                {
                    warn!(kind = event.kind, "an event could not be read");
                } else {
                    debug!(kind = event.kind, "unknown event");
                }
                counter!("make24_unknown_events_total", "kind" => event.kind).increment(1);
            }
            _ => {}
        }
    }
}

impl Events {
    pub fn new(bot: Arc<Bot>, shard: u32, total: u32, sessions: Arc<AtomicU32>) -> Self {
        Self { bot, shard, total, sessions, own_mentions: OnceLock::new() }
    }

    fn ready(&self, ready: &Ready) {
        let Self { bot, shard, total, .. } = self;
        self.sessions.fetch_add(1, Ordering::Relaxed);
        counter!("make24_sessions_total").increment(1);
        self.own_mentions
            .get_or_init(|| [format!("<@{}>", ready.user.id), format!("<@!{}>", ready.user.id)]);
        bot.http.set_application_id(ready.application.id);
        let servers = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        bot.service.report(Input::Roster { shard: *shard, total: *total, servers });
        info!(shard, servers = ready.guilds.len(), "ready");
        if bot.greeted.swap(true, Ordering::Relaxed) {
            return;
        }
        info!("invite the bot with {}", setup::invite_link(ready.application.id.get()));
        if bot.is_deaf() {
            warn!("{}", setup::intent_advice(ready.application.id.get()));
        }
        // Commands belong to the whole bot, so one process registers them.
        if bot.keys.shards.is_none_or(|shards| shards.ids().contains(&0)) {
            let bot = bot.clone();
            self.bot.runtime.spawn(async move {
                let commands = slash::definitions();
                if let Err(failure) =
                    api::retrying(|| api::once(bot.http.create_global_commands(&commands))).await
                {
                    warn!(%failure, "the slash commands could not be registered");
                }
            });
        }
    }

    fn message(&self, message: discord::Message) {
        let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        if message.author.bot
            || message.webhook_id.is_some()
            || !is_typed
            || message.content.is_empty()
        {
            return;
        }
        counter!("make24_messages_total").increment(1);
        let nickname = message.member.and_then(|member| member.nick);
        let asker = Asker {
            origin: Origin { id: Snowflake(message.id.get()), via: Via::Chat },
            place: place(message.guild_id, message.channel_id, &message.author),
            who: person(&message.author, nickname),
            powers: Powers::default(),
        };
        let mut own_mentions = self.own_mentions.get().into_iter().flatten();
        let after_mention =
            own_mentions.find_map(|own| message.content.trim_start().strip_prefix(own));
        let addressed = after_mention.is_some();
        let text = after_mention.map(str::to_owned).unwrap_or(message.content);
        let mentions = (message.mentions.iter())
            .map(|user| mention(user, user.member.as_ref().and_then(|member| member.nick.clone())))
            .collect();
        self.bot.service.offer(Input::Message(Message { asker, text, addressed, mentions }));
    }

    fn lost(&self, guild: GuildId, channel: discord::ChannelId) {
        let place = Place { scope: server(guild), channel: ChannelId(channel.get()) };
        self.bot.service.report(Input::ChannelLost(place));
    }
}

fn server(guild: GuildId) -> Scope {
    Scope::Server(guild.get())
}

pub(super) fn place(guild: Option<GuildId>, channel: discord::ChannelId, user: &User) -> Place {
    Place {
        scope: guild.map_or(Scope::Dm(UserId(user.id.get())), server),
        channel: ChannelId(channel.get()),
    }
}

pub(super) fn person(user: &User, nickname: Option<String>) -> Person {
    Person {
        id: UserId(user.id.get()),
        name: nickname.unwrap_or_else(|| user.display_name().to_owned()),
    }
}

pub(super) fn mention(user: &User, nickname: Option<String>) -> Mention {
    Mention { person: person(user, nickname), is_bot: user.bot }
}
