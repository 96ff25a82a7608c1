//! The messages of `daily`: the private cards and verdicts, the public standings, and the recap of
//! the previous hand.

use jiff::civil::Date;

use crate::game::basics::Puzzle;
use crate::game::features::daily::{DailyEvent, Recap, Standings};
use crate::game::protocol::Action;
use crate::game::scores::{Board, DailyPlay, is_hasty};
use crate::view::text::dotted;
use crate::view::{Look, Message, Picture, Tone, Voice, boards, pad, say, solutions};

/// Each wrong try is a red square, up to this many. More are given as a number.
const MOST_SQUARES: u32 = 8;

pub(super) fn render(event: &DailyEvent, voice: &Voice) -> Message {
    let with_play_button = |message: Message| {
        message.button(Look::Primary, say!(voice, "daily-button"), Action::Daily)
    };
    match event {
        DailyEvent::Standings(shown) => with_play_button(standings(shown, voice)),
        DailyEvent::Invitation(day) => {
            let text = format!("**{}**\n{}", title(*day, voice), say!(voice, "daily-invitation"));
            with_play_button(Message::text(text))
        }
        DailyEvent::Cards { day, puzzle, running_millis, .. } => {
            cards(*day, puzzle, *running_millis, voice)
        }
        DailyEvent::Form(day, puzzle) => {
            Message::form(Action::DailyForm(*day), Some(puzzle), voice)
        }
        DailyEvent::Pad(day, view) => pad::pad(view, |tap| Action::DailyTap(*day, tap), voice),
        DailyEvent::Solved { play, puzzle, rank, streak } => {
            solved(play, puzzle, *rank, *streak, voice)
        }
        DailyEvent::Recap(past) => Message::text(recap(past, voice).join("\n")),
        DailyEvent::GaveUp(day, puzzle) => {
            let title = say!(voice, "daily-gave-up", date = voice.date(*day));
            Message::panel(Tone::Miss, title, &solutions::worked(puzzle, 1, voice))
        }
        DailyEvent::AnswerPrivately => {
            with_play_button(Message::text(say!(voice, "daily-answer-privately")))
        }
        DailyEvent::NoHints(day) => {
            let text = say!(voice, "daily-no-hints", command = voice.command("daily give up"));
            with_give_up_button(Message::text(text), *day, voice)
        }
        DailyEvent::OtherHand => Message::text(say!(voice, "daily-other-hand")),
        DailyEvent::NoSecondTry => Message::text(say!(voice, "daily-no-second-try")),
        DailyEvent::NotOpen => {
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

fn solved(play: &DailyPlay, puzzle: &Puzzle, rank: usize, streak: u32, voice: &Voice) -> Message {
    let squares = match play.wrong {
        wrong @ ..=MOST_SQUARES => format!("{}🟩", "🟥".repeat(wrong as usize)),
        wrong => format!("🟥×{wrong} 🟩"),
    };
    let line = dotted([
        Some(say!(voice, "daily-you-solved", date = voice.date(play.day))),
        Some(squares),
        play.millis.map(|millis| voice.duration(millis)),
        solutions::par(puzzle, voice),
        Some(if play.millis.is_some_and(is_hasty) {
            boards::too_quick(voice)
        } else {
            say!(voice, "daily-rank", rank)
        }),
        (streak > 1).then(|| say!(voice, "daily-streak", days = streak)),
    ]);
    Message::text(line).leaderboard_button(Board::Daily, voice).in_place()
}

fn standings(shown: &Standings, voice: &Voice) -> Message {
    let heading = if shown.solvers == 0 { "daily-unsolved-yet" } else { "daily-solvers" };
    let mut lines =
        vec![say!(voice, "daily-invitation"), say!(voice, heading, count = shown.solvers)];
    lines.extend(shown.leaders.iter().map(|row| boards::row(Board::Daily, row, voice)));
    lines.extend(boards::hasty_note(Board::Daily, &shown.leaders, voice));
    if let Some(past) = &shown.recap {
        lines.push(String::new());
        lines.extend(recap(past, voice));
    }
    let streak = (shown.streak > 0).then(|| say!(voice, "daily-group-streak", days = shown.streak));
    Message::panel(Tone::Plain, title(shown.day, voice), &lines)
        .footer(streak)
        .mentioning(shown.ping)
}

fn recap(Recap { day, puzzle, solvers, best }: &Recap, voice: &Voice) -> Vec<String> {
    let solution = puzzle.easiest().first().map(ToString::to_string).unwrap_or_default();
    let mut lines = vec![
        format!("**{}**", say!(voice, "daily-recap", date = voice.date(*day))),
        format!("`{}` → `{solution}`", puzzle.hand),
    ];
    lines.extend(match best {
        Some((winner, millis)) => {
            let (who, time) = (voice.name(&winner.name), voice.duration(*millis));
            Some(say!(voice, "daily-best", who, time, count = *solvers))
        }
        None => (*solvers == 0).then(|| say!(voice, "daily-unsolved")),
    });
    lines
}
