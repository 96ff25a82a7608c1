//! The commands of `/24` and of chat, in the order in which Discord and the help screen list them.

use strum::VariantNames;

use super::Definition;
use super::deal::{
    self, BLUFF, CARDS, EVERYONE, HANDS, LEVEL, LIST, MAX, OPPONENT, OWN_HAND, SPRINT_TIME, TARGET,
    TEAMS, TIME, WHOLE,
};
use crate::game::features::FeatureCommand;
use crate::game::features::daily::DailyCommand;
use crate::game::formats::Side;
use crate::game::protocol::command::words::{respell, split};
use crate::game::protocol::command::{Answer, Arguments, Command, Move, Parameter, Parsed, Takes};
use crate::game::scores::Board;

const ARITHMETIC: Takes = Takes::Text { longest: 500 };
const EXPRESSION: Parameter = Parameter::required("expression", ARITHMETIC, "option-answer");
const DAILY_ANSWER: Parameter = Parameter::new("answer", ARITHMETIC, "option-answer");
const BOARD: Parameter =
    Parameter::new("board", Takes::Choice(|| Board::VARIANTS.into()), "option-board");
const SIDE: Parameter =
    Parameter::new("side", Takes::Choice(|| Side::VARIANTS.into()), "option-side");
const PAGE: Parameter = Parameter::new("page", Takes::Count(1..=100_000), "option-page");
const PLAYER: Parameter = Parameter::new("player", Takes::Player, "option-whose-stats");
const TOPIC: Parameter = Parameter::new("topic", Takes::Choice(|| TOPICS.into()), "option-topic");
const HAND: Parameter = Parameter::required("hand", Takes::Hand, "option-hand");

/// What `help` can explain, each in the catalogue's `topic-<word>`.
pub const TOPICS: [&str; 14] = [
    "answer", "hint", "match", "hunt", "duel", "daily", "bluff", "everyone", "top", "tap",
    "sprint", "train", "knockout", "teams",
];

const fn dealing(name: &'static str, parameters: &'static [Parameter]) -> Definition {
    Definition { parameters, deals: true, ..Definition::new(name, deal::start) }
}

const SKIP: Definition = Definition {
    aliases: &["giveup", "pass"],
    ..Definition::new("skip", |_| Ok(Command::Play(Move::Skip)))
};

/// The first is what the prefix alone asks for.
pub static COMMANDS: &[Definition] = &[
    Definition {
        aliases: &["deal", "new"],
        fillers: &["difficulty", "game", "hand", "hands", "level", "mode", "please"],
        help: Some((1, "play")),
        ..dealing("play", &[LEVEL, CARDS, TARGET, TIME, MAX, WHOLE, BLUFF, EVERYONE, OWN_HAND])
    },
    Definition { has_slash: false, ..Definition::new("again", |_| Ok(Command::Play(Move::Again))) },
    Definition { parameters: &[EXPRESSION], ..Definition::new("answer", answer) },
    Definition {
        aliases: &["clue"],
        help: Some((1, "hint")),
        ..Definition::new("hint", |_| Ok(Command::Play(Move::Hint)))
    },
    SKIP,
    Definition {
        aliases: &["decline", "end", "quit", "cancel"],
        ..Definition::new("stop", |_| Ok(Command::Play(Move::Stop)))
    },
    Definition {
        help: Some((2, "match 5")),
        ..dealing(
            "match",
            &[HANDS, LEVEL, CARDS, TARGET, TIME, MAX, WHOLE, BLUFF, EVERYONE, TEAMS, LIST],
        )
    },
    Definition::new("pause", |_| Ok(Command::Play(Move::Pause))),
    Definition { aliases: &["start", "resume", "continue"], ..dealing("next", &[]) },
    Definition::new("report", |_| Ok(Command::Feature(FeatureCommand::Report(None)))),
    Definition {
        help: Some((2, "hunt")),
        ..dealing("hunt", &[LEVEL, CARDS, TARGET, TIME, MAX, WHOLE])
    },
    Definition {
        help: Some((2, "duel @someone")),
        ..dealing("duel", &[OPPONENT, LEVEL, CARDS, TARGET, TIME, MAX, WHOLE, BLUFF])
    },
    Definition::new("accept", |_| Ok(Command::Play(Move::Accept))),
    Definition { help: Some((2, "knockout")), ..dealing("knockout", &[TIME, MAX, WHOLE]) },
    Definition {
        fillers: &["teams", "the"],
        parameters: &[SIDE],
        ..Definition::new("join", |given| {
            Ok(Command::Play(Move::Join(given.text(&SIDE).and_then(|word| word.parse().ok()))))
        })
    },
    Definition { help: Some((2, "sprint")), ..dealing("sprint", &[SPRINT_TIME]) },
    Definition { aliases: &["practice", "practise"], ..dealing("train", &[MAX, WHOLE]) },
    Definition {
        parameters: &[DAILY_ANSWER],
        help: Some((2, "daily")),
        ..Definition::new("daily", daily)
    },
    Definition {
        aliases: &["leaderboard", "lb", "ranking", "scores", "scoreboard"],
        fillers: &["page", "this", "time", "-time"],
        parameters: &[BOARD, PAGE],
        help: Some((3, "top")),
        ..Definition::new("top", top)
    },
    Definition {
        aliases: &["score", "rank", "profile"],
        fillers: &["me"],
        parameters: &[PLAYER],
        help: Some((3, "stats")),
        ..Definition::new("stats", |given| {
            Ok(Command::Stats(given.player(&PLAYER).map(|mention| mention.person)))
        })
    },
    Definition {
        aliases: &["solution", "solutions"],
        fillers: &["for", "please"],
        parameters: &[HAND, TARGET],
        ..Definition::new("solve", solve)
    },
    Definition {
        aliases: &["rules", "commands", "how", "what"],
        parameters: &[TOPIC],
        ..Definition::new("help", |given| {
            let topic = TOPICS.into_iter().find(|&topic| given.text(&TOPIC) == Some(topic));
            Ok(topic.map_or(Command::Help, Command::HelpOn))
        })
    },
    Definition::new("settings", |_| Ok(Command::Settings)),
    Definition::new("forget", |given| Ok(Command::Forget { confirmed: given.has("confirm") })),
];

#[expect(clippy::unnecessary_wraps, reason = "the table needs this signature")]
fn answer(given: &Arguments) -> Parsed<Command> {
    Ok(Command::Play(Move::Answer(Answer::addressed(given.text(&EXPRESSION).unwrap_or_default()))))
}

#[expect(clippy::unnecessary_wraps, reason = "the table needs this signature")]
fn daily(given: &Arguments) -> Parsed<Command> {
    let is_giving_up = |text| matches!(&respell(&split(text))[..], [word] if SKIP.is_called(word));
    Ok(Command::Feature(FeatureCommand::Daily(match given.text(&DAILY_ANSWER) {
        Some(text) if is_giving_up(text) => DailyCommand::GiveUp(None),
        Some(text) => DailyCommand::Answer(None, text.to_owned()),
        None => DailyCommand::Show,
    })))
}

fn solve(given: &Arguments) -> Parsed<Command> {
    let target = deal::target(given)?;
    Ok(given.hand(&HAND).map_or(Command::SolveLatest, |(hand, _)| Command::Solve(hand, target)))
}

#[expect(clippy::unnecessary_wraps, reason = "the table needs this signature")]
fn top(given: &Arguments) -> Parsed<Command> {
    let board = given.text(&BOARD).and_then(|word| word.parse().ok()).unwrap_or(Board::Week);
    Ok(Command::Top { board, page: given.number(&PAGE).unwrap_or(1) })
}
