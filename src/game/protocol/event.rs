//! What the game has to say, as facts. `view` finds the words.

use std::sync::Arc;

use super::CommandError;
use crate::Expr;
use crate::game::basics::{Options, Person, Puzzle, RoundId};
use crate::game::contests::{AnyContest, ContestNews, Ruleset};
use crate::game::features::FeatureNews;
use crate::game::formats::{AnyFormat, FormatNews, Motion};
use crate::game::play::{Notice, RoundResult};
use crate::game::scores::{Leaderboard, Stats};
use crate::game::settings::SettingsSummary;
use crate::solver::Level;

#[derive(Clone, Debug)]
pub enum Event {
    Lobby(Box<Lobby>),
    Deal(Box<Deal>),
    /// A form for typing an answer.
    Form(RoundId, Arc<Puzzle>),
    /// Hint `number`, counted from 1, towards `solution`.
    Hint {
        number: u8,
        solution: Expr,
        costs: bool,
    },
    /// In a `closed` game, only its other player can second the motion.
    NeedsSecond {
        motion: Motion,
        by: Person,
        closed: bool,
    },
    Result(Box<HandOver>),
    Leaderboard(Leaderboard),
    Stats(Box<Stats>),
    Solutions(Arc<Puzzle>),
    Settings(Box<SettingsSummary>),
    Help,
    BadCommand(CommandError),
    Notice(Notice),
    Contest(ContestNews),
    Format(FormatNews),
    Feature(FeatureNews),
}

/// A game that waits for its players.
#[derive(Clone, Debug)]
pub struct Lobby {
    pub id: RoundId,
    pub format: AnyFormat,
    pub seconds_left: u32,
    /// It is already open, and someone asked to see it.
    pub again: bool,
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub round: RoundId,
    pub puzzle: Arc<Puzzle>,
    pub options: Options,
    pub level: Option<Level>,
    pub contest: AnyContest,
    pub format: AnyFormat,
    pub seconds_left: u32,
    /// The hand is already in play, and someone asked to see it.
    pub again: bool,
}

/// The end of a hand, and the state in which it left the game.
#[derive(Clone, Debug)]
pub struct HandOver {
    pub result: RoundResult,
    pub contest: AnyContest,
    pub sequel: Sequel,
}

/// What follows a result.
#[derive(Clone, Debug)]
pub enum Sequel {
    /// Nothing, until someone asks for another hand like it.
    Open(Ruleset),
    NextHand(AnyFormat),
    /// The game's last word, in a post of its own.
    Finale,
}

impl Event {
    /// Whether it tells of a change to scores or settings. A result always does.
    pub(super) fn tells_of_a_record(&self) -> bool {
        match self {
            Self::Contest(news) => news.tells_of_points(),
            Self::Feature(news) => news.tells_of_a_record(),
            Self::Settings(summary) => summary.changed,
            Self::Notice(notice) => {
                matches!(notice, Notice::Forgotten | Notice::ScoresReset | Notice::ScoresRemoved(_))
            }
            _ => false,
        }
    }
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

/// A notice is the same event whichever mode gave it.
macro_rules! event_from_news {
    ($news:ident, $variant:ident) => {
        impl From<$news> for Event {
            fn from(news: $news) -> Self {
                match news {
                    $news::Common(notice) => Self::Notice(notice),
                    news => Self::$variant(news),
                }
            }
        }
    };
}

event_from_news!(ContestNews, Contest);
event_from_news!(FormatNews, Format);
event_from_news!(FeatureNews, Feature);
