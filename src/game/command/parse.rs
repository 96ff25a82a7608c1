//! Reads what follows the prefix.

use std::ops::RangeInclusive;

use super::words::{mentioned, nearest, split};
use super::{Command, CommandError, DailyCommand, Format};
use crate::evaluator::{Verdict, judge_answer};
use crate::game::modes::{bluff, matches};
use crate::game::options::{CARDS, HIGHEST, SECONDS, TARGETS};
use crate::game::{Board, Conflict, Mention, Options, Style};
use crate::solver::Level;
use crate::{Hand, HandError, Target};

/// No command but an answer comes near this many characters.
const LONGEST: usize = 600;
const COMMAND_WORDS: &[&str] = &[
    "answer",
    "hint",
    "skip",
    "stop",
    "accept",
    "daily",
    "top",
    "leaderboard",
    "stats",
    "solve",
    "help",
    "settings",
    "forget",
];
const DEAL_WORDS: &[&str] = &[
    "play", "match", "hunt", "duel", "easy", "medium", "hard", "expert", "cards", "target", "time",
    "max", "whole", "bluff", "everyone",
];

type Parsed<T> = Result<T, CommandError>;

impl Command {
    /// Anything that cannot be read becomes [`Command::Invalid`], with the reason.
    pub fn parse(text: &str, mentions: &[Mention]) -> Self {
        parse(text.trim(), mentions).unwrap_or_else(Self::Invalid)
    }
}

fn parse(text: &str, mentions: &[Mention]) -> Parsed<Command> {
    if text.chars().nth(LONGEST).is_some() {
        return as_answer(text).ok_or(CommandError::TooLong { limit: LONGEST });
    }
    let words = split(text);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    Ok(match words[..] {
        ["answer", ..] => Command::Answer(after_first_word(text)),
        ["hint" | "hints", ..] => Command::Hint,
        ["skip" | "giveup" | "pass", ..] | ["give", "up", ..] => Command::Skip,
        ["stop" | "decline", ..] => Command::Stop,
        ["accept", ..] => Command::Accept,
        ["daily"] => Command::Daily(DailyCommand::Show),
        ["daily", ..] => Command::Daily(DailyCommand::Answer(None, after_first_word(text))),
        ["top" | "leaderboard" | "lb", ref rest @ ..] => top(rest)?,
        ["stats"] | ["stats", "me"] => Command::Stats(None),
        ["stats", word, ..] => {
            let mention = mentioned(word, mentions).ok_or(needs_mention("stats"))?;
            Command::Stats(Some(mention.person.clone()))
        }
        ["solve", ref rest @ ..] => solve(rest)?,
        ["help" | "rules", ..] => Command::Help,
        [] if text.contains(['?', '？']) => Command::Help,
        ["settings", ..] => Command::Settings,
        ["forget", ref rest @ ..] => Command::Forget { confirmed: rest == ["confirm"] },
        [first, ..] if DEAL_WORDS.contains(&first) => start(&words, mentions)?,
        _ => start(&words, mentions).or_else(|error| as_answer(text).ok_or(error))?,
    })
}

fn after_first_word(text: &str) -> String {
    let rest = text.trim_start_matches(|c: char| !c.is_alphabetic());
    rest.trim_start_matches(char::is_alphabetic).trim_start_matches(':').trim().to_owned()
}

fn as_answer(text: &str) -> Option<Command> {
    // Whether text holds arithmetic does not depend on the cards.
    let any_hand = Hand::new(&[1, 1]).ok()?;
    let is_answer =
        bluff::is_call(text) || judge_answer(&any_hand, Target::default(), text) != Verdict::Chat;
    is_answer.then(|| Command::Answer(text.to_owned()))
}

fn needs_mention(word: &'static str) -> CommandError {
    CommandError::NeedsMention { word }
}

fn top(words: &[&str]) -> Parsed<Command> {
    let (mut board, mut page) = (Board::Week, 1);
    for &word in words.iter().filter(|&&word| !["page", "this", "time", "-time"].contains(&word)) {
        if let Some(named) = Board::named(word) {
            board = named;
        } else if let Ok(number) = word.parse() {
            page = number;
        } else {
            let suggestion = nearest(word, &Board::ALL.map(Board::word));
            return Err(CommandError::UnknownWord { suggestion });
        }
    }
    Ok(Command::Top { board, page })
}

fn solve(words: &[&str]) -> Parsed<Command> {
    let mut target = Target::default();
    let mut cards = Vec::new();
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        match word {
            "target" => target = read_target(words.next())?,
            _ => cards.push(word),
        }
    }
    Ok(Command::Solve(read_hand(&cards, &["target"])?, target))
}

fn start(words: &[&str], mentions: &[Mention]) -> Parsed<Command> {
    let (mut format, mut options) = (Format::Single, Options::default());
    let mut cards = Vec::new();
    let mut words = words.iter().copied().peekable();
    while let Some(word) = words.next() {
        match word {
            "play" | "deal" | "next" | "new" | "start" => {}
            "match" => {
                let count = words.next_if(|word| !word.starts_with(char::is_alphabetic));
                let hands = match count {
                    Some(_) => number("match", count, matches::HANDS)?,
                    None => matches::USUAL_HANDS,
                };
                set_format(&mut format, Format::Match { hands })?;
            }
            "duel" => {
                let opponent = words.next().and_then(|word| mentioned(word, mentions));
                let opponent = opponent.ok_or(needs_mention("duel"))?;
                set_format(&mut format, Format::Duel(opponent.clone()))?;
            }
            "hunt" => set_style(&mut options, Style::Hunt)?,
            "everyone" => set_style(&mut options, Style::Everyone)?,
            "cards" | "card" => {
                // Both `cards 5` and `5 cards`.
                let is_count = matches!(cards[..], [word] if str::parse::<u32>(word).is_ok());
                let before = cards.pop_if(|_| is_count);
                options.cards = number("cards", before.or_else(|| words.next()), CARDS)?;
            }
            "target" => options.target = read_target(words.next())?,
            "time" => {
                let count = words.next().map(|word| word.trim_end_matches('s'));
                options.seconds = Some(number("time", count, SECONDS)?);
                words.next_if(|word| ["s", "sec", "secs", "seconds"].contains(word));
            }
            "max" => options.highest = number("max", words.next(), HIGHEST)?,
            "whole" => options.whole = true,
            "bluff" => options.bluff = true,
            _ => match Level::named(word) {
                Some(level) => options.level = Some(level),
                None => cards.push(word),
            },
        }
    }
    if !cards.is_empty() {
        options.hand = Some(read_hand(&cards, &[COMMAND_WORDS, DEAL_WORDS].concat())?);
    }
    match options.conflict().or(format_conflict(&format, &options)) {
        Some(conflict) => Err(CommandError::Conflict(conflict)),
        None => Ok(Command::Start(format, options)),
    }
}

fn set_format(format: &mut Format, new: Format) -> Parsed<()> {
    if *format != Format::Single && *format != new {
        return Err(CommandError::Conflict(Conflict("one match or duel", "another")));
    }
    *format = new;
    Ok(())
}

fn set_style(options: &mut Options, style: Style) -> Parsed<()> {
    if options.style != Style::Race && options.style != style {
        return Err(CommandError::Conflict(Conflict("hunt", "everyone")));
    }
    options.style = style;
    Ok(())
}

fn format_conflict(format: &Format, options: &Options) -> Option<Conflict> {
    match (format, options.hand, options.style) {
        (Format::Match { .. }, Some(_), _) => Some(Conflict("match", "your own hand")),
        (Format::Duel(_), Some(_), _) => Some(Conflict("duel", "your own hand")),
        (Format::Duel(_), _, Style::Hunt) => Some(Conflict("duel", "hunt")),
        (Format::Duel(_), _, Style::Everyone) => Some(Conflict("duel", "everyone")),
        _ => None,
    }
}

fn number(word: &'static str, text: Option<&str>, range: RangeInclusive<u32>) -> Parsed<u32> {
    let value = text.and_then(|text| text.parse().ok()).filter(|value| range.contains(value));
    value.ok_or(CommandError::NeedsNumber { word, range })
}

fn read_target(text: Option<&str>) -> Parsed<Target> {
    let target = text.and_then(|text| text.parse().ok());
    target.ok_or(CommandError::NeedsNumber { word: "target", range: TARGETS })
}

fn read_hand(words: &[&str], known: &[&'static str]) -> Parsed<Hand> {
    words.join(" ").parse().map_err(|error| match error {
        HandError::NotACard(word) if word.starts_with(char::is_alphabetic) => {
            CommandError::UnknownWord { suggestion: nearest(&word, known) }
        }
        error => CommandError::BadHand(error),
    })
}
