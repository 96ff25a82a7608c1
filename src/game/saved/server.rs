//! A row of `servers`.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::check::{Check, checked};
use super::twins::stored_enum;
use crate::game::basics::options::SECONDS;
use crate::game::basics::{ChannelId, UserId};
use crate::game::engine::ServerRecord;
use crate::game::settings::{Settings, WrongAnswers, read_prefix};
use crate::solver::Level;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ServerRow {
    #[serde(deserialize_with = "checked")]
    settings: SettingsRow,
    removed: Option<Timestamp>,
    last_played: Option<Date>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SettingsRow {
    prefix: Option<String>,
    round_seconds: Option<u32>,
    #[serde(with = "jiff::fmt::serde::tz::optional")]
    time_zone: Option<TimeZone>,
    wrong_answers: Option<WrongAnswersRow>,
    level: Option<Level>,
    solve_off: bool,
    channels: BTreeSet<ChannelId>,
    blocked: BTreeSet<UserId>,
}

stored_enum!(WrongAnswersRow for WrongAnswers { Reply, Reaction, Silence });

impl Check for SettingsRow {
    fn is_possible(&self) -> bool {
        self.prefix.as_ref().is_none_or(|prefix| read_prefix(prefix).is_ok())
            && self.round_seconds.is_none_or(|seconds| SECONDS.contains(&seconds))
    }
}

impl From<&ServerRecord> for ServerRow {
    fn from(ServerRecord { settings, removed, last_played }: &ServerRecord) -> Self {
        let settings = SettingsRow {
            prefix: settings.prefix.as_deref().map(String::from),
            round_seconds: settings.round_seconds,
            time_zone: settings.time_zone.clone(),
            wrong_answers: settings.wrong_answers.map(Into::into),
            level: settings.level,
            solve_off: settings.solve_off,
            channels: settings.channels.clone(),
            blocked: settings.blocked.clone(),
        };
        Self { settings, removed: *removed, last_played: *last_played }
    }
}

impl From<ServerRow> for ServerRecord {
    fn from(ServerRow { settings: row, removed, last_played }: ServerRow) -> Self {
        let settings = Settings {
            prefix: row.prefix.map(Into::into),
            round_seconds: row.round_seconds,
            time_zone: row.time_zone,
            wrong_answers: row.wrong_answers.map(Into::into),
            level: row.level,
            solve_off: row.solve_off,
            channels: row.channels,
            blocked: row.blocked,
        };
        Self { settings, removed, last_played }
    }
}
