//! A feature does nothing itself. It returns what is to be done, and the engine does that.

use super::{FeatureNews, ServerTask};
use crate::game::basics::{ChannelId, Snowflake};
use crate::game::formats::Plan;
use crate::game::play::{Manner, Speech};
use crate::game::settings::SettingChange;

#[derive(Debug)]
pub enum Deed {
    /// An answer to the request in hand.
    Say(Speech<FeatureNews>),
    /// Applies the change, if any, and then shows the settings screen.
    ConfirmSettings(Option<SettingChange>),
    Post(ChannelId, FeatureNews),
    Edit(ChannelId, Snowflake, FeatureNews),
    Delete(ChannelId, Snowflake),
    /// Starts a game in a channel that has none.
    Start(ChannelId, Plan),
    /// The front end answers with a [`ServerNews`](super::ServerNews).
    Ask(ServerTask),
}

impl Deed {
    pub fn say(manner: Manner, news: impl Into<FeatureNews>) -> Self {
        Self::Say(manner.of(news))
    }

    pub fn whisper(news: impl Into<FeatureNews>) -> Self {
        Self::say(Manner::Whisper, news)
    }

    /// Whether the game will be told when it has been done.
    pub fn is_reported(&self) -> bool {
        match self {
            Self::Post(_, news) => news.ticket().is_some(),
            deed => matches!(deed, Self::Start(..) | Self::Ask(_)),
        }
    }
}
