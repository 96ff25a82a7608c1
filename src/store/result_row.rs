//! A row of `results`. It holds finished words, since its game is gone by the time it is read.

use std::collections::BTreeSet;
use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use crate::game::{ChannelId, Scope, UserId};

/// Its text has one length, so that the database sorts it as it would the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResultId(pub u64);

impl fmt::Display for ResultId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for ResultId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResultKey {
    pub scope: Scope,
    pub id: ResultId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultRow {
    pub channel: ChannelId,
    /// Those whom it may name.
    pub players: BTreeSet<UserId>,
    pub message: MessageRow,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MessageRow {
    pub text: String,
    pub panel: Option<PanelRow>,
    pub buttons: Vec<ButtonRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PanelRow {
    pub title: String,
    pub body: String,
    pub footer: Option<String>,
    pub tone: ToneRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToneRow {
    Plain,
    Win,
    Miss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ButtonRow {
    pub label: String,
    /// As Discord has it, which every later release reads.
    pub custom_id: String,
    pub look: LookRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LookRow {
    Primary,
    Plain,
    Danger,
}
