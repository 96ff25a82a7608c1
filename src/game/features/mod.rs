//! Features belong to a whole server, and not to the game in one channel. This file is their
//! registry: each has a file or folder of its own, and an arm in the functions below.

pub mod calendar;
mod context;
pub mod daily;
mod effect;
pub mod reports;

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use self::calendar::{Calendar, CalendarCommand, CalendarEvent};
pub use self::calendar::{ServerTask, ServerUpdate};
pub use self::context::FeatureContext;
pub use self::daily::claim;
use self::daily::{DailyCommand, DailyEvent, FirstSight, StandingsShown};
pub use self::effect::FeatureEffect;
use self::reports::{MatchReport, ReportEvent, Reports};
use crate::Hand;
use crate::game::basics::{Asker, ChannelId, Erasure, RoundId, Snowflake, Tracked, UserId};
use crate::game::formats::log::{LateSolve, MatchLog};
use crate::game::play::{Intent, Notice};
use crate::game::scores::Scoreboard;
use crate::game::settings::SettingsInForce;

/// What the features keep in memory for one server, even while it is idle. Most have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FeatureState {
    pub calendar: Calendar,
    pub reports: Reports,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FeatureCommand {
    Daily(DailyCommand),
    Calendar(CalendarCommand),
    /// Asks for a match's report. With no id, it is the latest one.
    Report(Option<RoundId>),
}

/// The events of all features.
#[derive(Clone, Debug, derive_more::From)]
pub enum FeatureEvent {
    Common(Notice),
    Daily(DailyEvent),
    Calendar(CalendarEvent),
    Report(ReportEvent),
}

/// Names a post whose arrival or failure is to be reported back to its feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureTicket {
    DailyCards(FirstSight),
    DailyStandings(StandingsShown),
    EventNotice,
}

/// A request that names no hand, and so may be meant for a feature's.
#[derive(Clone, Copy, Debug)]
pub enum HandRequest<'a> {
    Answer(&'a str, Intent),
    /// For a hint, or to give up.
    Help,
}

impl FeatureState {
    pub fn is_empty(&self) -> bool {
        self.calendar.is_empty() && self.reports.0.is_empty()
    }

    /// When [`Self::run_due`] next has something to do. It may be in the past.
    pub fn next_due(&self, settings: SettingsInForce, now: Timestamp) -> Option<Timestamp> {
        self.calendar.next_due(settings, now)
    }

    /// Does all that is due. The scores are in memory, and the `busy` channels have a game.
    pub fn run_due(
        state: &mut Tracked<Self>,
        busy: &[ChannelId],
        cx: &mut FeatureContext,
    ) -> Vec<FeatureEffect> {
        // An event that waits for its channel comes here every few seconds, with nothing to save.
        let mut calendar = state.calendar.clone();
        let effects = calendar.run_due(busy, cx);
        if calendar != state.calendar {
            state.calendar = calendar;
        }
        effects
    }

    /// The champion may be among those whose scores are gone or hidden, so the role is given anew.
    pub fn note_scores_removed(&mut self) {
        if let Some(role) = &mut self.calendar.champion_role {
            role.week = None;
        }
    }

    pub fn on_update(
        &mut self,
        update: ServerUpdate,
        cx: &mut FeatureContext,
    ) -> Vec<FeatureEffect> {
        self.calendar.on_update(update, cx)
    }

    /// Whether [`Self::note_play`] has yet to be called today.
    pub fn awaits_play(&self, today: Date) -> bool {
        self.calendar.awaits_play(today)
    }

    pub fn note_play(&mut self, cx: &FeatureContext) {
        self.calendar.note_play(cx);
    }

    /// A game in that channel has ended, and has left this log.
    pub fn keep_report(&mut self, channel: ChannelId, log: Arc<MatchLog>, now: Timestamp) {
        self.reports.keep(MatchReport { channel, ended: now, log });
    }

    pub fn note_late_solve(&mut self, late: &LateSolve) {
        self.reports.note_late_solve(late);
    }

    /// Whether [`Self::drop_lapsed`] has anything to do.
    pub fn has_lapsed(&self, now: Timestamp) -> bool {
        self.reports.0.iter().any(|report| report.has_lapsed(now))
    }

    pub fn drop_lapsed(&mut self, now: Timestamp) {
        self.reports.0.retain(|report| !report.has_lapsed(now));
    }

    /// What it adds to the settings screen.
    pub fn summary(&self, settings: SettingsInForce, now: Timestamp) -> Option<FeatureEvent> {
        self.calendar.summary(settings, now).map(Into::into)
    }

    /// All the people whom it remembers, some of them more than once.
    pub fn people(&self) -> Vec<UserId> {
        self.reports.people().chain(self.calendar.people()).collect()
    }

    pub fn forget(&mut self, erasure: Erasure) -> Vec<FeatureEffect> {
        self.reports.forget(erasure);
        self.calendar.forget(erasure)
    }
}

impl FeatureCommand {
    pub fn carry_out(
        self,
        asker: &Asker,
        state: &mut Tracked<FeatureState>,
        cx: &mut FeatureContext,
    ) -> Vec<FeatureEffect> {
        match self {
            Self::Daily(command) => daily::carry_out(command, asker, cx),
            Self::Calendar(command) => state.calendar.carry_out(command, asker, cx),
            Self::Report(id) => vec![FeatureEffect::tell(state.reports.show(id, asker, cx))],
        }
    }

    pub fn is_play(&self) -> bool {
        matches!(self, Self::Daily(_))
    }

    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Daily(DailyCommand::Answer(..) | DailyCommand::Tap(..)))
    }

    pub fn opens_form(&self) -> bool {
        matches!(self, Self::Daily(DailyCommand::OpenForm(_)))
    }
}

impl FeatureEvent {
    pub fn ticket(&self) -> Option<FeatureTicket> {
        match self {
            Self::Daily(DailyEvent::Cards { first_sight, .. }) => {
                first_sight.map(FeatureTicket::DailyCards)
            }
            Self::Daily(DailyEvent::Standings(standings)) => {
                Some(FeatureTicket::DailyStandings(standings.shown()))
            }
            Self::Calendar(CalendarEvent::EventSoon { .. }) => Some(FeatureTicket::EventNotice),
            Self::Common(_) | Self::Daily(_) | Self::Calendar(_) | Self::Report(_) => None,
        }
    }

    /// The players whom a scheduled post names.
    pub fn players(&self) -> Vec<UserId> {
        if let Self::Daily(DailyEvent::Standings(standings)) = self {
            let last_winner = standings.recap.iter().filter_map(|it| Some(it.best.as_ref()?.0.id));
            standings.leaders.iter().map(|row| row.user).chain(last_winner).collect()
        } else if let Self::Calendar(CalendarEvent::Crowning(podiums)) = self {
            podiums.iter().flat_map(|(.., rows)| rows).map(|row| row.user).collect()
        } else {
            Vec::new()
        }
    }

    pub fn tells_of_a_record(&self) -> bool {
        matches!(self, Self::Daily(DailyEvent::Solved { .. }))
    }
}

impl FeatureTicket {
    /// The post is in that channel as `message`, or could not be shown.
    pub fn posted(
        self,
        channel: ChannelId,
        message: Option<Snowflake>,
        state: &mut Tracked<FeatureState>,
        cx: &mut FeatureContext,
    ) -> Vec<FeatureEffect> {
        if let Self::EventNotice | Self::DailyStandings(StandingsShown { is_scheduled: true, .. }) =
            self
        {
            state.calendar.note_post(channel, message.is_some());
        }
        match self {
            Self::DailyCards(sight) => daily::cards_shown(sight, message, cx),
            Self::DailyStandings(shown) => {
                return daily::standings_shown(shown, channel, message, cx);
            }
            Self::EventNotice => {}
        }
        Vec::new()
    }
}

/// Whether a player has a feature's hand open, so that their chat may be an answer to it.
pub fn listens_to(user: UserId, scores: &Scoreboard) -> bool {
    daily::open_play(scores, user).is_some()
}

/// A note to add to a hint for the channel's hand, if the asker also has the daily open and could
/// take the hint to be for that.
pub fn aside_to_hint(user: UserId, scores: &Scoreboard, today: Date) -> Option<FeatureEvent> {
    let is_open = listens_to(user, scores) && daily::current(scores, today).is_some();
    is_open.then(|| DailyEvent::OtherHand.into())
}

/// The hand that a feature is using, which must not be dealt or solved elsewhere in its server.
pub fn reserved_hand(scores: &Scoreboard, today: Date) -> Option<Hand> {
    daily::current(scores, today).map(|daily| daily.puzzle.hand)
}
