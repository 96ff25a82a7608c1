//! A server with its roles and members, and the routes under `/guilds`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::reply::{Outcome, Refusal, Reply};
use super::request::{Request, Route};
use crate::standin::user::{ADMIN, BOT, User};
use crate::standin::world::{BOT_PERMISSIONS, World};

/// The place of the bot's own role. Those of a test may be below or above it.
const OWN_POSITION: u64 = 10;

/// The role that an invite makes for the bot.
pub fn own_role(guild: u64) -> u64 {
    guild + 5000
}

/// The role of some other bot.
pub fn foreign_role(guild: u64) -> u64 {
    guild + 6000
}

#[derive(Clone, Copy, Default)]
pub struct Role {
    pub position: u64,
    pub permissions: Permissions,
    pub mentionable: bool,
    /// The bot that it was made for. Nobody else can be given such a role.
    pub bot: Option<u64>,
}

impl Role {
    pub fn at(position: u64) -> Self {
        Self { position, ..Self::default() }
    }

    pub fn to_json(self, id: u64) -> Value {
        let mut role = json!({
            "id": id.to_string(), "name": "role", "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": self.bot.is_some(), "mentionable": self.mentionable,
            "permissions": self.permissions.bits().to_string(), "position": self.position,
        });
        if let Some(bot) = self.bot {
            role["tags"] = json!({ "bot_id": bot.to_string() });
        }
        role
    }
}

pub struct GuildState {
    id: u64,
    pub locale: &'static str,
    /// That of `@everyone` has the server's id.
    pub roles: BTreeMap<u64, Role>,
    /// Pairs of a member and a role.
    pub held: BTreeSet<(u64, u64)>,
    /// Everyone else is a member.
    pub departed: BTreeSet<u64>,
}

impl GuildState {
    pub fn new(id: u64) -> Self {
        let own =
            Role { permissions: BOT_PERMISSIONS, bot: Some(BOT.id), ..Role::at(OWN_POSITION) };
        let foreign = Role { bot: Some(BOT.id + 1), ..Role::at(1) };
        Self {
            id,
            locale: "en-US",
            roles: [(id, Role::at(0)), (own_role(id), own), (foreign_role(id), foreign)].into(),
            held: [(BOT.id, own_role(id))].into(),
            departed: BTreeSet::new(),
        }
    }

    pub fn to_json(&self) -> Value {
        let roles: Value = self.roles.iter().rev().map(|(&id, role)| role.to_json(id)).collect();
        json!({
            "id": self.id.to_string(), "name": "server", "owner_id": ADMIN.id.to_string(),
            "joined_at": "2026-01-01T00:00:00Z", "preferred_locale": self.locale, "member_count": 5,
            "large": false, "premium_progress_bar_enabled": false, "premium_tier": 0,
            "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "mfa_level": 0, "nsfw_level": 0,
            "system_channel_flags": 0, "roles": roles,
            "emojis": [], "features": [], "stickers": [], "voice_states": [],
            "members": [], "channels": [], "threads": [], "presences": [], "stage_instances": [],
            "guild_scheduled_events": [],
        })
    }

    fn member(&self, request: &Request) -> Result<u64, Refusal> {
        let user = request.user_id.filter(|user| !self.departed.contains(user));
        user.ok_or_else(|| Refusal::new(404, 10007, "Unknown Member"))
    }

    fn describe_member(&self, request: &Request) -> Outcome {
        let id = self.member(request)?;
        let user = User::new(id, "member");
        let mut member = user.member_json();
        member["user"] = user.to_json();
        let own = self.held.iter().filter(|&&(holder, _)| holder == id);
        member["roles"] = own.map(|(_, role)| role.to_string()).collect();
        Ok(Reply::ok(&member))
    }

    fn set_role(&mut self, request: &Request) -> Outcome {
        let (user, id) = (self.member(request)?, request.role_id.unwrap());
        let role = self.roles.get(&id).ok_or_else(|| Refusal::new(404, 10011, "Unknown Role"))?;
        let own = self.roles[&own_role(self.id)];
        if !own.permissions.manage_roles() || role.position >= own.position || role.bot.is_some() {
            return Err(Refusal::missing_permissions());
        }
        if request.route == Route::GiveRole {
            self.held.insert((user, id));
        } else {
            self.held.remove(&(user, id));
        }
        Ok(Reply::no_content())
    }
}

impl World {
    pub(super) fn guild_request(&mut self, request: &Request) -> Outcome {
        let guild = (self.gateway.guilds.get_mut(&request.guild_id.unwrap()))
            .ok_or_else(|| Refusal::new(404, 10004, "Unknown Guild"))?;
        match request.route {
            Route::GetGuild => Ok(Reply::ok(&guild.to_json())),
            Route::GetMember => guild.describe_member(request),
            _ => guild.set_role(request),
        }
    }
}

pub fn unavailable_json(guild: u64) -> Value {
    json!({ "id": guild.to_string(), "unavailable": true })
}
