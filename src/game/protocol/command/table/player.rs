//! The commands of `/24` and of chat, in the order in which Discord and the help screen list them.

use super::Definition;
use super::deal::{
    self, BLUFF, CARDS, EVERYONE, HANDS, LEVEL, MAX, OPPONENT, OWN_HAND, TARGET, TIME, WHOLE,
};
use crate::game::features::FeatureCommand;
use crate::game::features::daily::DailyCommand;
use crate::game::protocol::command::{Answer, Arguments, Command, Move, Parameter, Parsed, Takes};
use crate::game::scores::Board;

const ARITHMETIC: Takes = Takes::Text { longest: 500 };
const EXPRESSION: Parameter = Parameter::required("expression", ARITHMETIC, "option-answer");
const DAILY_ANSWER: Parameter = Parameter::new("answer", ARITHMETIC, "option-answer");
const BOARD: Parameter =
    Parameter::new("board", Takes::Choice(|| Board::ALL.map(Board::word).into()), "option-board");
const PAGE: Parameter = Parameter::new("page", Takes::Count(1..=100_000), "option-page");
const PLAYER: Parameter = Parameter::new("player", Takes::Player, "option-whose-stats");
const HAND: Parameter = Parameter::required("hand", Takes::Hand, "option-hand");

const fn dealing(name: &'static str, parameters: &'static [Parameter]) -> Definition {
    Definition { parameters, deals: true, ..Definition::new(name, deal::start) }
}

/// The first is what the prefix alone asks for.
pub static COMMANDS: &[Definition] = &[
    Definition {
        aliases: &["deal", "next", "new", "start"],
        help: Some((1, "play")),
        ..dealing("play", &[LEVEL, CARDS, TARGET, TIME, MAX, WHOLE, BLUFF, EVERYONE, OWN_HAND])
    },
    Definition { parameters: &[EXPRESSION], ..Definition::new("answer", answer) },
    Definition {
        aliases: &["hints"],
        help: Some((1, "hint")),
        ..Definition::new("hint", |_| Ok(Command::Play(Move::Hint)))
    },
    Definition {
        aliases: &["giveup", "pass"],
        ..Definition::new("skip", |_| Ok(Command::Play(Move::Skip)))
    },
    Definition {
        aliases: &["decline"],
        ..Definition::new("stop", |_| Ok(Command::Play(Move::Stop)))
    },
    Definition {
        help: Some((2, "match 5")),
        ..dealing("match", &[HANDS, LEVEL, CARDS, TARGET, TIME, MAX, WHOLE, BLUFF, EVERYONE])
    },
    Definition {
        help: Some((2, "hunt")),
        ..dealing("hunt", &[LEVEL, CARDS, TARGET, TIME, MAX, WHOLE])
    },
    Definition {
        help: Some((2, "duel @someone")),
        ..dealing("duel", &[OPPONENT, LEVEL, CARDS, TARGET, TIME, MAX, WHOLE, BLUFF])
    },
    Definition::new("accept", |_| Ok(Command::Play(Move::Accept))),
    Definition {
        parameters: &[DAILY_ANSWER],
        help: Some((2, "daily")),
        ..Definition::new("daily", daily)
    },
    Definition {
        aliases: &["leaderboard", "lb"],
        fillers: &["page", "this", "time", "-time"],
        parameters: &[BOARD, PAGE],
        help: Some((3, "top")),
        ..Definition::new("top", top)
    },
    Definition {
        fillers: &["me"],
        parameters: &[PLAYER],
        help: Some((3, "stats")),
        ..Definition::new("stats", |given| {
            Ok(Command::Stats(given.player(&PLAYER).map(|mention| mention.person)))
        })
    },
    Definition {
        parameters: &[HAND, TARGET],
        ..Definition::new("solve", |given| {
            Ok(Command::Solve(given.hand(&HAND)?, deal::target(given)))
        })
    },
    Definition { aliases: &["rules"], ..Definition::new("help", |_| Ok(Command::Help)) },
    Definition::new("settings", |_| Ok(Command::Settings)),
    Definition::new("forget", |given| Ok(Command::Forget { confirmed: given.has("confirm") })),
];

#[expect(clippy::unnecessary_wraps, reason = "the table needs this signature")]
fn answer(given: &Arguments) -> Parsed<Command> {
    Ok(Command::Play(Move::Answer(Answer::addressed(given.text(&EXPRESSION).unwrap_or_default()))))
}

#[expect(clippy::unnecessary_wraps, reason = "the table needs this signature")]
fn daily(given: &Arguments) -> Parsed<Command> {
    let answer = given.text(&DAILY_ANSWER).map(|text| DailyCommand::Answer(None, text.to_owned()));
    Ok(Command::Feature(FeatureCommand::Daily(answer.unwrap_or(DailyCommand::Show))))
}

#[expect(clippy::unnecessary_wraps, reason = "the table needs this signature")]
fn top(given: &Arguments) -> Parsed<Command> {
    let board = given.text(&BOARD).and_then(Board::named).unwrap_or(Board::Week);
    Ok(Command::Top { board, page: given.number(&PAGE).unwrap_or(1) })
}
