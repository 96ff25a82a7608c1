//! Whom work is charged to, wherever servers take turns at something that they share.

use super::{ChannelId, Scope, UserId};

/// Has one turn and one limit. A [`Scope`] would not do, since one person can open any number of
/// groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tenant {
    Server(u64),
    User(UserId),
    /// A group outside any server, for what nobody there has asked for, such as a deadline.
    Group(ChannelId),
    /// The scheduled posts of all servers together.
    Scheduled,
    Terminal,
}

impl Tenant {
    /// The server where there is one, or else the user who asked.
    pub fn of(scope: Scope, asker: Option<UserId>) -> Self {
        match scope {
            Scope::Server(id) => Self::Server(id),
            Scope::Group { server: Some(id), .. } => Self::Server(id.get()),
            Scope::Group { channel, .. } => asker.map_or(Self::Group(channel), Self::User),
            Scope::Dm(user) => Self::User(user),
            Scope::Terminal => Self::Terminal,
        }
    }
}
