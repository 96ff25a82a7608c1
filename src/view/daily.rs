//! The hand of the day.

use jiff::civil::Date;

use super::text::{bold_name, count, dotted, duration};
use super::{Action, Look, Message, Picture, Tone, Voice, boards, results};
use crate::game::{Board, DailyNews, DailySummary};

const MOST_SQUARES: u32 = 8;

pub(super) fn news(news: &DailyNews, voice: &Voice) -> Message {
    let play_button = |message: Message| {
        message.button(Look::Primary, "Play the daily", Action::Command("daily".into()))
    };
    match news {
        DailyNews::Invitation(summary) => {
            let how = "Press the button or use `/24 daily`. Only you see the cards, and your clock \
                       starts then.";
            let lines =
                [vec![how.into()], standings(summary, "Nobody has solved it yet.")].concat();
            play_button(
                Message::panel(Tone::Plain, title(summary.day), &lines).footer(streak(summary)),
            )
        }
        DailyNews::Cards { day, puzzle, running_millis } => {
            let clock = match running_millis {
                0 => "your clock starts now".into(),
                millis => format!("your clock is at {}", duration(*millis)),
            };
            let level = puzzle.level.map(|level| level.to_string());
            let headline = dotted([Some(format!("**{}**", title(*day))), level, Some(clock)]);
            let how = if voice.is_terminal() {
                "Type `daily` and your answer."
            } else {
                "Press **Answer**."
            };
            let text = format!(
                "{headline}\n`{}`\nMake 24, with as many tries as you need. {how}",
                puzzle.hand
            );
            Message { picture: Some(Picture::Hand(puzzle.cards.clone())), ..Message::text(text) }
                .button(Look::Primary, "Answer", Action::OpenDailyForm(*day))
        }
        DailyNews::Solved { who, play, rank, streak, private } => {
            let squares = match play.wrong {
                wrong @ ..=MOST_SQUARES => format!("{}🟩", "🟥".repeat(wrong as usize)),
                wrong => format!("🟥×{wrong} 🟩"),
            };
            let subject = if *private { "You".into() } else { bold_name(&who.name) };
            let line = Message::text(dotted([
                Some(format!("{subject} solved the daily of {}", date(play.day))),
                Some(squares),
                play.millis.map(duration),
                Some(format!("#{rank} today")),
                (*streak > 1).then(|| format!("🔥 {streak} days")),
            ]));
            if *private { line.leaderboard_button(Board::Daily) } else { play_button(line) }
        }
        DailyNews::Recap(summary, puzzle) => {
            let lines =
                [results::solutions(puzzle, 1), standings(summary, "Nobody solved it.")].concat();
            Message::panel(Tone::Plain, format!("Recap of {}", date(summary.day)), &lines)
                .footer(streak(summary))
        }
        DailyNews::NotOpen => play_button(Message::text(format!(
            "Open today's hand first, with {}.",
            voice.command("daily")
        ))),
    }
}

fn date(day: Date) -> String {
    day.strftime("%-d %B").to_string()
}

fn title(day: Date) -> String {
    format!("Daily hand · {}", date(day))
}

fn standings(summary: &DailySummary, if_unsolved: &str) -> Vec<String> {
    let heading = match summary.solvers {
        0 => if_unsolved.into(),
        solvers => format!("Solved by {}:", count(solvers, "player")),
    };
    let rows = summary.leaders.iter().map(|row| boards::row(Board::Daily, row));
    std::iter::once(heading).chain(rows).collect()
}

fn streak(summary: &DailySummary) -> Option<String> {
    (summary.streak > 0).then(|| format!("🔥 Group streak: {}", count(summary.streak, "day")))
}
