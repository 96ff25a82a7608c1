//! Turns gateway events into the game's inputs.

use std::sync::{Arc, OnceLock};

use metrics::counter;
use serenity::all::{self as discord, ApplicationId, Event, GuildId, MessageType, Ready};
use tokio::sync::mpsc;
use tracing::{debug, info, warn};

use super::ids::{mention, person, place, server};
use super::interactions::Interactions;
use crate::game::{Asker, ChannelId, ChatMessage, Input, Origin, Place, Powers, Snowflake, Via};
use crate::service::Handle;

#[derive(Clone, Copy)]
pub(super) struct ShardNumber {
    pub id: u32,
    pub total: u32,
}

/// All shards share one.
pub(super) struct EventReader {
    service: Handle,
    interactions: Arc<Interactions>,
    /// Only the first READY is listened for.
    on_ready: mpsc::Sender<ApplicationId>,
    /// The two ways to write a mention of the bot.
    own_mentions: OnceLock<[String; 2]>,
}

impl EventReader {
    pub fn new(
        service: Handle,
        interactions: Arc<Interactions>,
        on_ready: mpsc::Sender<ApplicationId>,
    ) -> Self {
        Self { service, interactions, on_ready, own_mentions: OnceLock::new() }
    }

    /// It is not async, so events reach the inbox in the order in which they came.
    pub fn read(&self, shard: ShardNumber, event: Event) {
        let service = &self.service;
        match event {
            Event::MessageCreate(event) => self.message(event.message),
            Event::InteractionCreate(event) => self.interactions.receive(event.interaction),
            Event::Ready(event) => self.ready(shard, &event.ready),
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

    fn ready(&self, shard: ShardNumber, ready: &Ready) {
        let ShardNumber { id: shard, total } = shard;
        counter!("make24_sessions_total").increment(1);
        self.own_mentions
            .get_or_init(|| [format!("<@{}>", ready.user.id), format!("<@!{}>", ready.user.id)]);
        let servers = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        self.service.report(Input::Roster { shard, total, servers });
        info!(shard, servers = ready.guilds.len(), "ready");
        _ = self.on_ready.try_send(ready.application.id);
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
        self.service.offer(Input::Message(ChatMessage { asker, text, addressed, mentions }));
    }

    fn lost(&self, guild: GuildId, channel: discord::ChannelId) {
        let place = Place { scope: server(guild), channel: ChannelId(channel.get()) };
        self.service.report(Input::ChannelLost(place));
    }
}
