//! One server's players, and how a result changes them.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::player::{RECENT_TIMES, monday_of};
use super::{Board, DailyHand, Player, Stats};
use crate::game::basics::{HandKey, Person, UserId};

/// Hands won alone score for this many a day.
pub const ALONE_CAP: u64 = 30;
const FIRST_RATING: f64 = 1000.0;
const RATING_STAKE: f64 = 32.0;
const NOTABLE_RUN: u32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    players: HashMap<UserId, Player>,
    daily: Option<DailyHand>,
    changes: Vec<ScoreKey>,
}

/// A part of a scoreboard that is saved by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScoreKey {
    Player(UserId),
    Daily,
}

/// A right answer, ready to be entered.
#[derive(Clone, Debug)]
pub struct Solve {
    pub who: Person,
    pub points: u32,
    /// The hand and the milliseconds it took, if they can be compared with others.
    pub time: Option<(HandKey, u32)>,
    pub standing: Standing,
    pub alone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    First,
    RunnerUp,
    /// Nobody raced for this hand, so no run of wins grows or ends.
    Unranked,
}

/// What a right answer brought.
#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub points: u32,
    /// The daily cap on hands won alone took the points away.
    pub capped: bool,
    /// This week's points and rank.
    pub week: Option<(u64, usize)>,
    pub personal_best: bool,
    pub hand_record: bool,
    pub run: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl Scoreboard {
    pub fn new(players: HashMap<UserId, Player>, daily: Option<DailyHand>) -> Self {
        Self { players, daily, ..Self::default() }
    }

    /// What has changed since this was last asked.
    pub fn take_changes(&mut self) -> Vec<ScoreKey> {
        std::mem::take(&mut self.changes)
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.daily.is_none()
    }

    pub fn daily(&self) -> Option<&DailyHand> {
        self.daily.as_ref()
    }

    pub fn player(&self, user: UserId) -> Option<&Player> {
        self.players.get(&user)
    }

    pub fn players(&self) -> impl Iterator<Item = (UserId, &Player)> {
        self.players.iter().map(|(&id, player)| (id, player))
    }

    pub fn player_mut(&mut self, who: &Person, now: Timestamp) -> &mut Player {
        self.changes.push(ScoreKey::Player(who.id));
        let player = self
            .players
            .entry(who.id)
            .or_insert_with(|| Player { since: now, ..Player::default() });
        player.name.clone_from(&who.name);
        player
    }

    /// Changes a player's record, if there is one and `needs_change` says so.
    pub fn amend(
        &mut self,
        user: UserId,
        needs_change: impl Fn(&Player) -> bool,
    ) -> Option<&mut Player> {
        let player = self.players.get_mut(&user).filter(|player| needs_change(player))?;
        self.changes.push(ScoreKey::Player(user));
        Some(player)
    }

    pub fn rename(&mut self, who: &Person) {
        if let Some(player) = self.amend(who.id, |player| player.name != who.name) {
            player.name.clone_from(&who.name);
        }
    }

    pub(super) fn end_run(&mut self, user: UserId) {
        if let Some(player) = self.amend(user, |player| player.run > 0) {
            player.run = 0;
        }
    }

    pub fn set_daily(&mut self, daily: DailyHand) {
        self.daily = Some(daily);
        self.changes.push(ScoreKey::Daily);
    }

    pub(super) fn credit(&mut self, solve: &Solve, today: Date, now: Timestamp) -> Credit {
        let mut credit = Credit::default();
        let player = self.player_mut(&solve.who, now);
        credit.capped = solve.alone && player.alone.get(today) >= ALONE_CAP;
        credit.points = if credit.capped { 0 } else { solve.points };
        player.alone.add(today, solve.alone.into());
        player.points = player.points.saturating_add(credit.points.into());
        player.week.add(monday_of(today), credit.points);
        player.month.add(today.first_of_month(), credit.points);
        player.solved = player.solved.saturating_add(1);
        match solve.standing {
            Standing::First => {
                player.run = player.run.saturating_add(1);
                player.best_run = player.best_run.max(player.run);
                credit.run = (player.run >= NOTABLE_RUN).then_some(player.run);
            }
            Standing::RunnerUp => player.run = 0,
            Standing::Unranked => {}
        }
        let week_points = player.week.get(monday_of(today));
        if let Some((hand, millis)) = solve.time {
            credit.personal_best = player.best_millis.is_some_and(|best| millis < best);
            player.best_millis = Some(player.best_millis.map_or(millis, |best| best.min(millis)));
            if player.recent_millis.len() >= RECENT_TIMES {
                player.recent_millis.pop_front();
            }
            player.recent_millis.push_back(millis);
            credit.hand_record = self.try_record(&solve.who, hand, millis, now);
        }
        credit.week = self.rank(Board::Week, solve.who.id, today).map(|rank| (week_points, rank));
        credit
    }

    /// Keeps the time if it is the server's best on this hand. True if it beat an earlier one.
    fn try_record(&mut self, who: &Person, hand: HandKey, millis: u32, now: Timestamp) -> bool {
        let standing =
            self.players().find_map(|(id, player)| Some((id, *player.records.get(&hand)?)));
        if standing.is_some_and(|(_, record)| record <= millis) {
            return false;
        }
        if let Some(holder) = standing.and_then(|(holder, _)| self.amend(holder, |_| true)) {
            holder.records.remove(&hand);
        }
        self.player_mut(who, now).records.insert(hand, millis);
        standing.is_some()
    }

    /// Rates a duel. Each earlier one of the same pair today halves the stake.
    pub(super) fn rate(
        &mut self,
        [winner, loser]: &[Person; 2],
        today: Date,
        now: Timestamp,
    ) -> [RatingChange; 2] {
        let mut earlier = 0;
        let before = [(winner, loser), (loser, winner)].map(|(who, rival)| {
            let player = self.player_mut(who, now);
            earlier = earlier.max(player.rivals.meet(rival.id, today));
            EloRating { rating: player.rating.unwrap_or(FIRST_RATING) }
        });
        let config = EloConfig { k: RATING_STAKE / 2_f64.powi(earlier.into()) };
        let (won, lost) = elo(&before[0], &before[1], &Outcomes::WIN, &config);
        let player = self.player_mut(winner, now);
        (player.rating, player.duels_won) = (Some(won.rating), player.duels_won.saturating_add(1));
        let player = self.player_mut(loser, now);
        (player.rating, player.duels_lost) =
            (Some(lost.rating), player.duels_lost.saturating_add(1));
        [(before[0], won), (before[1], lost)]
            .map(|(before, after)| RatingChange { before: before.rating, after: after.rating })
    }

    pub fn stats(&self, user: UserId, today: Date) -> Option<Stats> {
        Some(Stats::of(self.player(user)?, self.rank(Board::Week, user, today), today))
    }

    /// Removes one player's record or, with `None`, everyone's.
    pub fn clear_scores(&mut self, only: Option<UserId>) {
        let removed = self.players.extract_if(|&id, _| only.is_none_or(|user| user == id));
        self.changes.extend(removed.map(|(id, _)| ScoreKey::Player(id)));
        // Those who lost their record could otherwise solve a hand that they have already seen.
        if only.is_none() && self.daily.take().is_some() {
            self.changes.push(ScoreKey::Daily);
        }
    }

    /// Removes the record that a player had when they `asked` to be forgotten.
    pub fn erase(&mut self, user: UserId, asked: Timestamp) {
        if self.amend(user, |player| player.since <= asked).is_some() {
            self.players.remove(&user);
        }
    }
}
