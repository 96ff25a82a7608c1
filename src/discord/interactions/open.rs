//! An interaction that waits for its response.

use std::time::Duration;

use serenity::all::{ChannelType, Permissions};
use tokio::time::Instant;

use crate::discord::api::InteractionKey;
use crate::game::protocol::Action;
use crate::game::{Audience, Place, Post};
use crate::language::Language;
use crate::view::advice::OptionalPermission;

/// Of Discord's three seconds, this leaves time for the response to travel.
const RESPOND_WITHIN: Duration = Duration::from_millis(1800);
const THREADS: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

/// What it takes to respond to one interaction.
pub(super) struct OpenInteraction {
    pub key: InteractionKey,
    pub place: Place,
    pub arrived: Instant,
    /// The bot's own, in that channel.
    pub permissions: Option<Permissions>,
    pub channel_kind: Option<ChannelType>,
    /// The button's action, if it asks for a form. A form cannot follow a deferral.
    pub form: Option<Action>,
    /// The message whose button was pressed, if only the asker sees it.
    pub clicked: Option<PrivateMessage>,
    /// Discord shows nobody else what the bot says in answer to it.
    pub is_forced_private: bool,
    /// That of the asker's Discord, if the bot speaks it.
    pub language: Option<Language>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PrivateMessage {
    Text,
    Panel,
}

impl OpenInteraction {
    /// The first response is to be on its way by then.
    pub fn respond_by(&self) -> Instant {
        self.arrived + RESPOND_WITHIN
    }

    /// Puts a post that only the asker will see into their language.
    pub fn localize(&self, post: &mut Post) {
        if post.audience == Audience::Asker {
            post.language = self.language.unwrap_or(post.language);
        }
    }

    pub fn may_write(&self) -> bool {
        let to_send = if self.channel_kind.is_some_and(|kind| THREADS.contains(&kind)) {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.holds(Permissions::VIEW_CHANNEL | to_send)
    }

    /// The permissions do not show whether the bot has been added to a private thread.
    pub fn needs_thread_membership(&self) -> bool {
        self.channel_kind == Some(ChannelType::PrivateThread)
            && !self.holds(Permissions::MANAGE_THREADS)
    }

    pub fn missing_permissions(&self) -> Vec<OptionalPermission> {
        let all = [
            (OptionalPermission::AttachFiles, Permissions::ATTACH_FILES),
            (OptionalPermission::EmbedLinks, Permissions::EMBED_LINKS),
        ];
        all.into_iter().filter(|&(_, bit)| !self.holds(bit)).map(|(name, _)| name).collect()
    }

    fn holds(&self, needed: Permissions) -> bool {
        self.permissions.is_none_or(|held| held.contains(needed))
    }
}
