//! The people in a test.

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::world::APPLICATION_ID;

pub const ANN: User = User::new(101, "ann");
pub const BOB: User = User::new(102, "bob");
pub const CAT: User = User::new(103, "cat");
pub const ADMIN: User = User::new(104, "admin")
    .with_permissions(Permissions::MANAGE_GUILD.union(Permissions::MANAGE_MESSAGES));
/// The bot under test.
pub const BOT: User = User::new(APPLICATION_ID, "make24").into_bot();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct User {
    pub id: u64,
    /// The display name. The account name differs, so that a test notices if it is shown.
    pub name: &'static str,
    /// The name in servers, which takes the place of the display name there.
    pub nickname: Option<&'static str>,
    /// The language of their Discord.
    pub locale: &'static str,
    pub bot: bool,
    pub permissions: Permissions,
    /// A nameplate and a decoration, each with the null `sku_id` that Discord's schema allows.
    pub has_cosmetics: bool,
}

impl User {
    pub const fn new(id: u64, name: &'static str) -> Self {
        let permissions = Permissions::VIEW_CHANNEL
            .union(Permissions::SEND_MESSAGES)
            .union(Permissions::USE_APPLICATION_COMMANDS)
            .union(Permissions::USE_EXTERNAL_APPS);
        Self {
            id,
            name,
            nickname: None,
            locale: "en-US",
            bot: false,
            permissions,
            has_cosmetics: false,
        }
    }

    pub const fn with_permissions(self, added: Permissions) -> Self {
        Self { permissions: self.permissions.union(added), ..self }
    }

    pub const fn without_permissions(self, taken: Permissions) -> Self {
        Self { permissions: self.permissions.difference(taken), ..self }
    }

    pub const fn with_nickname(self, nickname: &'static str) -> Self {
        Self { nickname: Some(nickname), ..self }
    }

    pub const fn with_locale(self, locale: &'static str) -> Self {
        Self { locale, ..self }
    }

    pub const fn with_cosmetics(self) -> Self {
        Self { has_cosmetics: true, ..self }
    }

    pub const fn into_bot(self) -> Self {
        Self { bot: true, ..self }
    }

    pub fn mention(self) -> String {
        format!("<@{}>", self.id)
    }

    pub(super) fn to_json(self) -> Value {
        let mut user = json!({
            "id": self.id.to_string(),
            "username": if self.bot { self.name.to_owned() } else { format!("user{}", self.id) },
            "global_name": (!self.bot).then_some(self.name),
            "bot": self.bot,
        });
        if self.has_cosmetics {
            let plate = json!({ "sku_id": null, "asset": "sky/", "label": "", "palette": "sky" });
            user["collectibles"] = json!({ "nameplate": plate });
            user["avatar_decoration_data"] = json!({ "sku_id": null, "asset": "a".repeat(32) });
        }
        user
    }

    /// Their membership as a message describes it, which is without permissions.
    pub(super) fn member_json(self) -> Value {
        json!({
            "nick": self.nickname,
            "roles": [],
            "joined_at": "2026-01-01T00:00:00Z",
            "deaf": false,
            "mute": false,
            "flags": 0,
        })
    }

    /// Their membership as an interaction describes it.
    pub(super) fn member_json_with_permissions(self) -> Value {
        let mut member = self.member_json();
        member["permissions"] = self.permissions.bits().to_string().into();
        member
    }
}
