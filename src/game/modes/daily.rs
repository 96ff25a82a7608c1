//! `daily`: one hand for each server and day, which each player solves alone and in private.

use std::sync::Arc;

use jiff::civil::Date;
use rand::RngExt;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::evaluator::{Verdict, judge, judge_answer};
use crate::game::puzzle::HandKey;
use crate::game::scores::{Row, Streak};
use crate::game::turn::Turn;
use crate::game::{
    Asker, Board, DailyCommand, Event, Form, Notice, Options, Person, Puzzle, Scoreboard,
    Snowflake, dealer,
};
use crate::solver::Level;

const LEADERS: usize = 5;

/// A server's hand of the day.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    pub day: Date,
    pub puzzle: Arc<Puzzle>,
    /// Days in a row on which anyone solved it.
    pub streak: Streak,
}

/// One player's go at it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyPlay {
    pub day: Date,
    pub revealed: Snowflake,
    pub wrong: u32,
    pub millis: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum DailyNews {
    /// For the channel, so without the cards.
    Invitation(DailySummary),
    Cards {
        day: Date,
        puzzle: Arc<Puzzle>,
        running_millis: u32,
    },
    /// Gives nothing away. The player's own copy is `private`.
    Solved {
        who: Person,
        play: DailyPlay,
        rank: usize,
        streak: u32,
        private: bool,
    },
    Recap(DailySummary, Arc<Puzzle>),
    /// An answer came for a day that has ended, or before the cards were seen.
    NotOpen,
}

#[derive(Clone, Debug)]
pub struct DailySummary {
    pub day: Date,
    pub solvers: usize,
    pub leaders: Vec<Row>,
    pub streak: u32,
}

pub(in crate::game) fn handle(asker: &Asker, command: DailyCommand, turn: &mut Turn) {
    let (today, now) = (turn.today(), turn.now);
    let Some(board) = turn.ledger.board_mut() else {
        return turn.whisper(asker, Notice::ScoresUnavailable);
    };
    let recap = turn_over(board, today, turn.rng);
    let Some(daily) = board.daily.clone() else { return turn.whisper(asker, Notice::NoSuchHand) };
    let play = play_of(board, asker, daily.day);
    let mut for_channel = None;
    let event = match (command, play) {
        _ if !asker.is_private() => Event::Daily(DailyNews::Invitation(summary(board, &daily))),
        (DailyCommand::OpenForm(day) | DailyCommand::Answer(Some(day), _), _)
            if day != daily.day =>
        {
            Event::Daily(DailyNews::NotOpen)
        }
        (_, Some(play)) if play.millis.is_some() => solved(board, asker, play, true),
        (DailyCommand::Show, _) => {
            let first =
                DailyPlay { day: daily.day, revealed: asker.origin.id, wrong: 0, millis: None };
            let play = play.unwrap_or(first);
            board.player_mut(&asker.who, now).daily = Some(play);
            let running_millis = asker.origin.id.millis_since(play.revealed);
            Event::Daily(DailyNews::Cards { day: daily.day, puzzle: daily.puzzle, running_millis })
        }
        (_, None) => Event::Daily(DailyNews::NotOpen),
        (DailyCommand::OpenForm(day), _) => Event::Form(Form::Daily(day, daily.puzzle)),
        (DailyCommand::Answer(_, text), Some(mut play)) => {
            match judge_answer(&daily.puzzle.hand, daily.puzzle.target, &text) {
                Verdict::Chat => Notice::NotAnAnswer.into(),
                Verdict::Correct(_) => {
                    play.millis = Some(asker.origin.id.millis_since(play.revealed));
                    let player = board.player_mut(&asker.who, now);
                    player.daily = Some(play);
                    player.daily_streak.extend(daily.day);
                    let mut streak = daily.streak;
                    streak.extend(daily.day);
                    board.set_daily(Daily { streak, ..daily });
                    for_channel = Some(solved(board, asker, play, false));
                    solved(board, asker, play, true)
                }
                verdict => {
                    play.wrong = play.wrong.saturating_add(1);
                    board.player_mut(&asker.who, now).daily = Some(play);
                    Event::Wrong { who: asker.who.clone(), verdict }
                }
            }
        }
    };
    if let Some(recap) = recap {
        turn.announce(None, Event::Daily(recap));
    }
    turn.whisper(asker, event);
    if let Some(line) = for_channel.filter(|_| turn.place.scope.is_public()) {
        turn.announce(None, line);
    }
}

/// Whether an answer that names no hand belongs to the daily: the asker has it open, and either
/// the answer solves it or the channel has no hand of its own.
pub(in crate::game) fn claims(
    asker: &Asker,
    text: &str,
    meant: bool,
    has_round: bool,
    turn: &Turn,
) -> bool {
    let Some(board) = turn.ledger.board().filter(|_| asker.is_private()) else { return false };
    let Some(daily) = board.daily.as_ref().filter(|daily| daily.day >= turn.today()) else {
        return false;
    };
    play_of(board, asker, daily.day).is_some_and(|play| play.millis.is_none())
        && match judge(&daily.puzzle.hand, daily.puzzle.target, text) {
            Verdict::Correct(_) => true,
            Verdict::Chat => meant && !has_round,
            _ => !has_round,
        }
}

/// Draws a new hand if the day is new, and returns the recap of the old one if it was played.
/// The day only moves forward, so a change of time zone never brings a hand back.
fn turn_over(board: &mut Scoreboard, today: Date, rng: &mut StdRng) -> Option<DailyNews> {
    let old = board.daily.clone();
    if old.as_ref().is_some_and(|old| old.day >= today) {
        return None;
    }
    let level = if rng.random_bool(0.6) { Level::Medium } else { Level::Hard };
    let avoid = Vec::from_iter(old.as_ref().map(|old| HandKey::of(old.puzzle.hand)));
    let puzzle = dealer::deal(&Options { level: Some(level), ..Options::default() }, &avoid, rng)?;
    let recap = (old.as_ref())
        .filter(|old| board.players().any(|(_, p)| p.daily.is_some_and(|play| play.day == old.day)))
        .map(|old| DailyNews::Recap(summary(board, old), old.puzzle.clone()));
    let streak = old.map(|old| old.streak).unwrap_or_default();
    board.set_daily(Daily { day: today, puzzle: Arc::new(puzzle), streak });
    recap
}

fn play_of(board: &Scoreboard, asker: &Asker, day: Date) -> Option<DailyPlay> {
    board.player(asker.who.id)?.daily.filter(|play| play.day == day)
}

fn summary(board: &Scoreboard, daily: &Daily) -> DailySummary {
    let mut page = board.leaderboard(Board::Daily, 1, None, daily.day);
    page.rows.truncate(LEADERS);
    let streak = daily.streak.current(daily.day);
    DailySummary { day: daily.day, solvers: page.players, leaders: page.rows, streak }
}

fn solved(board: &Scoreboard, asker: &Asker, play: DailyPlay, private: bool) -> Event {
    let user = asker.who.id;
    let rank = board.rank(Board::Daily, user, play.day).unwrap_or(1);
    let streak = board.player(user).map_or(0, |player| player.daily_streak.current(play.day));
    Event::Daily(DailyNews::Solved { who: asker.who.clone(), play, rank, streak, private })
}
