//! Features belong to a whole server, and not to the game in one channel. This file is their
//! registry: each has a file or folder of its own, and an arm in the functions below.

pub mod calendar;
pub mod daily;
mod deed;
pub mod reports;

use jiff::Timestamp;
use jiff::civil::Date;

use self::calendar::{Calendar, CalendarCommand, CalendarEvent};
pub use self::calendar::{ServerTask, ServerUpdate};
use self::daily::{DailyCommand, DailyEvent, FirstSight, StandingsShown};
pub use self::deed::Deed;
use self::reports::{ReportEvent, Reports};
use crate::Hand;
use crate::game::basics::{Asker, ChannelId, Erasure, RoundId, Snowflake, Tracked, UserId};
use crate::game::formats::FormatEvent;
use crate::game::play::{Context, Intent, Notice};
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
    /// With no id, the latest one.
    Report(Option<RoundId>),
}

/// What a feature can have to say.
#[derive(Clone, Debug, derive_more::From)]
pub enum FeatureEvent {
    Common(Notice),
    Daily(DailyEvent),
    Calendar(CalendarEvent),
    Report(ReportEvent),
}

/// Names a post about which a feature wants to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureTicket {
    DailyCards(FirstSight),
    DailyStandings(StandingsShown),
    EventNotice,
}

/// A request that names no hand, and so may be meant for a feature's.
#[derive(Clone, Copy, Debug)]
pub enum Wish<'a> {
    Answer(&'a str, Intent),
    /// For a hint, or to give up.
    Help,
}

impl FeatureState {
    pub fn is_empty(&self) -> bool {
        self.calendar.is_empty() && self.reports.0.is_empty()
    }

    /// When [`Self::do_duties`] next has something to do. It may be in the past.
    pub fn next_duty(&self, settings: SettingsInForce, now: Timestamp) -> Option<Timestamp> {
        self.calendar.next_duty(settings, now)
    }

    /// Does all that is due. The scores are in memory, and the `busy` channels have a game.
    pub fn do_duties(state: &mut Tracked<Self>, busy: &[ChannelId], cx: &mut Context) -> Vec<Deed> {
        // An event that waits for its channel comes here every few seconds, with nothing to save.
        let mut calendar = state.calendar.clone();
        let deeds = calendar.do_duties(busy, cx);
        if calendar != state.calendar {
            state.calendar = calendar;
        }
        deeds
    }

    /// The champion may be among those whose scores are gone, so the role is given anew.
    pub fn note_scores_removed(&mut self) {
        if let Some(role) = &mut self.calendar.champion_role {
            role.week = None;
        }
    }

    pub fn take_news(&mut self, event: ServerUpdate, cx: &Context) -> Vec<Deed> {
        self.calendar.take_news(event, cx)
    }

    /// Whether it has yet to hear that someone played today.
    pub fn awaits_play(&self, today: Date) -> bool {
        self.calendar.awaits_play(today)
    }

    pub fn note_play(&mut self, cx: &Context) {
        self.calendar.note_play(cx);
    }

    /// Sees the last word of a game that [interests](is_interested_in) it.
    pub fn note_finale(&mut self, finale: &FormatEvent, cx: &Context) {
        self.reports.keep(finale, cx);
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

    pub fn forget(&mut self, erasure: Erasure) -> Vec<Deed> {
        self.reports.forget(erasure);
        self.calendar.forget(erasure)
    }
}

impl FeatureCommand {
    pub fn carry_out(
        self,
        asker: &Asker,
        state: &mut Tracked<FeatureState>,
        cx: &mut Context,
    ) -> Vec<Deed> {
        match self {
            Self::Daily(command) => daily::carry_out(command, asker, cx),
            Self::Calendar(command) => state.calendar.carry_out(command, asker, cx),
            Self::Report(id) => vec![Deed::whisper(state.reports.show(id, asker, cx.now.wall))],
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
            _ => None,
        }
    }

    pub fn tells_of_a_record(&self) -> bool {
        matches!(self, Self::Daily(DailyEvent::Solved { .. }))
    }
}

impl FeatureTicket {
    /// The post is `message`, or could not be shown.
    pub fn posted(
        self,
        message: Option<Snowflake>,
        state: &mut Tracked<FeatureState>,
        cx: &mut Context,
    ) -> Vec<Deed> {
        if let Self::EventNotice | Self::DailyStandings(StandingsShown { is_scheduled: true, .. }) =
            self
        {
            state.calendar.note_post(cx.place.channel, message.is_some());
        }
        match self {
            Self::DailyCards(sight) => daily::cards_shown(sight, message, cx),
            Self::DailyStandings(shown) => return daily::standings_shown(shown, message, cx),
            Self::EventNotice => {}
        }
        Vec::new()
    }
}

pub fn is_interested_in(finale: &FormatEvent) -> bool {
    finale.log().is_some_and(|log| !log.names.is_empty())
}

/// Whether a player has a feature's hand open, so that their chat may be an answer to it.
pub fn listens_to(user: UserId, scores: &Scoreboard) -> bool {
    daily::open_play(scores, user).is_some()
}

/// Offers the features a wish. `None` leaves it to the channel's game.
pub fn claim(
    wish: Wish,
    asker: &Asker,
    channel_has_game: bool,
    cx: &mut Context,
) -> Option<Vec<Deed>> {
    daily::claim(wish, asker, channel_has_game, cx)
}

/// What to add to a hint for the channel's hand, if the asker could take it for another's.
pub fn aside_to_hint(user: UserId, cx: &Context) -> Option<FeatureEvent> {
    let scores = cx.ledger.board().filter(|scores| listens_to(user, scores))?;
    daily::current(scores, cx.today()).map(|_| DailyEvent::OtherHand.into())
}

/// The hand that a feature is using, which must not be dealt or solved elsewhere in its server.
pub fn reserved_hand(scores: &Scoreboard, today: Date) -> Option<Hand> {
    daily::current(scores, today).map(|daily| daily.puzzle.hand)
}
