//! What the host and a server's moderators can choose.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::options::SECONDS;
use super::{ChannelId, UserId};
use crate::solver::Level;

pub const LONGEST_PREFIX: usize = 10;
pub const MOST_CHANNELS: usize = 50;
pub const MOST_BLOCKED: usize = 1000;

/// The host's choices, for servers that have made none.
#[derive(Clone, Debug, PartialEq)]
pub struct Defaults {
    pub prefix: Arc<str>,
    pub round_seconds: u32,
    pub time_zone: TimeZone,
    pub wrong_answers: WrongAnswers,
}

impl Default for Defaults {
    fn default() -> Self {
        Self {
            prefix: "!24".into(),
            round_seconds: 60,
            time_zone: TimeZone::UTC,
            wrong_answers: WrongAnswers::Reply,
        }
    }
}

/// A server's own choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub prefix: Option<Arc<str>>,
    pub round_seconds: Option<u32>,
    #[serde(with = "jiff::fmt::serde::tz::optional")]
    pub time_zone: Option<TimeZone>,
    pub wrong_answers: Option<WrongAnswers>,
    pub level: Option<Level>,
    pub solve_off: bool,
    /// Empty allows every channel.
    pub channels: BTreeSet<ChannelId>,
    pub blocked: BTreeSet<UserId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WrongAnswers {
    Reply,
    Reaction,
    Silence,
}

/// A server's settings laid over the host's defaults.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub settings: &'a Settings,
    pub defaults: &'a Defaults,
}

impl<'a> Rules<'a> {
    pub fn prefix(self) -> &'a Arc<str> {
        self.settings.prefix.as_ref().unwrap_or(&self.defaults.prefix)
    }

    pub fn round_seconds(self) -> u32 {
        self.settings.round_seconds.unwrap_or(self.defaults.round_seconds)
    }

    pub fn wrong_answers(self) -> WrongAnswers {
        self.settings.wrong_answers.unwrap_or(self.defaults.wrong_answers)
    }

    fn time_zone(self) -> &'a TimeZone {
        self.settings.time_zone.as_ref().unwrap_or(&self.defaults.time_zone)
    }

    pub fn date(self, now: Timestamp) -> Date {
        self.time_zone().to_datetime(now).date()
    }

    pub fn summary(self, changed: bool) -> SettingsSummary {
        SettingsSummary {
            changed,
            round_seconds: self.round_seconds(),
            time_zone: self.time_zone().iana_name().unwrap_or("UTC").to_owned(),
            wrong_answers: self.wrong_answers(),
            own: self.settings.clone(),
        }
    }
}

/// The settings in force, for showing.
#[derive(Clone, Debug)]
pub struct SettingsSummary {
    pub changed: bool,
    pub round_seconds: u32,
    pub time_zone: String,
    pub wrong_answers: WrongAnswers,
    pub own: Settings,
}

/// Each message says what would be accepted, to a moderator and to a host alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error(
        "a prefix is 1 to {LONGEST_PREFIX} letters, digits or signs out of `!?$%&+=.,;-`, with at \
         least one sign, such as `!24`"
    )]
    Prefix,
    #[error("a round lasts {} to {} seconds", SECONDS.start(), SECONDS.end())]
    Seconds,
    #[error("a time zone is a name such as `Europe/Paris`, `America/New_York` or `UTC`")]
    TimeZone,
    #[error("wrong answers are met with `reply`, `reaction` or `silence`")]
    WrongAnswers,
    #[error("the level is `mixed`, `easy`, `medium`, `hard` or `expert`")]
    Level,
    #[error("at most {MOST_CHANNELS} channels can be listed")]
    TooManyChannels,
    #[error("that channel is not on the list; allow the channels where the game belongs")]
    ChannelNotListed,
    #[error("at most {MOST_BLOCKED} players can be blocked")]
    TooManyBlocked,
}

/// A prefix of letters alone would turn ordinary sentences into commands, and markdown or a
/// mention in one would change the messages that name it.
pub fn read_prefix(text: &str) -> Result<Arc<str>, SettingError> {
    let text = text.trim();
    let is_sign = |c| "!?$%&+=.,;-".contains(c);
    let fits = text.chars().count() <= LONGEST_PREFIX
        && text.chars().all(|c| c.is_alphanumeric() || is_sign(c))
        && text.contains(is_sign);
    fits.then(|| text.into()).ok_or(SettingError::Prefix)
}

pub fn read_seconds(text: &str) -> Result<u32, SettingError> {
    text.trim()
        .parse()
        .ok()
        .filter(|seconds| SECONDS.contains(seconds))
        .ok_or(SettingError::Seconds)
}

pub fn read_time_zone(text: &str) -> Result<TimeZone, SettingError> {
    let zone = TimeZone::get(&text.trim().replace(' ', "_")).ok();
    zone.filter(|zone| zone.iana_name().is_some()).ok_or(SettingError::TimeZone)
}

pub(super) fn read_level(text: &str) -> Result<Option<Level>, SettingError> {
    let text = text.trim().to_lowercase();
    match Level::named(&text) {
        None if text != "mixed" => Err(SettingError::Level),
        level => Ok(level),
    }
}

impl FromStr for WrongAnswers {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        match text.trim().to_lowercase().as_str() {
            "reply" => Ok(Self::Reply),
            "reaction" => Ok(Self::Reaction),
            "silence" => Ok(Self::Silence),
            _ => Err(SettingError::WrongAnswers),
        }
    }
}
