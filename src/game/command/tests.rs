//! Commands as people really type them.

use super::{Command, CommandError, DailyCommand, Format, after_prefix};
use crate::game::{Board, Mention, Options, Person, Style, UserId};
use crate::solver::Level;
use crate::{HandError, Target};

fn bob() -> Mention {
    Mention { person: Person { id: UserId(7), name: "Bob".into() }, is_bot: false }
}

fn parse(text: &str) -> Command {
    Command::parse(text, &[bob()])
}

#[track_caller]
fn all_mean(command: &Command, spellings: &[&str]) {
    for text in spellings {
        assert_eq!(&parse(text), command, "{text:?}");
    }
}

fn deal(options: Options) -> Command {
    Command::Start(Format::Single, options)
}

#[track_caller]
fn error(text: &str) -> CommandError {
    match parse(text) {
        Command::Invalid(error) => error,
        command => panic!("{text:?} was read as {command:?}"),
    }
}

#[test]
fn the_prefix_is_found_in_any_case_width_and_spacing() {
    let cases = [
        ("!24", "!24", ""),
        ("!24", "  !24   hard ", "hard"),
        ("!24", "！２４\u{3000}hard", "hard"),
        ("!24", "! 24", ""),
        ("!24", "!24\nhard", "hard"),
        ("!24", "!24!", "!"),
        ("!24", "!24, hard", ", hard"),
        ("!24", "!24(1+2+3)*4", "(1+2+3)*4"),
        ("?m", "?M top", "top"),
        ("$", "$top", "top"),
    ];
    for (prefix, message, rest) in cases {
        assert_eq!(after_prefix(message, prefix), Some(rest), "{message:?}");
    }
}

#[test]
fn what_only_looks_like_the_prefix_is_chat() {
    for message in
        ["", "!2", "24", "!240", "!24h", "!24/7", "!24.5", "!24:00", "!24's", "!24点", "try !24"]
    {
        assert_eq!(after_prefix(message, "!24"), None, "{message:?}");
    }
}

#[test]
fn options_come_in_any_order_and_spelling() {
    all_mean(&deal(Options::default()), &["", "play", "PLAY!", "deal", "!", "。"]);
    let options =
        Options { level: Some(Level::Hard), cards: 5, seconds: Some(90), ..Options::default() };
    all_mean(
        &deal(options),
        &[
            "hard cards 5 time 90",
            "  TIME   90  Hard  Cards 5 ",
            "5 cards, hard, time 90s",
            "time 90 seconds hard 5 cards",
            "cards=5 time:90 hard",
            "cards: 5 time90 hard.",
            "hard,cards=5,time=90",
            "ｈａｒｄ ｃａｒｄｓ ５ ｔｉｍｅ ９０",
        ],
    );
}

#[test]
fn hands_are_read_as_people_write_them() {
    let hand = Some("1 5 11 13".parse().unwrap());
    all_mean(
        &deal(Options { hand, ..Options::default() }),
        &[
            "1 5 11 13",
            "A 5 J K",
            "a,5,j,k",
            "1, 5, 11, 13",
            "`1 5 11 13`",
            "[1,5,11,13]",
            "A♠ 5♥ J♣ K♦",
        ],
    );
    let solve = Command::Solve("3 3 8 8".parse().unwrap(), Target::try_from(36).unwrap());
    all_mean(&solve, &["solve 3 3 8 8 target 36", "Solve target=36 3,3,8,8"]);
}

#[test]
fn arithmetic_is_an_answer_and_is_passed_on_as_typed() {
    for text in ["8/(3-8/3)", "8 x 3 x 1 x 1", "(A+2+3)*4", "8 - 3 - 3 - 8", "K+J", "no solution"] {
        let answer = Command::Answer(text.into());
        all_mean(&answer, &[text, &format!("answer {text}"), &format!("Answer: {text}")]);
    }
    all_mean(&Command::Daily(DailyCommand::Answer(None, "8*3".into())), &["daily 8*3"]);
}

#[test]
fn command_words_and_their_synonyms() {
    all_mean(&Command::Hint, &["hint", "HINT?", "hint please"]);
    all_mean(&Command::Skip, &["skip", "give up", "pass"]);
    all_mean(&Command::Stop, &["stop", "Stop it!", "decline"]);
    all_mean(&Command::Help, &["help", "rules", "?", "？"]);
    all_mean(&Command::Stats(None), &["stats", "stats me"]);
    all_mean(&Command::Stats(Some(bob().person)), &["stats <@7>", "stats<@!7>", "stats @bob"]);
    all_mean(
        &Command::Top { board: Board::Week, page: 1 },
        &["top", "lb", "leaderboard this week"],
    );
    all_mean(&Command::Top { board: Board::All, page: 2 }, &["top all-time 2", "lb page 2 all"]);
    all_mean(&Command::Forget { confirmed: true }, &["forget confirm", "Forget CONFIRM"]);
    all_mean(&Command::Forget { confirmed: false }, &["forget", "forget me", "forget confirm not"]);
    let start = |format| Command::Start(format, Options::default());
    all_mean(&start(Format::Match { hands: 5 }), &["match", "match 5", "match5"]);
    all_mean(&start(Format::Duel(bob())), &["duel <@7>", "DUEL  <@7>!"]);
}

#[test]
fn a_slip_gets_a_suggestion() {
    let cases = [
        ("hnit", Some("hint")),
        ("leaderbord", Some("leaderboard")),
        ("hard bluf", Some("bluff")),
        ("hrad cards 5", Some("hard")),
        ("top fastets", Some("fastest")),
        ("slove 3 3 8 8", Some("solve")),
        ("banana", None),
    ];
    for (text, suggestion) in cases {
        assert_eq!(error(text), CommandError::UnknownWord { suggestion }, "{text:?}");
    }
}

#[test]
fn a_bad_command_says_what_is_wrong() {
    for text in ["cards 7", "cards", "time 4", "time 1.5", "max 0", "target -1", "match 26"] {
        let word = text.split(' ').next().unwrap();
        assert!(matches!(error(text), CommandError::NeedsNumber { word: w, .. } if w == word));
    }
    for text in ["duel", "duel bob", "duel <@8>", "stats @everyone"] {
        assert!(matches!(error(text), CommandError::NeedsMention { .. }), "{text:?}");
    }
    for text in ["bluff hard", "hunt everyone", "match 3 duel <@7>", "duel <@7> hunt", "easy 1 2 3"]
    {
        assert!(matches!(error(text), CommandError::Conflict(_)), "{text:?}");
    }
    assert_eq!(error("3388"), CommandError::BadHand(HandError::TooLarge));
    assert_eq!(error("1 2 3 4 5 6 7"), CommandError::BadHand(HandError::Size(7)));
    assert!(matches!(error(&"la ".repeat(300)), CommandError::TooLong { .. }));
}

/// The buttons for another hand rely on this.
#[test]
fn printed_options_read_back() {
    let full = Options {
        level: Some(Level::Expert),
        cards: 6,
        target: Target::try_from(0).unwrap(),
        seconds: Some(600),
        highest: 9,
        whole: true,
        style: Style::Hunt,
        ..Options::default()
    };
    for options in [full, Options { level: None, bluff: true, style: Style::Everyone, ..full }] {
        assert_eq!(parse(&format!("play {options}")), deal(options));
        let command = Command::Start(Format::Match { hands: 25 }, options);
        assert_eq!(parse(&format!("match 25 {options}")), command);
    }
}
