//! Everything that the game asks to have done.

use std::sync::Arc;

use super::{Deal, Event, Job};
use crate::game::basics::{Origin, Place, RoundId, Scope, Snowflake};

#[derive(Debug)]
pub enum Effect {
    /// For the front end.
    Show(Place, Output),
    /// Run this, and hand back what it returns.
    Work(Job),
    /// Answer with [`Input::Loaded`](super::Input::Loaded).
    Load(Scope),
    /// Something was dropped on purpose, for this reason.
    Shed(&'static str),
}

#[derive(Debug)]
pub enum Output {
    Post(Post),
    /// Put ✅ on a right answer.
    Tick(Snowflake),
    /// Take the countdown and buttons off a message that showed this deal.
    Retire(Snowflake, Box<Deal>),
    /// Answer with [`Input::Parent`](super::Input::Parent).
    FindParent,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub event: Event,
    pub audience: Audience,
    pub weight: Weight,
    pub origin: Option<Origin>,
    /// The server's prefix, for naming commands.
    pub prefix: Arc<str>,
}

impl Post {
    /// The round that waits for [`Input::Posted`](super::Input::Posted) about this post.
    pub fn awaited_by(&self) -> Option<RoundId> {
        match &self.event {
            Event::Deal(deal) => Some(deal.round),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    /// Private after an interaction. In chat it is an ordinary reply, so it holds no secret.
    Asker,
}

/// What goes first when a channel cannot take everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Deals and results.
    Game,
    /// The answer to a command.
    Reply,
    /// A word on a wrong answer, which may be merged with others or dropped.
    Remark,
    /// A remark that the server wants as a reaction.
    Reaction,
}
