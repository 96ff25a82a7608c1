//! Where a game is played, and whose scores it counts for.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{ChannelId, Snowflake, UserId};

/// A community that has one scoreboard and one set of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Scope {
    Server(u64),
    Dm(UserId),
    /// A channel without the bot, where people play through an app on their own account: a group
    /// DM, a DM between friends, or a channel of some `server`.
    Group {
        channel: ChannelId,
        server: Option<NonZeroU64>,
    },
    Terminal,
}

impl Scope {
    /// Whether other people read along.
    pub fn is_public(self) -> bool {
        matches!(self, Self::Server(_) | Self::Group { .. })
    }

    pub fn is_group(self) -> bool {
        matches!(self, Self::Group { .. })
    }

    /// The shard, out of `total`, to which Discord sends this scope's events.
    pub fn shard(self, total: u32) -> u32 {
        let server = match self {
            Self::Server(id) => id,
            Self::Group { server, .. } => server.map_or(0, NonZeroU64::get),
            Self::Dm(_) | Self::Terminal => 0,
        };
        u32::try_from((server >> Snowflake::TIME_SHIFT) % u64::from(total)).unwrap_or(0)
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(id) => write!(f, "server:{id}"),
            Self::Dm(user) => write!(f, "dm:{user}"),
            Self::Group { channel, server: None } => write!(f, "group:{channel}"),
            Self::Group { channel, server: Some(server) } => write!(f, "group:{channel}:{server}"),
            Self::Terminal => f.write_str("terminal"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a scope is `server:ID`, `dm:ID`, `group:ID`, `group:ID:SERVER` or `terminal`")]
pub struct ScopeError;

impl FromStr for Scope {
    type Err = ScopeError;

    fn from_str(text: &str) -> Result<Self, ScopeError> {
        let mut parts = text.split(':');
        let kind = parts.next().unwrap_or_default();
        let ids: Vec<u64> = parts.map(str::parse).collect::<Result<_, _>>().or(Err(ScopeError))?;
        let group = |channel, server| Self::Group {
            channel: ChannelId(channel),
            server: NonZeroU64::new(server),
        };
        match (kind, &ids[..]) {
            ("server", &[id]) => Ok(Self::Server(id)),
            ("dm", &[id]) => Ok(Self::Dm(UserId(id))),
            ("group", &[channel]) => Ok(group(channel, 0)),
            ("group", &[channel, server]) => Ok(group(channel, server)),
            ("terminal", []) => Ok(Self::Terminal),
            _ => Err(ScopeError),
        }
    }
}

impl From<Scope> for String {
    fn from(scope: Scope) -> Self {
        scope.to_string()
    }
}

impl TryFrom<String> for Scope {
    type Error = ScopeError;

    fn try_from(text: String) -> Result<Self, ScopeError> {
        text.parse()
    }
}

/// A place holds one game at a time. It is a channel, thread or DM, or one player's private game in
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub scope: Scope,
    pub channel: ChannelId,
    /// The only one who sees the game, if it is private.
    pub owner: Option<UserId>,
}

impl Place {
    /// The channel itself, as everyone there sees it.
    pub const fn new(scope: Scope, channel: ChannelId) -> Self {
        Self { scope, channel, owner: None }
    }

    pub fn at(scope: Scope, TableKey { channel, owner }: TableKey) -> Self {
        Self { scope, channel, owner }
    }

    pub fn table_key(self) -> TableKey {
        TableKey { channel: self.channel, owner: self.owner }
    }

    /// Whether the bot can speak there only in answer to someone's slash command or button.
    pub fn needs_interactions(self) -> bool {
        self.owner.is_some() || self.scope.is_group()
    }
}

/// Tells a place from the others of its scope. It is stored as `CHANNEL` or `CHANNEL/OWNER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TableKey {
    pub channel: ChannelId,
    pub owner: Option<UserId>,
}

impl fmt::Display for TableKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.owner {
            Some(owner) => write!(f, "{}/{owner}", self.channel),
            None => self.channel.fmt(f),
        }
    }
}

impl From<TableKey> for String {
    fn from(key: TableKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for TableKey {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let (channel, owner) = match text.split_once('/') {
            Some((channel, owner)) => (channel, Some(UserId(owner.parse()?))),
            None => (text.as_str(), None),
        };
        Ok(Self { channel: ChannelId(channel.parse()?), owner })
    }
}
