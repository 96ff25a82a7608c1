//! `daily`: one hand for each server and day, which each player solves alone and in private.

mod visit;

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::civil::Date;
use rand::RngExt;
use rand::rngs::StdRng;

use self::visit::Visit;
use super::{Speeches, Wish};
use crate::game::basics::{Asker, HandKey, Options, Person, Puzzle, Snowflake, UserId};
use crate::game::play::pad::{PadView, Tap};
use crate::game::play::{Attempt, Context, Intent, Manner, NoHand, Notice, Order, dealer};
use crate::game::scores::{Board, DailyHand, DailyPlay, Period, Player, RankedPlayer, Scoreboard};
use crate::solver::Level;

const LEADERS: usize = 5;
/// The other days are hard.
const MEDIUM_SHARE: f64 = 0.6;

/// A button says which day's hand it was shown with.
#[derive(Clone, Debug, PartialEq)]
pub enum DailyCommand {
    Show,
    OpenForm(Date),
    Tap(Date, Tap),
    Answer(Option<Date>, String),
    GiveUp(Option<Date>),
}

#[derive(Clone, Debug)]
pub enum DailyNews {
    /// For the channel, so without the cards.
    Invitation(DailySummary),
    Cards {
        day: Date,
        puzzle: Arc<Puzzle>,
        running_millis: u32,
        first_sight: Option<FirstSight>,
    },
    Form(Date, Arc<Puzzle>),
    Pad(Date, Box<PadView>),
    /// Gives nothing away. Only the player's own copy has the puzzle, for its par.
    Solved {
        who: Person,
        play: DailyPlay,
        rank: usize,
        streak: u32,
        private: Option<Arc<Puzzle>>,
    },
    GaveUp(Date, Arc<Puzzle>),
    Recap(DailySummary, Arc<Puzzle>),
    /// An answer came for a day that has ended, or before the cards were seen.
    NotOpen,
    /// An answer was typed where others read along.
    AnswerPrivately,
    NoHints(Date),
    /// A hint is for the channel's hand, and not for this one.
    OtherHand,
    /// The player saw the cards, and then had their record erased.
    NoSecondTry,
}

#[derive(Clone, Debug)]
pub struct DailySummary {
    pub day: Date,
    pub solvers: usize,
    pub leaders: Vec<RankedPlayer>,
    pub streak: u32,
}

/// A player's first request for the day's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstSight {
    user: UserId,
    asked: Snowflake,
}

/// Today's hand. After a change of time zone it may be a day ahead, so that none comes back.
pub(super) fn current(scores: &Scoreboard, today: Date) -> Option<&DailyHand> {
    scores.daily().filter(|daily| Period::day(today).began(daily.day))
}

/// The go that a player has begun at the latest hand, and not ended.
pub(super) fn open_play(scores: &Scoreboard, user: UserId) -> Option<&DailyPlay> {
    let day = scores.daily()?.day;
    scores.player(user)?.daily.as_ref().filter(|play| play.day == day && play.is_open())
}

pub(super) fn carry_out(command: DailyCommand, asker: &Asker, cx: &mut Context) -> Speeches {
    let today = cx.today();
    let turned = cx.ledger.board_mut().map(|scores| turn_over(scores, today, cx.rng));
    let recap = match turned.transpose() {
        Ok(recap) => recap.flatten().map(|recap| Manner::Broadcast.of(recap)),
        Err(no_hand) => return vec![Manner::Whisper.of(Notice::NoSuchHand(no_hand))],
    };
    match Visit::new(asker, cx) {
        Some(mut visit) => recap.into_iter().chain(visit.carry_out(command)).collect(),
        None => vec![Manner::Whisper.of(Notice::ScoresUnavailable)],
    }
}

/// A wish belongs to the daily if the asker has that open, and the channel has no game of its own.
/// An answer that uses the daily's cards does so in any case.
pub(super) fn claim(
    wish: Wish,
    asker: &Asker,
    channel_has_game: bool,
    cx: &mut Context,
) -> Option<Speeches> {
    let play = open_play(cx.ledger.board()?, asker.who.id)?.clone();
    let mut visit = Visit::new(asker, cx)?;
    let Wish::Answer(text, intent) = wish else {
        let is_ours = asker.is_private() && !channel_has_game;
        return is_ours.then(|| vec![Manner::Whisper.of(DailyNews::NoHints(play.day))]);
    };
    let attempt = visit.judge(text, intent, &play);
    let is_meant = intent == Intent::Addressed || (asker.is_private() && attempt.is_some());
    if !(attempt.as_ref().is_some_and(Attempt::uses_the_cards) || (is_meant && !channel_has_game)) {
        return None;
    }
    Some(if asker.is_private() {
        visit.answer(play, attempt)
    } else {
        vec![Manner::Remind.of(DailyNews::AnswerPrivately)]
    })
}

/// Starts the player's clock with the `message` that shows the cards, or takes it back.
pub(super) fn cards_shown(sight: FirstSight, message: Option<Snowflake>, cx: &mut Context) {
    let is_untouched = |player: &Player| {
        player.daily.as_ref().is_some_and(|play| *play == DailyPlay::begun(play.day, sight.asked))
    };
    if let Some(player) = cx.ledger.board_mut().and_then(|all| all.amend(sight.user, is_untouched))
    {
        let shown = player.daily.take().zip(message);
        player.daily = shown.map(|(play, revealed)| DailyPlay::begun(play.day, revealed));
    }
}

/// Draws a new hand if the day is new, and returns the recap of the old one if it was played.
fn turn_over(
    scores: &mut Scoreboard,
    today: Date,
    rng: &mut StdRng,
) -> Result<Option<DailyNews>, NoHand> {
    if current(scores, today).is_some() {
        return Ok(None);
    }
    let old = scores.daily().cloned();
    let level = if rng.random_bool(MEDIUM_SHARE) { Level::Medium } else { Level::Hard };
    let order = Order {
        options: Options { level: Some(level), ..Options::default() },
        recent: Vec::from_iter(old.as_ref().map(|old| HandKey::of(old.puzzle.hand))),
        ..Order::default()
    };
    let puzzle = Arc::new(dealer::deal(&order, rng)?.puzzle);
    let was_played = |old: &&DailyHand| {
        let mut plays = scores.players().filter_map(|(_, player)| player.daily.as_ref());
        old.day < today && plays.any(|play| play.day == old.day)
    };
    let played = old.as_ref().filter(was_played);
    let recap = played.map(|old| DailyNews::Recap(summary(scores, old), old.puzzle.clone()));
    let streak = old.map(|old| old.streak).unwrap_or_default();
    scores.set_daily(DailyHand { day: today, puzzle, streak, seen_by: BTreeSet::new() });
    Ok(recap)
}

fn summary(scores: &mut Scoreboard, daily: &DailyHand) -> DailySummary {
    let mut page = scores.leaderboard(Board::Daily, 1, None, daily.day);
    page.rows.truncate(LEADERS);
    let streak = daily.streak.current(daily.day);
    DailySummary { day: daily.day, solvers: page.players, leaders: page.rows, streak }
}
