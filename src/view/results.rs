//! How a hand ended, and its solutions.

use super::text::{bold_name, count, dotted, duration, list, medal, name, steps};
use super::{Action, Look, Message, Tone, series};
use crate::game::{
    ALONE_CAP, Board, Credit, Ending, Find, Options, Puzzle, RoundResult, Sequel, Style, Winner,
};

const SOLUTIONS_AT_DEADLINE: usize = 4;
const SOLUTIONS_ON_REQUEST: usize = 12;

pub(super) fn result(result: &RoundResult, sequel: &Sequel) -> Message {
    let won = !result.winners.is_empty() || result.ending == Ending::Solved;
    let mut lines = match (result.options.style, result.winners.split_first()) {
        (Style::Hunt, _) => hunt(result),
        (Style::Race, Some((first, others))) => race(first, others, &result.puzzle),
        (Style::Everyone, Some(_)) => class(result),
        (_, None) => solutions(&result.puzzle, SOLUTIONS_AT_DEADLINE),
    };
    if let Sequel::NextHand(series) = sequel {
        lines.push(series::standing(series));
    }
    let message = Message::panel(if won { Tone::Win } else { Tone::Miss }, title(result), &lines);
    match sequel {
        Sequel::Open => {
            let options = Options { hand: None, ..result.options };
            let next = Action::Command(format!("play {options}"));
            message.button(Look::Primary, "Next hand", next).leaderboard_button(Board::Week)
        }
        Sequel::NextHand(_) => message.footer(Some("Next hand in a moment".into())),
        Sequel::Finale => message,
    }
}

fn title(result: &RoundResult) -> &'static str {
    match result.ending {
        Ending::Solved if result.options.style == Style::Hunt => "All found!",
        Ending::Solved if !result.puzzle.is_solvable() => "Bluff called!",
        Ending::Solved => "Solved!",
        Ending::TimeUp => "Time's up!",
        Ending::Skipped => "Given up",
        Ending::Stopped => "Stopped",
        Ending::AllOut => "Nobody is left in this hand",
        Ending::Shutdown => "The game is closing",
    }
}

fn race(first: &Winner, others: &[Winner], puzzle: &Puzzle) -> Vec<String> {
    let (who, time) = (bold_name(&first.who.name), duration(first.millis));
    let ways = match puzzle.count {
        1 => "the only way".into(),
        count => format!("one of {count} ways"),
    };
    let mut lines = vec![match &first.answer {
        Some(answer) => format!("{who} made {} in {time} with `{answer}`, {ways}.", puzzle.target),
        None => format!("{who} saw in {time} that `{}` has no solution.", puzzle.hand),
    }];
    if let Some(credit) = &first.credit {
        lines.push(earnings(credit));
        lines.extend(Some(callouts(credit)).filter(|line| !line.is_empty()));
    }
    let also = others.iter().map(|other| format!("Also right: {}", finisher(other)));
    lines.extend(list(also, 5, others.len()));
    lines
}

fn finisher(winner: &Winner) -> String {
    let points = winner.credit.as_ref().map(|credit| format!("+{}", credit.points));
    dotted([Some(name(&winner.who.name)), Some(duration(winner.millis)), points])
}

fn cap_notice() -> String {
    format!("No points: {ALONE_CAP} hands a day score when you play alone.")
}

fn earnings(credit: &Credit) -> String {
    let points = count(credit.points, "point");
    match credit.week {
        _ if credit.capped => cap_notice(),
        Some((total, rank)) => format!("+{points}, {total} this week (#{rank})"),
        None => format!("+{points}"),
    }
}

fn callouts(credit: &Credit) -> String {
    dotted([
        credit.personal_best.then(|| "⚡ Personal best".into()),
        credit.hand_record.then(|| "🏅 Record on this hand".into()),
        credit.run.map(|run| format!("🔥 {run} wins in a row")),
    ])
}

fn class(result: &RoundResult) -> Vec<String> {
    let winners = &result.winners;
    let ranked = winners
        .iter()
        .zip(1..)
        .map(|(winner, rank)| format!("{} {}", medal(rank), finisher(winner)));
    let mut lines = vec![format!("{} solved it:", count(winners.len(), "player"))];
    lines.extend(list(ranked, usize::MAX, winners.len()));
    lines.extend(solutions(&result.puzzle, 2));
    lines
}

fn hunt(RoundResult { puzzle, finds, .. }: &RoundResult) -> Vec<String> {
    let is_found = |class: usize| finds.iter().any(|find| find.class == class);
    let missed = (puzzle.easiest.iter().enumerate())
        .filter(|&(class, _)| !is_found(class))
        .map(|(_, solution)| format!("❌ `{solution}`"));
    let found = finds.iter().map(|find| format!("✅ `{}` {}", find.answer, name(&find.who.name)));
    let total = count(puzzle.count, "solution");
    let mut lines = vec![format!("{} of {total} found for `{}`:", finds.len(), puzzle.hand)];
    // What was missed is the news, so it goes first in case the list is cut.
    lines.extend(list(missed.chain(found), usize::MAX, puzzle.count));
    lines
}

pub(super) fn found(find: &Find, left: usize, capped: bool) -> Message {
    let points = match find.points {
        _ if capped => Some(cap_notice()),
        0 => None,
        points => Some(format!("+{}", count(points, "point"))),
    };
    Message::text(dotted([
        Some(format!("✅ {} found `{}`", bold_name(&find.who.name), find.answer)),
        points,
        (left > 0).then(|| format!("{left} left")),
    ]))
}

fn headline(puzzle: &Puzzle) -> String {
    let Puzzle { hand, target, .. } = puzzle;
    let aim =
        if *target == crate::Target::default() { String::new() } else { format!(" for {target}") };
    match puzzle.count {
        0 => format!("`{hand}` has no solution{aim}."),
        1 => format!("`{hand}` has one solution{aim}:"),
        count => format!("`{hand}` has {count} solutions{aim}:"),
    }
}

/// Easiest first, and the first with its steps.
pub(super) fn solutions(puzzle: &Puzzle, most: usize) -> Vec<String> {
    let shown = puzzle.easiest.iter().enumerate().map(|(place, solution)| match place {
        0 => format!("**`{solution}`**\n{}", steps(solution)),
        _ => format!("`{solution}`"),
    });
    [vec![headline(puzzle)], list(shown, most, puzzle.count)].concat()
}

pub(super) fn spoilered(puzzle: &Puzzle) -> Message {
    let shown = puzzle.easiest.iter().map(|solution| format!("||`{solution}`||"));
    Message::text(
        [vec![headline(puzzle)], list(shown, SOLUTIONS_ON_REQUEST, puzzle.count)]
            .concat()
            .join("\n"),
    )
}
