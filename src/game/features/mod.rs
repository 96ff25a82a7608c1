//! Features belong to a whole server, and not to the game in one channel. This file is their
//! registry: each has a file of its own, and an arm in the functions below.

pub mod daily;

use jiff::civil::Date;

use self::daily::{DailyCommand, DailyNews, FirstSight};
use crate::Hand;
use crate::game::basics::{Asker, Snowflake, UserId};
use crate::game::play::{Context, Intent, Notice, Speech};
use crate::game::scores::Scoreboard;

#[derive(Clone, Debug, PartialEq)]
pub enum FeatureCommand {
    Daily(DailyCommand),
}

/// What a feature can have to say.
#[derive(Clone, Debug, derive_more::From)]
pub enum FeatureNews {
    Common(Notice),
    Daily(DailyNews),
}

/// Names a post about which a feature wants to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureTicket {
    Daily(FirstSight),
}

/// A request that names no hand, and so may be meant for a feature's.
#[derive(Clone, Copy, Debug)]
pub enum Wish<'a> {
    Answer(&'a str, Intent),
    /// For a hint, or to give up.
    Help,
}

pub type Speeches = Vec<Speech<FeatureNews>>;

impl FeatureCommand {
    pub fn carry_out(self, asker: &Asker, cx: &mut Context) -> Speeches {
        match self {
            Self::Daily(command) => daily::carry_out(command, asker, cx),
        }
    }

    pub fn is_answer(&self) -> bool {
        match self {
            Self::Daily(command) => {
                matches!(command, DailyCommand::Answer(..) | DailyCommand::Tap(..))
            }
        }
    }

    pub fn opens_form(&self) -> bool {
        match self {
            Self::Daily(command) => matches!(command, DailyCommand::OpenForm(_)),
        }
    }
}

impl FeatureNews {
    pub fn ticket(&self) -> Option<FeatureTicket> {
        let Self::Daily(DailyNews::Cards { first_sight, .. }) = self else { return None };
        first_sight.map(FeatureTicket::Daily)
    }

    pub fn tells_of_a_record(&self) -> bool {
        matches!(self, Self::Daily(DailyNews::Solved { .. }))
    }
}

impl FeatureTicket {
    /// The post is `message`, or could not be shown.
    pub fn posted(self, message: Option<Snowflake>, cx: &mut Context) {
        match self {
            Self::Daily(sight) => daily::cards_shown(sight, message, cx),
        }
    }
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
) -> Option<Speeches> {
    daily::claim(wish, asker, channel_has_game, cx)
}

/// What to add to a hint for the channel's hand, if the asker could take it for another's.
pub fn aside_to_hint(user: UserId, cx: &Context) -> Option<FeatureNews> {
    let scores = cx.ledger.board().filter(|scores| listens_to(user, scores))?;
    daily::current(scores, cx.today()).map(|_| DailyNews::OtherHand.into())
}

/// The hand that a feature is using, which must not be dealt or solved elsewhere in its server.
pub fn reserved_hand(scores: &Scoreboard, today: Date) -> Option<Hand> {
    daily::current(scores, today).map(|daily| daily.puzzle.hand)
}
