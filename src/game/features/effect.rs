//! A feature does nothing itself. It returns what is to be done, and the engine does that.

use super::{FeatureEvent, ServerTask};
use crate::game::basics::{ChannelId, Snowflake};
use crate::game::formats::Plan;
use crate::game::play::Reply;
use crate::game::settings::SettingChange;

#[derive(Debug)]
pub enum FeatureEffect {
    /// The answer to the request that is being handled.
    Reply(Reply<FeatureEvent>),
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

impl FeatureEffect {
    pub fn tell(event: impl Into<FeatureEvent>) -> Self {
        Self::Reply(Reply::private(event))
    }

    /// Whether the engine hears back once it has been done.
    pub fn is_reported(&self) -> bool {
        matches!(self, Self::Start(..) | Self::Ask(_))
            || matches!(self, Self::Post(_, event) if event.ticket().is_some())
    }
}
