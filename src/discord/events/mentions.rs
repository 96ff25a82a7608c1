//! Recognises a chat message that mentions the bot, as a user or by the role that Discord made for
//! it. That role has the bot's name, so people often pick it by mistake.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serenity::all::{GuildId, Message, Role, RoleId, UserId};
use tokio::sync::SetOnce;

use crate::mutex::lock;

pub(in crate::discord) struct OwnMentions {
    user: Arc<SetOnce<UserId>>,
    roles: Mutex<HashMap<GuildId, RoleId>>,
}

impl OwnMentions {
    pub fn new(user: Arc<SetOnce<UserId>>) -> Self {
        Self { user, roles: Mutex::default() }
    }

    pub fn set_user(&self, user: UserId) {
        _ = self.user.set(user);
    }

    /// Remembers the role if it is the bot's own.
    pub fn notice_role(&self, guild: GuildId, role: &Role) {
        if role.tags.bot_id.is_some_and(|bot| self.user.get() == Some(&bot)) {
            lock(&self.roles).insert(guild, role.id);
        }
    }

    pub fn forget_server(&self, guild: GuildId) {
        lock(&self.roles).remove(&guild);
    }

    /// What follows the mention, if the message begins with one of the bot.
    pub fn text_after<'a>(&self, message: &'a Message) -> Option<&'a str> {
        let (tag, rest) = message.content.trim_start().strip_prefix("<@")?.split_once('>')?;
        let is_own = match tag.strip_prefix('&') {
            Some(role) => role.parse() == Ok(self.role_in(message)?.get()),
            None => tag.trim_start_matches('!').parse() == Ok(self.user.get()?.get()),
        };
        is_own.then_some(rest)
    }

    pub fn has_own_role(&self, message: &Message) -> bool {
        self.role_in(message).is_some_and(|role| message.mention_roles.contains(&role))
    }

    fn role_in(&self, message: &Message) -> Option<RoleId> {
        lock(&self.roles).get(&message.guild_id?).copied()
    }
}
