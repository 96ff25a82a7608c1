//! Everything that can happen to the game.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{
    ChannelId, Command, Mention, Outcome, Person, Place, RoundId, Scope, Scoreboard, Snowflake,
    UserId,
};

#[derive(Debug)]
pub enum Input {
    /// A chat message, which may be a command, an answer or neither.
    Message(Message),
    /// A slash command, a button or a form.
    Request(Request),
    /// A hand is in its channel as `message`, or could not be posted.
    Posted {
        place: Place,
        round: RoundId,
        message: Option<Snowflake>,
    },
    /// A [`Job`](super::Job) is done.
    Worked(Place, Outcome),
    /// A scope's scores, or `None` if the database did not give them.
    Loaded(Scope, Option<Box<Scoreboard>>),
    /// The channel that a thread belongs to. Any other channel is its own parent; `None` means
    /// that Discord did not say.
    Parent(Place, Option<ChannelId>),
    /// The channel is gone, or refuses the bot.
    ChannelLost(Place),
    Joined(Scope),
    Removed(Scope),
    /// All the servers of one shard, which shows those that removed the bot while it was off.
    Roster {
        shard: u32,
        total: u32,
        servers: HashSet<Scope>,
    },
    /// A player asked to be forgotten, perhaps through another process.
    Erased(UserId, Timestamp),
}

#[derive(Debug)]
pub struct Message {
    pub asker: Asker,
    pub text: String,
    /// It began with a mention of the bot, which `text` no longer holds.
    pub addressed: bool,
    pub mentions: Vec<Mention>,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub asker: Asker,
    pub command: Command,
    /// The round whose button or form was used.
    pub round: Option<RoundId>,
}

/// Who asked, where and how.
#[derive(Clone, Debug)]
pub struct Asker {
    pub origin: Origin,
    pub place: Place,
    pub who: Person,
    pub powers: Powers,
}

impl Asker {
    /// Whether the asker can be answered with nobody else looking.
    pub fn is_private(&self) -> bool {
        self.origin.is_interaction() || !self.place.scope.is_public()
    }
}

/// The message or interaction that a post answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub id: Snowflake,
    pub via: Via,
}

impl Origin {
    /// An interaction must get exactly one response; chat may get none.
    pub fn is_interaction(self) -> bool {
        self.via != Via::Chat
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Chat,
    Slash,
    /// A button, or the form that it opened.
    Button,
}

/// Discord states a member's permissions only in interactions, so chat has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Powers {
    pub manage_messages: bool,
    pub manage_server: bool,
}
