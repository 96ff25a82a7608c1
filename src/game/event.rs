//! What the game has to say, as facts. `view` finds the words.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    CommandError, Credit, DailyNews, Duel, DuelResult, Find, Leaderboard, Match, Options, Person,
    Puzzle, RoundId, SettingError, SettingsSummary, Stats,
};
use crate::Expr;
use crate::evaluator::Verdict;

#[derive(Clone, Debug)]
pub enum Event {
    Deal(Deal),
    Wrong {
        who: Person,
        verdict: Verdict,
    },
    /// Hint `number`, counted from 1, towards `solution`.
    Hint {
        number: u8,
        solution: Expr,
        costs: bool,
    },
    Result(Box<RoundResult>, Sequel),
    Found {
        find: Find,
        left: usize,
        capped: bool,
    },
    Podium(Match, Options),
    /// The challenger is first. When it is shown `again`, it pings nobody.
    Challenge {
        round: RoundId,
        players: [Person; 2],
        seconds: u32,
        again: bool,
    },
    DuelOver(Box<DuelResult>, Options),
    Daily(DailyNews),
    Form(Form),
    Leaderboard(Leaderboard),
    Stats(Box<Stats>),
    Solutions(Arc<Puzzle>),
    Settings(Box<SettingsSummary>),
    Help,
    Notice(Notice),
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub round: RoundId,
    pub puzzle: Arc<Puzzle>,
    pub options: Options,
    pub series: Option<Series>,
    pub seconds_left: u32,
    /// In a hunt, how many solutions have been found.
    pub found: usize,
    /// The hand is already in play, and someone asked to see it.
    pub again: bool,
}

/// The state of a game of several hands.
#[derive(Clone, Debug)]
pub enum Series {
    Match(Match),
    Duel(Duel),
}

#[derive(Clone, Debug)]
pub struct RoundResult {
    pub puzzle: Arc<Puzzle>,
    pub options: Options,
    pub ending: Ending,
    /// Those who were right, earliest first.
    pub winners: Vec<Winner>,
    /// In a hunt, the solutions that were found.
    pub finds: Vec<Find>,
    pub anyone_tried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    TimeUp,
    Skipped,
    Stopped,
    /// Nobody who may answer is left in the hand.
    AllOut,
    Shutdown,
}

#[derive(Clone, Debug)]
pub struct Winner {
    pub who: Person,
    pub millis: u32,
    /// The bot's printing of the answer; `None` for a true call of "no solution".
    pub answer: Option<String>,
    /// `None` for a hand that a player chose.
    pub credit: Option<Credit>,
}

/// What follows a result.
#[derive(Clone, Debug)]
pub enum Sequel {
    /// Nothing, until someone asks for the next hand.
    Open,
    NextHand(Series),
    /// A podium, or the end of a duel, in a post of its own.
    Finale,
}

/// A form for typing an answer.
#[derive(Clone, Debug)]
pub enum Form {
    Round(RoundId, Arc<Puzzle>),
    Daily(Date, Arc<Puzzle>),
}

/// What needs a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Hint,
    Skip,
    Stop,
}

/// A line or two that changes nothing on the table.
#[derive(Clone, Debug)]
pub enum Notice {
    BadCommand(CommandError),
    NoRound,
    RoundOver,
    HandComing,
    JustDealt,
    NoSuchHand,
    Unsolvable(Arc<Puzzle>),
    TooManyToHunt,
    CardsInPlay,
    SolveOff,
    NotAnAnswer,
    Right {
        millis: u32,
    },
    AlreadyRight,
    /// An answer typed in the open while the class answers in private.
    AnswerPrivately,
    AlreadyFound {
        by: Person,
        answer: String,
    },
    OnlySignsDiffer,
    FalseCall(Person),
    ShutOut,
    NotABluff,
    NoHintsInBluff,
    NeedsSecond {
        motion: Motion,
        by: Person,
        in_duel: bool,
    },
    DuelistsOnly,
    DuelSelf,
    DuelBot,
    DuelInDm,
    NoChallenge,
    ChallengeLapsed,
    ChallengeCalledOff,
    NoStats(Person),
    ScoresUnavailable,
    ConfirmForget,
    Forgotten,
    NeedsManageServer,
    BadSetting(SettingError),
    ConfirmReset,
    ScoresReset,
    ScoresRemoved(Person),
    Blocked,
    WrongChannel(Vec<super::ChannelId>),
    SlowDown,
    Busy,
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}
