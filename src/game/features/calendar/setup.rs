//! The moderators' commands. A channel or a role is inspected before it is taken.

use jiff::civil::{Time, Weekday};

use super::{
    Appointment, Calendar, CalendarEvent, ChampionRole, Need, ScheduledGame, ServerTask, Trouble,
};
use crate::game::basics::{Asker, ChannelId, RoleId};
use crate::game::features::{FeatureContext, FeatureEffect};
use crate::game::formats::Plan;
use crate::game::play::Notice;
use crate::game::settings::{SettingChange, read_time_zone};

pub const MOST_EVENTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum CalendarCommand {
    /// A `zone`, as typed, becomes the server's.
    Schedule {
        channel: ChannelId,
        time: Time,
        zone: Option<String>,
    },
    ScheduleOff,
    ChampionRole(Option<RoleId>),
    PingRole(Option<RoleId>),
    Event {
        channel: ChannelId,
        /// `None` is every day.
        weekday: Option<Weekday>,
        time: Time,
        plan: Plan,
    },
    /// Its number on the settings screen, from 1.
    EventOff(u32),
}

impl CalendarCommand {
    fn need(&self, asker: &Asker) -> Option<Need> {
        match *self {
            Self::Schedule { channel, .. } | Self::Event { channel, .. } => {
                Some(Need::PostIn(channel))
            }
            Self::ChampionRole(role) => Some(Need::Give { role: role?, chosen_by: asker.who.id }),
            Self::PingRole(role) => role.map(Need::Mention),
            Self::ScheduleOff | Self::EventOff(_) => None,
        }
    }
}

impl Calendar {
    pub fn carry_out(
        &mut self,
        command: CalendarCommand,
        asker: &Asker,
        cx: &FeatureContext,
    ) -> Vec<FeatureEffect> {
        let refusal = match command.need(asker) {
            None => return self.apply(command, asker, cx),
            Some(Need::PostIn(channel)) if !cx.settings.allows_channel(channel) => {
                CalendarEvent::Refused(Trouble::ChannelNotAllowed)
            }
            Some(Need::Give { .. } | Need::Mention(_)) if !asker.powers.manage_roles => {
                CalendarEvent::NeedsManageRoles
            }
            Some(need) => {
                let task = ServerTask::Inspect(need, asker.clone(), command.into());
                return vec![FeatureEffect::Ask(task)];
            }
        };
        vec![FeatureEffect::tell(refusal)]
    }

    pub(super) fn apply(
        &mut self,
        command: CalendarCommand,
        asker: &Asker,
        cx: &FeatureContext,
    ) -> Vec<FeatureEffect> {
        let now = cx.now;
        let (mut effects, mut change) = (Vec::new(), None);
        match command {
            CalendarCommand::Schedule { channel, time, zone } => {
                if let Some(Err(error)) = zone.as_deref().map(read_time_zone) {
                    return vec![FeatureEffect::tell(Notice::BadSetting(error))];
                }
                change = zone.map(SettingChange::TimeZone);
                // A new time brings no second post today.
                let last = self.schedule.as_ref().and_then(|old| old.last);
                let fresh = Appointment::new(channel, None, time, now);
                self.schedule = Some(Appointment { last, ..fresh });
            }
            CalendarCommand::ScheduleOff => self.schedule = None,
            CalendarCommand::PingRole(role) => self.ping_role = role,
            CalendarCommand::ChampionRole(role) => {
                let mut fresh = role.map(|role| ChampionRole::new(role, asker.who.id, now));
                match (self.champion_role.take(), &mut fresh) {
                    (Some(old), Some(fresh)) if old.role == fresh.role => {
                        fresh.holders = old.holders;
                    }
                    (old, _) => effects.extend(old.and_then(|old| old.take_back())),
                }
                self.champion_role = fresh;
            }
            CalendarCommand::Event { channel, weekday, time, plan } => {
                let is_same = |it: &Appointment| {
                    (it.channel, it.weekday, it.time) == (channel, weekday, time)
                };
                let appointment = Appointment::new(channel, weekday, time, now);
                // A channel has room for one game, so another at the same time replaces it.
                if let Some(old) = self.events.iter_mut().find(|it| is_same(&it.appointment)) {
                    old.plan = plan;
                } else if self.events.len() < MOST_EVENTS {
                    self.events.push(ScheduledGame { appointment, plan, noticed: None });
                } else {
                    return vec![FeatureEffect::tell(CalendarEvent::TooManyEvents)];
                }
            }
            CalendarCommand::EventOff(number) => {
                if !(1..=self.events.len()).contains(&(number as usize)) {
                    return vec![FeatureEffect::tell(CalendarEvent::NoSuchEvent)];
                }
                self.events.remove(number as usize - 1);
            }
        }
        self.loss = None;
        self.note_play(cx);
        effects.push(FeatureEffect::ConfirmSettings(change));
        effects
    }
}
