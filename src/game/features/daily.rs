//! `daily`: one hand for each server and day, which each player solves alone and in private.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::RngExt;
use rand::rngs::StdRng;

use super::Speeches;
use crate::game::basics::{Asker, HandKey, Options, Person, Puzzle, Snowflake, UserId};
use crate::game::play::{Attempt, Context, Intent, Manner, Notice, Order, dealer};
use crate::game::scores::{Board, DailyHand, DailyPlay, Player, RankedPlayer, Scoreboard};
use crate::solver::Level;

const LEADERS: usize = 5;
/// The other days are hard.
const MEDIUM_SHARE: f64 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub enum DailyCommand {
    Show,
    OpenForm(Date),
    /// A form says which day's hand it was opened for.
    Answer(Option<Date>, String),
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
    scores.daily().filter(|daily| daily.day >= today)
}

pub(super) fn carry_out(command: DailyCommand, asker: &Asker, cx: &mut Context) -> Speeches {
    let (today, now) = (cx.today(), cx.now.wall);
    let Some(scores) = cx.ledger.board_mut() else {
        return vec![Manner::Whisper.of(Notice::ScoresUnavailable)];
    };
    let recap = turn_over(scores, today, cx.rng);
    let mut speeches = Vec::from_iter(recap.map(|recap| Manner::Broadcast.of(recap)));
    speeches.extend(match scores.daily().cloned() {
        Some(daily) => Visit { asker, daily, scores, now }.carry_out(command),
        None => vec![Manner::Whisper.of(Notice::NoSuchHand)],
    });
    speeches
}

/// An answer belongs to the daily if the asker has that open, and either the answer solves it or
/// the channel has no game of its own.
pub(super) fn claim_answer(
    text: &str,
    intent: Intent,
    asker: &Asker,
    channel_has_game: bool,
    cx: &mut Context,
) -> Option<Speeches> {
    let (today, now) = (cx.today(), cx.now.wall);
    let scores = cx.ledger.board_mut().filter(|_| asker.is_private())?;
    let mut visit = Visit { asker, daily: current(scores, today)?.clone(), scores, now };
    let play = visit.play().filter(|play| play.millis.is_none())?;
    let attempt = visit.judge(text, intent);
    let is_ours = match attempt {
        Some(Attempt::Right(_)) => true,
        Some(_) => !channel_has_game,
        None => !channel_has_game && intent == Intent::Addressed,
    };
    is_ours.then(|| visit.answer(play, attempt))
}

/// Starts the player's clock with the `message` that shows the cards, or takes it back.
pub(super) fn cards_shown(sight: FirstSight, message: Option<Snowflake>, cx: &mut Context) {
    let is_untouched = |player: &Player| {
        (player.daily).is_some_and(|play| {
            play.revealed == sight.asked && play.millis.is_none() && play.wrong == 0
        })
    };
    if let Some(player) = cx.ledger.board_mut().and_then(|all| all.amend(sight.user, is_untouched))
    {
        player.daily =
            player.daily.zip(message).map(|(play, revealed)| DailyPlay { revealed, ..play });
    }
}

/// Draws a new hand if the day is new, and returns the recap of the old one if it was played.
fn turn_over(scores: &mut Scoreboard, today: Date, rng: &mut StdRng) -> Option<DailyNews> {
    if current(scores, today).is_some() {
        return None;
    }
    let old = scores.daily().cloned();
    let level = if rng.random_bool(MEDIUM_SHARE) { Level::Medium } else { Level::Hard };
    let order = Order {
        options: Options { level: Some(level), ..Options::default() },
        recent: Vec::from_iter(old.as_ref().map(|old| HandKey::of(old.puzzle.hand))),
        ..Order::default()
    };
    let puzzle = Arc::new(dealer::deal(&order, rng).ok()?.puzzle);
    let was_played = |old: &&DailyHand| {
        scores.players().any(|(_, player)| player.daily.is_some_and(|play| play.day == old.day))
    };
    let recap = old.as_ref().filter(was_played);
    let recap = recap.map(|old| DailyNews::Recap(summary(scores, old), old.puzzle.clone()));
    let streak = old.map(|old| old.streak).unwrap_or_default();
    scores.set_daily(DailyHand { day: today, puzzle, streak });
    recap
}

fn summary(scores: &Scoreboard, daily: &DailyHand) -> DailySummary {
    let mut page = scores.leaderboard(Board::Daily, 1, None, daily.day);
    page.rows.truncate(LEADERS);
    let streak = daily.streak.current(daily.day);
    DailySummary { day: daily.day, solvers: page.players, leaders: page.rows, streak }
}

/// One request of one player about today's hand.
struct Visit<'a> {
    asker: &'a Asker,
    daily: DailyHand,
    scores: &'a mut Scoreboard,
    now: Timestamp,
}

impl Visit<'_> {
    fn carry_out(&mut self, command: DailyCommand) -> Speeches {
        let DailyHand { day, puzzle, .. } = self.daily.clone();
        let news = match (command, self.play()) {
            _ if !self.asker.is_private() => {
                DailyNews::Invitation(summary(self.scores, &self.daily))
            }
            (DailyCommand::OpenForm(other) | DailyCommand::Answer(Some(other), _), _)
                if other != day =>
            {
                DailyNews::NotOpen
            }
            (_, Some(play)) if play.millis.is_some() => self.solved(play, true),
            (DailyCommand::Show, Some(play)) => {
                let running_millis = self.asker.origin.id.millis_since(play.revealed);
                DailyNews::Cards { day, puzzle, running_millis, first_sight: None }
            }
            (DailyCommand::Show, None) => {
                // The clock is saved now, or a crash just after the post would give a free look.
                let asked = self.asker.origin.id;
                self.keep(DailyPlay { day, revealed: asked, wrong: 0, millis: None });
                let first_sight = Some(FirstSight { user: self.asker.who.id, asked });
                DailyNews::Cards { day, puzzle, running_millis: 0, first_sight }
            }
            (DailyCommand::OpenForm(_) | DailyCommand::Answer(..), None) => DailyNews::NotOpen,
            (DailyCommand::OpenForm(_), Some(_)) => DailyNews::Form(day, puzzle),
            (DailyCommand::Answer(_, text), Some(play)) => {
                return self.answer(play, self.judge(&text, Intent::Addressed));
            }
        };
        vec![Manner::Whisper.of(news)]
    }

    fn play(&self) -> Option<DailyPlay> {
        self.scores.player(self.asker.who.id)?.daily.filter(|play| play.day == self.daily.day)
    }

    fn keep(&mut self, play: DailyPlay) {
        self.scores.player_mut(&self.asker.who, self.now).daily = Some(play);
    }

    fn judge(&self, text: &str, intent: Intent) -> Option<Attempt> {
        let puzzle = &self.daily.puzzle;
        Attempt::judge(text, intent, (&puzzle.hand, puzzle.target), false)
    }

    fn answer(&mut self, play: DailyPlay, attempt: Option<Attempt>) -> Speeches {
        let notice = match attempt {
            Some(Attempt::Right(_)) => return self.solve(play),
            Some(Attempt::Wrong(verdict)) => {
                self.keep(DailyPlay { wrong: play.wrong.saturating_add(1), ..play });
                Notice::Wrong { who: self.asker.who.clone(), verdict }
            }
            Some(Attempt::NoSolution) | None => Notice::NotAnAnswer,
        };
        vec![Manner::Whisper.of(notice)]
    }

    fn solve(&mut self, mut play: DailyPlay) -> Speeches {
        play.millis = Some(self.asker.origin.id.millis_since(play.revealed));
        self.keep(play);
        self.scores.player_mut(&self.asker.who, self.now).daily_streak.extend(play.day);
        self.daily.streak.extend(play.day);
        self.scores.set_daily(self.daily.clone());
        let mut speeches = vec![Manner::Whisper.of(self.solved(play, true))];
        if self.asker.place.scope.is_public() {
            speeches.push(Manner::Broadcast.of(self.solved(play, false)));
        }
        speeches
    }

    fn solved(&self, play: DailyPlay, private: bool) -> DailyNews {
        let who = self.asker.who.clone();
        let rank = self.scores.rank(Board::Daily, who.id, play.day).unwrap_or(1);
        let streak = self.scores.player(who.id).map_or(0, |p| p.daily_streak.current(play.day));
        DailyNews::Solved { who, play, rank, streak, private }
    }
}
