//! What the game has to say, as facts. `view` finds the words.

use std::sync::Arc;

use super::CommandError;
use crate::Hand;
use crate::game::basics::{Person, Puzzle, RoundId};
use crate::game::contests::{AnyContest, ContestNews, Ruleset};
use crate::game::features::FeatureNews;
use crate::game::formats::{AnyFormat, FormatNews, Motion};
use crate::game::play::pad::PadView;
use crate::game::play::{Notice, RoundResult, Stake};
use crate::game::scores::{Leaderboard, Stats};
use crate::game::settings::SettingsSummary;
use crate::solver::Level;
use crate::solver::difficulty::Clue;

#[derive(Clone, Debug)]
pub enum Event {
    Lobby(Box<Lobby>),
    Deal(Box<Deal>),
    /// A form for typing an answer.
    Form(RoundId, Arc<Puzzle>),
    Pad(Box<Deal>, Box<PadView>),
    /// What takes the place of a pad that has done its work.
    AfterPad(Box<AfterPad>),
    Hint(Box<Hint>),
    NeedsSecond(Plea),
    Result(Box<HandOver>),
    Leaderboard(Box<Leaderboard>),
    Stats(Box<Stats>),
    Solutions(Arc<Puzzle>),
    /// With what the features add to the screen.
    Settings(Box<SettingsSummary>, Option<Box<FeatureNews>>),
    Help,
    HelpOn(&'static str),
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
    pub rules: Ruleset,
    pub seconds_left: u32,
    /// It is already open, and someone asked to see it.
    pub again: bool,
    /// The game has begun, or is off.
    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub struct AfterPad {
    pub verdict: Event,
    /// The pad's round, and what a fresh pad would be for.
    pub offer: Option<(RoundId, PadOffer)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadOffer {
    SameHand,
    NextHand,
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub round: RoundId,
    pub puzzle: Arc<Puzzle>,
    pub level: Option<Level>,
    /// What it is worth to whoever started the game.
    pub stake: Stake,
    pub contest: AnyContest,
    pub format: AnyFormat,
    pub seconds_left: u32,
    /// How many players have answered.
    pub answered: usize,
    /// Only one player sees it.
    pub is_private: bool,
    /// The hand is already in play, and someone asked to see it.
    pub again: bool,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub hand: Hand,
    /// The new one last. Earlier ones come along, since private messages scroll away.
    pub clues: Vec<Clue>,
    pub total: usize,
    pub costs: bool,
    pub aside: Option<FeatureNews>,
}

/// A motion that needs a second voice.
#[derive(Clone, Debug)]
pub struct Plea {
    pub round: RoundId,
    pub motion: Motion,
    pub by: Person,
    /// Only the game's other player can second it.
    pub is_closed: bool,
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
    /// The next hand, once the game with this id is told to go on.
    Held(AnyFormat, RoundId),
    /// The game's last word, in a post of its own.
    Finale,
}

impl Event {
    /// Whether it tells of a change to scores or settings. A result always does.
    pub(super) fn tells_of_a_record(&self) -> bool {
        match self {
            Self::Contest(news) => news.tells_of_points(),
            Self::Feature(news) => news.tells_of_a_record(),
            Self::Settings(summary, _) => summary.changed,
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
