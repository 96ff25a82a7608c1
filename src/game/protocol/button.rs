//! What a button does when it is pressed.

use jiff::civil::Date;

use super::{Admin, Answer, Command, Event, Move, Plan, Request};
use crate::game::basics::{Asker, Mention, Person, RoundId, UserId};
use crate::game::contests::Ruleset;
use crate::game::features::FeatureCommand;
use crate::game::features::daily::DailyCommand;
use crate::game::formats::duel::DuelNews;
use crate::game::formats::{FormatKind, FormatNews, Side};
use crate::game::play::pad::Tap;
use crate::game::scores::Board;

/// All work for as long as their message lasts, but for those that name a round or a day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    InRound(RoundId, RoundAction),
    Tap(RoundId, Tap),
    Join(Option<Side>),
    Deal(Ruleset),
    Match {
        hands: u32,
        rules: Ruleset,
    },
    Teams {
        hands: u32,
        rules: Ruleset,
    },
    Knockout(Ruleset),
    Sprint(Ruleset),
    Train(Ruleset),
    /// Either of the two may challenge the other.
    Rematch([UserId; 2], Ruleset),
    Daily,
    DailyForm(Date),
    DailyTap(Date, Tap),
    DailyGiveUp(Date),
    Top {
        board: Board,
        page: u32,
    },
    /// The report of the match whose log has this id.
    Report(RoundId),
    Forget,
    ResetScores,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundAction {
    Form,
    NoSolution,
    Hint,
    Skip,
    Stop,
    Accept,
    SharedHint,
    /// Ends a lobby or a pause.
    GoOn,
}

impl Action {
    /// What `asker` asks by this button or, with what they `typed`, by the form that it opened.
    /// The event says why the button is not for them.
    pub fn request(self, asker: Asker, typed: Option<String>) -> Result<Request, Event> {
        let start = |format, rules| Command::from(Plan { format, rules });
        let daily = |command| Command::Feature(FeatureCommand::Daily(command));
        let command = match self {
            Self::InRound(round, action) => {
                let command = Command::Play(action.into_move(typed));
                return Ok(Request { asker, command, round: Some(round) });
            }
            Self::Tap(round, tap) => {
                let command = Command::Play(Move::Tap(tap));
                return Ok(Request { asker, command, round: Some(round) });
            }
            Self::Join(side) => Command::Play(Move::Join(side)),
            Self::Teams { hands, rules } => start(FormatKind::Teams { hands }, rules),
            Self::Knockout(rules) => start(FormatKind::Knockout, rules),
            Self::Sprint(rules) => start(FormatKind::Sprint, rules),
            Self::Train(rules) => start(FormatKind::Train, rules),
            Self::Deal(rules) => start(FormatKind::Single, rules),
            Self::Match { hands, rules } => start(FormatKind::Match { hands }, rules),
            Self::Rematch(players, rules) => {
                let own = players.iter().position(|&player| player == asker.who.id);
                let own = own.ok_or(FormatNews::Duel(DuelNews::DuellistsOnly))?;
                // The challenge mentions them, and their name comes with their acceptance.
                let person = Person { id: players[1 - own], name: String::new() };
                start(FormatKind::Duel(Mention { person, is_bot: false }), rules)
            }
            Self::Daily => daily(DailyCommand::Show),
            Self::DailyForm(day) => daily(match typed {
                Some(text) => DailyCommand::Answer(Some(day), text),
                None => DailyCommand::OpenForm(day),
            }),
            Self::DailyTap(day, tap) => daily(DailyCommand::Tap(day, tap)),
            Self::DailyGiveUp(day) => daily(DailyCommand::GiveUp(Some(day))),
            Self::Top { board, page } => Command::Top { board, page },
            Self::Report(id) => Command::Feature(FeatureCommand::Report(Some(id))),
            Self::Forget => Command::Forget { confirmed: true },
            Self::ResetScores => Command::Admin(Admin::ResetScores { confirmed: true }),
        };
        Ok(Request { asker, command, round: None })
    }
}

impl RoundAction {
    fn into_move(self, typed: Option<String>) -> Move {
        match self {
            Self::Form => {
                typed.map_or(Move::OpenForm, |text| Move::Answer(Answer::addressed(text)))
            }
            Self::NoSolution => Move::NoSolution,
            Self::Hint => Move::Hint,
            Self::SharedHint => Move::SharedHint,
            Self::Skip => Move::Skip,
            Self::Stop => Move::Stop,
            Self::Accept => Move::Accept,
            Self::GoOn => Move::GoOn(Plan::default()),
        }
    }
}
