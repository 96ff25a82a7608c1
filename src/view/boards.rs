//! Leaderboards and a player's statistics.

use super::text::{bold_name, count, dotted, duration, medal, name};
use super::{Action, Look, Message, Picture, Tone, Voice};
use crate::game::{Board, Leaderboard, Row, Stats};

pub(super) fn leaderboard(page: &Leaderboard, voice: &Voice) -> Message {
    let (title, way_in) = match page.board {
        Board::Week => ("Top players this week", "play"),
        Board::Month => ("Top players this month", "play"),
        Board::All => ("Top players of all time", "play"),
        Board::Fastest => ("Fastest solves", "play"),
        Board::Rating => ("Duel ratings", "duel @someone"),
        Board::Daily => ("Today's daily", "daily"),
    };
    let mut lines: Vec<String> = page.rows.iter().map(|line| row(page.board, line)).collect();
    if let Some(own) = &page.own_row {
        lines.extend(["…".into(), row(page.board, own)]);
    }
    if lines.is_empty() {
        lines.push(format!("Nobody yet. Be the first: {}", voice.command(way_in)));
    }
    let footer = (page.pages > 1)
        .then(|| format!("Page {} of {} · {} players", page.page, page.pages, page.players));
    let mut message = Message::panel(Tone::Plain, title, &lines).footer(footer);
    let turn_to = |number: usize| Action::Command(format!("top {} {number}", page.board.word()));
    if page.page > 1 {
        message = message.button(Look::Plain, "Previous", turn_to(page.page - 1));
    }
    if page.page < page.pages {
        message = message.button(Look::Plain, "Next", turn_to(page.page + 1));
    }
    message
}

pub(super) fn row(board: Board, row: &Row) -> String {
    let figure = match board {
        Board::Fastest | Board::Daily => duration(u32::try_from(row.figure).unwrap_or(0)),
        Board::Rating => row.figure.to_string(),
        _ => count(row.figure, "point"),
    };
    let who = if row.is_asker { bold_name(&row.name) } else { name(&row.name) };
    format!("{} {who} · {figure}", medal(row.rank))
}

pub(super) fn stats(stats: &Stats) -> Message {
    let player = &stats.player;
    let answers = u64::from(player.solved) + u64::from(player.wrong);
    let accuracy = (100 * u64::from(player.solved) + answers / 2).checked_div(answers);
    let rank = stats.week_rank.map(|rank| format!(" (#{rank})")).unwrap_or_default();
    let lines = [
        Some(bold_name(&player.name)),
        Some(dotted([
            Some(format!("Solved: {}", player.solved)),
            accuracy.map(|percent| format!("{percent}% of answers right")),
        ])),
        Some(format!("Points: {} this week{rank} · {} in all", stats.week_points, player.points)),
        player.best_millis.zip(stats.median_millis).map(|(best, median)| {
            format!("Time: best {} · recent median {}", duration(best), duration(median))
        }),
        Some(format!("Wins in a row: {} · best {}", player.run, player.best_run)),
        (stats.best_daily_streak > 0).then(|| {
            format!(
                "Daily streak: {} · best {}",
                count(stats.daily_streak, "day"),
                stats.best_daily_streak
            )
        }),
        player.rating.map(|rating| {
            format!(
                "Rating: {} · {} won, {} lost",
                rating.round(),
                player.duels_won,
                player.duels_lost
            )
        }),
    ];
    let lines: Vec<String> = lines.into_iter().flatten().collect();
    let times = Vec::from(player.recent_millis.clone());
    let picture = (!times.is_empty()).then_some(Picture::Times(times));
    Message { picture, ..Message::panel(Tone::Plain, "Stats", &lines) }
}
