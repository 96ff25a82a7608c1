//! `daily`.

use jiff::civil::Date;

use crate::game::basics::Puzzle;
use crate::game::features::daily::{DailyNews, DailySummary};
use crate::game::protocol::Action;
use crate::game::scores::Board;
use crate::view::catalogue::say;
use crate::view::message::{Look, Message, Picture, Tone};
use crate::view::text::dotted;
use crate::view::voice::Voice;
use crate::view::{boards, pad, solutions};

const MOST_SQUARES: u32 = 8;

pub(super) fn news(news: &DailyNews, voice: &Voice) -> Message {
    let with_play_button = |message: Message| {
        message.button(Look::Primary, say!(voice, "daily-button"), Action::Daily)
    };
    match news {
        DailyNews::Invitation(summary) => {
            let lead = vec![say!(voice, "daily-invitation")];
            let title = title(summary.day, voice);
            with_play_button(standings(title, lead, summary, "daily-unsolved-yet", voice))
        }
        DailyNews::Cards { day, puzzle, running_millis, .. } => {
            cards(*day, puzzle, *running_millis, voice)
        }
        DailyNews::Form(day, puzzle) => Message::form(Action::DailyForm(*day), Some(puzzle), voice),
        DailyNews::Pad(day, view) => pad::pad(view, |tap| Action::DailyTap(*day, tap), voice),
        DailyNews::Solved { who, play, rank, streak, private } => {
            let squares = match play.wrong {
                wrong @ ..=MOST_SQUARES => format!("{}🟩", "🟥".repeat(wrong as usize)),
                wrong => format!("🟥×{wrong} 🟩"),
            };
            let id = if private.is_some() { "daily-you-solved" } else { "daily-solved" };
            let line = Message::text(dotted([
                Some(say!(
                    voice,
                    id,
                    who = voice.bold_name(&who.name),
                    date = voice.date(play.day)
                )),
                Some(squares),
                play.millis.map(|millis| voice.duration(millis)),
                private.as_ref().and_then(|puzzle| solutions::par(puzzle, voice)),
                Some(say!(voice, "daily-rank", rank = *rank)),
                (*streak > 1).then(|| say!(voice, "daily-streak", days = *streak)),
            ]));
            if private.is_some() {
                line.leaderboard_button(Board::Daily, voice).in_place()
            } else {
                with_play_button(line)
            }
        }
        DailyNews::Recap(summary, puzzle) => {
            let title = say!(voice, "daily-recap", date = voice.date(summary.day));
            standings(title, solutions::worked(puzzle, 1, voice), summary, "daily-unsolved", voice)
        }
        DailyNews::GaveUp(day, puzzle) => {
            let title = say!(voice, "daily-gave-up", date = voice.date(*day));
            Message::panel(Tone::Miss, title, &solutions::worked(puzzle, 1, voice))
        }
        DailyNews::AnswerPrivately => {
            with_play_button(Message::text(say!(voice, "daily-answer-privately")))
        }
        DailyNews::NoHints(day) => {
            let text = say!(voice, "daily-no-hints", command = voice.command("daily give up"));
            with_give_up_button(Message::text(text), *day, voice)
        }
        DailyNews::OtherHand => Message::text(say!(voice, "daily-other-hand")),
        DailyNews::NoSecondTry => Message::text(say!(voice, "daily-no-second-try")),
        DailyNews::NotOpen => {
            let text = say!(voice, "daily-not-open", daily = voice.command("daily"));
            with_play_button(Message::text(text))
        }
    }
}

fn title(day: Date, voice: &Voice) -> String {
    say!(voice, "daily-title", date = voice.date(day))
}

fn cards(day: Date, puzzle: &Puzzle, running_millis: u32, voice: &Voice) -> Message {
    let clock = match running_millis {
        0 => say!(voice, "daily-clock-starts"),
        millis => say!(voice, "daily-clock-runs", time = voice.duration(millis)),
    };
    let level = puzzle.level().map(|level| voice.level(Some(level)));
    let headline = dotted([Some(format!("**{}**", title(day, voice))), level, Some(clock)]);
    let rule = say!(voice, if voice.is_terminal() { "daily-rule-terminal" } else { "daily-rule" });
    let picture = Some(Picture::of_cards(&puzzle.cards, voice));
    let text = format!("{headline}\n`{}`\n{rule}", puzzle.hand);
    let message = Message { picture, ..Message::text(text) };
    let message =
        message.button(Look::Primary, say!(voice, "button-answer"), Action::DailyForm(day));
    let message = pad::with_tap_button(message, |tap| Action::DailyTap(day, tap), voice);
    with_give_up_button(message, day, voice)
}

fn with_give_up_button(message: Message, day: Date, voice: &Voice) -> Message {
    message.button(Look::Plain, say!(voice, "button-give-up"), Action::DailyGiveUp(day))
}

/// A panel that ends in the day's leaders, or else in the message `if_unsolved`.
fn standings(
    title: String,
    mut lines: Vec<String>,
    summary: &DailySummary,
    if_unsolved: &str,
    voice: &Voice,
) -> Message {
    let heading = if summary.solvers == 0 { if_unsolved } else { "daily-solvers" };
    lines.push(say!(voice, heading, count = summary.solvers));
    lines.extend(summary.leaders.iter().map(|row| boards::row(Board::Daily, row, voice)));
    let streak =
        (summary.streak > 0).then(|| say!(voice, "daily-group-streak", days = summary.streak));
    Message::panel(Tone::Plain, title, &lines).footer(streak)
}
