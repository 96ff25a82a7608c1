//! A post once `view` has put it into words. The engine never reads these. It only stores them, so
//! that a result can be posted after a restart, when the game that it tells of is gone.

use super::Action;
use crate::game::basics::{RoleId, UserId};

/// A picture is not stored, since the words are always enough.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub text: String,
    pub panel: Option<Panel>,
    pub buttons: Vec<Button>,
    pub ping: Option<Ping>,
}

/// The one person or role that a message may ping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    User(UserId),
    Role(RoleId),
}

/// An embed.
#[derive(Clone, Debug)]
pub struct Panel {
    /// Never holds a player's text.
    pub title: String,
    pub body: String,
    pub footer: Option<String>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Win,
    Miss,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub look: Look,
    pub starts_row: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    Danger,
}
