//! A feature does nothing itself. It returns what is to be done, and the engine does that.

use super::{FeatureEvent, ServerTask};
use crate::game::basics::{ChannelId, Snowflake};
use crate::game::formats::Plan;
use crate::game::play::{Manner, Speech};
use crate::game::settings::SettingChange;

#[derive(Debug)]
pub enum Deed {
    /// An answer to the request in hand.
    Say(Speech<FeatureEvent>),
    /// Applies the change, if any, and then shows the settings screen.
    ConfirmSettings(Option<SettingChange>),
    Post(ChannelId, FeatureEvent),
    Edit(ChannelId, Snowflake, FeatureEvent),
    Delete(ChannelId, Snowflake),
    /// Starts a game in a channel that has none.
    Start(ChannelId, Plan),
    /// The front end answers with a [`ServerUpdate`](super::ServerUpdate).
    Ask(ServerTask),
}

impl Deed {
    pub fn say(manner: Manner, event: impl Into<FeatureEvent>) -> Self {
        Self::Say(manner.of(event))
    }

    pub fn whisper(event: impl Into<FeatureEvent>) -> Self {
        Self::say(Manner::Whisper, event)
    }

    /// Whether the game will be told when it has been done.
    pub fn is_reported(&self) -> bool {
        match self {
            Self::Post(_, event) => event.ticket().is_some(),
            deed => matches!(deed, Self::Start(..) | Self::Ask(_)),
        }
    }
}
