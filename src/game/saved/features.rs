//! The part of a server's row that belongs to its features.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::{Date, Time, Weekday};
use serde::{Deserialize, Serialize};

use super::check::{Check, checked};
use super::contests::RulesetRow;
use super::log::MatchLogRow;
use super::twins::stored_enum;
use crate::game::basics::{ChannelId, RoleId, UserId};
use crate::game::features::FeatureState;
use crate::game::features::calendar::{
    Appointment, Calendar, ChampionRole, Recurrence, ScheduledGame, Trouble,
};
use crate::game::features::reports::{MatchReport, Reports};
use crate::game::formats::{FormatKind, Plan, matches};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FeaturesRow {
    schedule: Option<AppointmentRow>,
    events: Vec<EventRow>,
    ping_role: Option<RoleId>,
    champion_role: Option<ChampionRoleRow>,
    last_played: Option<Date>,
    loss: Option<TroubleRow>,
    reports: Vec<(ChannelId, Timestamp, MatchLogRow)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AppointmentRow {
    channel: ChannelId,
    weekday: Option<WeekdayRow>,
    time: Time,
    since: Timestamp,
    last: Option<Date>,
    trouble: Option<TroubleRow>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EventRow {
    appointment: AppointmentRow,
    #[serde(deserialize_with = "checked")]
    game: EventGameRow,
    #[serde(deserialize_with = "checked")]
    options: RulesetRow,
    noticed: Option<Date>,
}

/// A number is that of the hands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EventGameRow {
    Single,
    Match(u32),
    Teams(u32),
    Knockout,
}

/// A move that a restart cut off is made again, so it is not stored as under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ChampionRoleRow {
    role: RoleId,
    chosen_by: Option<UserId>,
    changed: Timestamp,
    holders: Vec<UserId>,
    week: Option<Date>,
    trouble: Option<TroubleRow>,
}

stored_enum!(WeekdayRow for Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday });
stored_enum!(TroubleRow for Trouble {
    CannotPost, ChannelNotAllowed, ChannelBusy, ChannelGone, RoleGone, RoleIsEveryone,
    RoleIsManaged, RoleModerates, RoleAboveChooser, RoleAboveBot, CannotManageRoles,
    CannotMention, ChampionLeft, NoAnswer
});

impl Check for EventGameRow {
    fn is_possible(&self) -> bool {
        let (Self::Match(hands) | Self::Teams(hands)) = self else { return true };
        matches::HANDS.contains(hands)
    }
}

impl From<&FeatureState> for FeaturesRow {
    fn from(FeatureState { calendar, reports }: &FeatureState) -> Self {
        let Calendar { schedule, events, ping_role, champion_role, last_played, loss } =
            calendar.clone();
        let report = |it: &MatchReport| (it.channel, it.ended, MatchLogRow::from(&*it.log));
        Self {
            schedule: schedule.map(Into::into),
            events: events.into_iter().map(Into::into).collect(),
            ping_role,
            champion_role: champion_role.map(Into::into),
            last_played,
            loss: loss.map(Into::into),
            reports: reports.0.iter().map(report).collect(),
        }
    }
}

impl From<FeaturesRow> for FeatureState {
    fn from(row: FeaturesRow) -> Self {
        let calendar = Calendar {
            schedule: row.schedule.map(Into::into),
            events: row.events.into_iter().map(Into::into).collect(),
            ping_role: row.ping_role,
            champion_role: row.champion_role.map(Into::into),
            last_played: row.last_played,
            loss: row.loss.map(Into::into),
        };
        let report = |(channel, ended, log): (_, _, MatchLogRow)| MatchReport {
            channel,
            ended,
            log: Arc::new(log.into()),
        };
        Self { calendar, reports: Reports(row.reports.into_iter().map(report).collect()) }
    }
}

impl From<Appointment> for AppointmentRow {
    fn from(Appointment { channel, recurrence, since, last, trouble }: Appointment) -> Self {
        let (weekday, time) = (recurrence.weekday.map(Into::into), recurrence.time);
        Self { channel, weekday, time, since, last, trouble: trouble.map(Into::into) }
    }
}

impl From<AppointmentRow> for Appointment {
    fn from(
        AppointmentRow { channel, weekday, time, since, last, trouble }: AppointmentRow,
    ) -> Self {
        let recurrence = Recurrence { weekday: weekday.map(Into::into), time };
        Self { channel, recurrence, since, last, trouble: trouble.map(Into::into) }
    }
}

impl From<ScheduledGame> for EventRow {
    fn from(ScheduledGame { appointment, plan, noticed }: ScheduledGame) -> Self {
        let game = match plan.format {
            FormatKind::Match { hands } => EventGameRow::Match(hands),
            FormatKind::Teams { hands } => EventGameRow::Teams(hands),
            FormatKind::Knockout => EventGameRow::Knockout,
            // Of these, only the first can start by itself.
            FormatKind::Single
            | FormatKind::Listed(_)
            | FormatKind::Duel(_)
            | FormatKind::Rematch(_)
            | FormatKind::Sprint
            | FormatKind::Train => EventGameRow::Single,
        };
        Self { appointment: appointment.into(), game, options: plan.rules.into(), noticed }
    }
}

impl From<EventRow> for ScheduledGame {
    fn from(EventRow { appointment, game, options, noticed }: EventRow) -> Self {
        let format = match game {
            EventGameRow::Single => FormatKind::Single,
            EventGameRow::Match(hands) => FormatKind::Match { hands },
            EventGameRow::Teams(hands) => FormatKind::Teams { hands },
            EventGameRow::Knockout => FormatKind::Knockout,
        };
        Self {
            appointment: appointment.into(),
            plan: Plan { format, rules: options.into() },
            noticed,
        }
    }
}

impl From<ChampionRole> for ChampionRoleRow {
    fn from(live: ChampionRole) -> Self {
        let ChampionRole { role, chosen_by, changed, holders, week, is_moving: _, trouble } = live;
        Self { role, chosen_by, changed, holders, week, trouble: trouble.map(Into::into) }
    }
}

impl From<ChampionRoleRow> for ChampionRole {
    fn from(row: ChampionRoleRow) -> Self {
        let ChampionRoleRow { role, chosen_by, changed, holders, week, trouble } = row;
        let trouble = trouble.map(Into::into);
        Self { role, chosen_by, changed, holders, week, is_moving: false, trouble }
    }
}
