//! `daily`: one hand for each server and day, which each player solves alone and in private.

mod request;
mod standings;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::civil::Date;
use rand::RngExt;
use rand::rngs::StdRng;

use self::request::DailyRequest;
pub(super) use self::standings::standings_shown;
pub use self::standings::{Recap, Standings, StandingsShown};
use super::{FeatureContext, FeatureEffect, HandRequest};
use crate::game::basics::{Asker, ChannelId, HandKey, Options, Puzzle, RoleId, Snowflake, UserId};
use crate::game::play::pad::{PadView, Tap};
use crate::game::play::{Attempt, Intent, NoHand, Notice, Order, Reply, dealer};
use crate::game::scores::{
    Board, DailyHand, DailyPlay, PastDaily, Period, Player, Scoreboard, is_hasty,
};
use crate::solver::Level;

/// The share of days whose hand is medium. On the others it is hard.
const MEDIUM_SHARE: f64 = 0.6;

/// A request about the daily. One from a button has the date of the hand that it was shown with.
#[derive(Clone, Debug, PartialEq)]
pub enum DailyCommand {
    Show,
    OpenForm(Date),
    Tap(Date, Tap),
    Answer(Option<Date>, String),
    GiveUp(Option<Date>),
}

#[derive(Clone, Debug)]
pub enum DailyEvent {
    /// The public message about the day's hand, which does not show the cards.
    Standings(Box<Standings>),
    /// Only the button to play, for a channel that has its standings already.
    Invitation(Date),
    Cards {
        day: Date,
        puzzle: Arc<Puzzle>,
        running_millis: u32,
        first_sight: Option<FirstSight>,
    },
    Form(Date, Arc<Puzzle>),
    Pad(Date, Box<PadView>),
    Solved {
        play: Box<DailyPlay>,
        puzzle: Arc<Puzzle>,
        /// Among those who have solved it so far.
        rank: usize,
        streak: u32,
    },
    GaveUp(Date, Arc<Puzzle>),
    /// The previous hand and its solution, where no standings message can show them.
    Recap(Box<Recap>),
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

/// The attempt that a player has begun at the latest hand, and not ended.
pub(super) fn open_play(scores: &Scoreboard, user: UserId) -> Option<&DailyPlay> {
    let day = scores.daily()?.day;
    scores.player(user)?.daily.as_ref().filter(|play| play.day == day && play.is_open())
}

pub(super) fn carry_out(
    command: DailyCommand,
    asker: &Asker,
    cx: &mut FeatureContext,
) -> Vec<FeatureEffect> {
    let today = cx.today;
    let Some(scores) = cx.scores.as_deref_mut() else {
        return vec![FeatureEffect::tell(Notice::ScoresUnavailable)];
    };
    let recap = match start_day(scores, today, cx.rng) {
        Ok(recap) => recap,
        Err(no_hand) => return vec![FeatureEffect::tell(Notice::NoSuchHand(no_hand))],
    };
    // The day's first request posts the last hand's solution. In chat the reply includes it.
    let event = recap.filter(|_| asker.is_private()).map(|recap| {
        standings::to_post_for(asker, scores).unwrap_or(DailyEvent::Recap(recap.into()))
    });
    let post = event.map(|event| FeatureEffect::Post(asker.place.channel, event.into()));
    let answer = DailyRequest::new(asker, cx).map(|mut own| own.carry_out(command));
    post.into_iter().chain(answer.into_iter().flatten()).collect()
}

/// The calendar's post of the day.
pub(super) fn invite(
    channel: ChannelId,
    ping: Option<RoleId>,
    cx: &mut FeatureContext,
) -> Option<FeatureEffect> {
    let today = cx.today;
    let scores = cx.scores.as_deref_mut()?;
    start_day(scores, today, cx.rng).ok()?;
    standings::schedule(channel, ping, scores)
}

/// Handles a request if it is meant for the daily. `None` leaves it to the channel's game.
///
/// It is meant for the daily if the asker has that open and the channel has no game of its own, and
/// in any case if it is an answer that uses the daily's cards.
pub fn claim(
    request: HandRequest,
    asker: &Asker,
    channel_has_game: bool,
    cx: &mut FeatureContext,
) -> Option<Vec<FeatureEffect>> {
    let play = open_play(cx.scores.as_deref()?, asker.who.id)?.clone();
    let mut own = DailyRequest::new(asker, cx)?;
    let HandRequest::Answer(text, intent) = request else {
        let is_ours = asker.is_private() && !channel_has_game;
        return is_ours.then(|| vec![FeatureEffect::tell(DailyEvent::NoHints(play.day))]);
    };
    let attempt = own.judge(text, intent, &play);
    let is_meant = intent == Intent::Addressed || (asker.is_private() && attempt.is_some());
    if !(attempt.as_ref().is_some_and(Attempt::uses_the_cards) || (is_meant && !channel_has_game)) {
        return None;
    }
    Some(if asker.is_private() {
        own.answer(play, attempt)
    } else {
        vec![FeatureEffect::Reply(Reply::remark(DailyEvent::AnswerPrivately))]
    })
}

/// Starts the player's clock from the `message` that shows the cards. If that could not be sent,
/// their attempt is undone.
pub(super) fn cards_shown(sight: FirstSight, message: Option<Snowflake>, cx: &mut FeatureContext) {
    let is_untouched = |player: &Player| {
        player.daily.as_ref().is_some_and(|play| *play == DailyPlay::begun(play.day, sight.asked))
    };
    let Some(scores) = cx.scores.as_deref_mut() else { return };
    if let Some(player) = scores.amend(sight.user, is_untouched) {
        let shown = player.daily.take().zip(message);
        player.daily = shown.map(|(play, revealed)| DailyPlay::begun(play.day, revealed));
    }
}

/// Draws a new hand if the day is new, and returns the recap of the old one if it has one.
fn start_day(
    scores: &mut Scoreboard,
    today: Date,
    rng: &mut StdRng,
) -> Result<Option<Recap>, NoHand> {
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
    let previous = old.as_ref().filter(|old| old.day < today).and_then(|old| close(old, scores));
    let streak = old.map(|old| old.streak).unwrap_or_default();
    let (seen_by, standings) = (BTreeSet::new(), BTreeMap::new());
    scores.set_daily(DailyHand { day: today, puzzle, streak, seen_by, standings, previous });
    Ok(Recap::of(scores))
}

/// Notes who won a hand whose day is over. `None` if it was never posted or played.
fn close(old: &DailyHand, scores: &mut Scoreboard) -> Option<PastDaily> {
    let day = old.day;
    let has_played = |player: &Player| player.daily.as_ref().is_some_and(|play| play.day == day);
    if old.standings.is_empty() && !scores.players().any(|(_, player)| has_played(player)) {
        return None;
    }
    let winner = scores.leader(Board::Daily, day);
    if let Some(player) = winner.and_then(|user| scores.amend(user, |_| true)) {
        player.daily_won = player
            .daily
            .as_ref()
            .and_then(|play| Some((day, play.millis.filter(|&millis| !is_hasty(millis))?)));
    }
    let solvers = scores.leaderboard(Board::Daily, 1, None, day).players;
    Some(PastDaily { day, puzzle: old.puzzle.clone(), solvers })
}
