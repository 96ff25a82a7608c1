//! Short answers that belong to no one mode.

use std::sync::Arc;

use crate::evaluator::Verdict;
use crate::game::basics::{ChannelId, Person, Puzzle};
use crate::game::settings::SettingError;

/// A line or two that changes nothing on the table.
#[derive(Clone, Debug)]
pub enum Notice {
    NoRound,
    RoundOver,
    HandComing,
    JustDealt,
    NoSuchHand,
    Unsolvable(Arc<Puzzle>),
    CardsInPlay,
    SolveOff,
    NotAnAnswer,
    Wrong {
        who: Person,
        verdict: Verdict,
    },
    Right {
        millis: u32,
    },
    AlreadyRight,
    /// Someone said "no solution" where every hand has one.
    HasSolution,
    NothingToAccept,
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
    WrongChannel(Vec<ChannelId>),
    SlowDown,
    Busy,
}
