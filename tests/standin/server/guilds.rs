//! A server, as the gateway describes it.

use serde_json::{Value, json};

use crate::standin::user::{ADMIN, BOT};

/// The role that an invite makes for the bot.
pub fn own_role(guild: u64) -> u64 {
    guild + 5000
}

/// The role of some other bot.
pub fn foreign_role(guild: u64) -> u64 {
    guild + 6000
}

fn role_json(id: u64, bot: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "bot", "color": 0, "colors": { "primary_color": 0 },
        "hoist": false, "managed": true, "mentionable": false, "permissions": "0", "position": 1,
        "tags": { "bot_id": bot.to_string() },
    })
}

pub fn unavailable_json(guild: u64) -> Value {
    json!({ "id": guild.to_string(), "unavailable": true })
}

pub fn guild_json(guild: u64) -> Value {
    json!({
        "id": guild.to_string(), "name": "server", "owner_id": ADMIN.id.to_string(),
        "joined_at": "2026-01-01T00:00:00Z", "preferred_locale": "en-US", "member_count": 5,
        "large": false, "premium_progress_bar_enabled": false, "premium_tier": 0,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0,
        "roles": [role_json(foreign_role(guild), BOT.id + 1), role_json(own_role(guild), BOT.id)],
        "emojis": [], "features": [], "stickers": [], "voice_states": [],
        "members": [], "channels": [], "threads": [], "presences": [], "stage_instances": [],
        "guild_scheduled_events": [],
    })
}
