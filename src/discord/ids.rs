//! Between serenity's ids and people, and the game's.

use serenity::all::{self as discord, GuildId, MessageId, User};

use crate::game::{ChannelId, Mention, Person, Place, Scope, Snowflake, UserId};

pub(super) fn server(guild: GuildId) -> Scope {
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

/// Never 0: it came from Discord.
pub(super) fn channel_id(channel: ChannelId) -> discord::ChannelId {
    discord::ChannelId::new(channel.0.max(1))
}

pub(super) fn message_id(message: Snowflake) -> MessageId {
    MessageId::new(message.0)
}
