//! Seasons, which are weeks and months, and the titles of those who won them.
//!
//! No timer ends a season. It is closed when the scores are first used after its end. Nobody has
//! scored in the next one by then, so its points are still complete, however long the scores lay in
//! the database.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Span;
use jiff::civil::Date;

use super::{Board, Period, Player, Scoreboard, Tally};
use crate::game::basics::UserId;

/// A player keeps this many titles, the latest ones.
pub const MOST_CROWNS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Season {
    Week,
    Month,
}

/// A title for the most points in one season. Those who tie share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crown {
    pub season: Season,
    pub start: Date,
    pub points: u64,
}

impl Season {
    pub const ALL: [Self; 2] = [Self::Week, Self::Month];

    pub fn period(self, today: Date) -> Period {
        match self {
            Self::Week => Period::week(today),
            Self::Month => Period::month(today),
        }
    }

    pub fn next_start(self, start: Date) -> Date {
        start.saturating_add(self.length())
    }

    pub fn previous_start(self, start: Date) -> Date {
        start.saturating_sub(self.length())
    }

    fn length(self) -> Span {
        match self {
            Self::Week => Span::new().weeks(1),
            Self::Month => Span::new().months(1),
        }
    }
}

impl Crown {
    fn end(self) -> Date {
        self.season.next_start(self.start)
    }
}

impl Player {
    /// Their points in the latest two seasons of this kind in which they scored, the latest first.
    fn tallies(&self, season: Season) -> [Tally; 2] {
        match season {
            Season::Week => [self.week, self.week_before],
            Season::Month => [self.month, self.month_before],
        }
    }

    /// Their points in the season that began on that day.
    pub fn points_in(&self, season: Season, start: Date) -> u64 {
        let tally = self.tallies(season).into_iter().find(|it| it.start == Some(start));
        tally.map_or(0, |tally| tally.count)
    }

    pub(super) fn add_points(&mut self, season: Season, start: Date, points: u32) {
        let count = self.points_in(season, start).saturating_add(points.into());
        let (latest, before) = match season {
            Season::Week => (&mut self.week, &mut self.week_before),
            Season::Month => (&mut self.month, &mut self.month_before),
        };
        if latest.start != Some(start) {
            *before = *latest;
        }
        *latest = Tally { start: Some(start), count };
    }
}

impl Scoreboard {
    /// The first day of the current season. If the one before has just ended, its winners get their
    /// titles.
    pub fn open_season(&mut self, season: Season, today: Date) -> Date {
        let period = season.period(today);
        if let Some(start) = self.open_seasons[season as usize].filter(|&it| period.began(it)) {
            return start;
        }
        let starts = self.players().filter_map(|(_, it)| it.tallies(season)[0].start);
        let last_played =
            starts.filter(|&start| start < period.start() || period.began(start)).max();
        if let Some(start) = last_played.filter(|&start| start < period.start()) {
            self.crown(season, start);
        }
        // A change of time zone may turn the date back, but a season that is closed stays so.
        let crowns = self.players().flat_map(|(_, player)| &player.crowns);
        let ends = crowns.filter(|crown| crown.season == season).map(|crown| crown.end());
        let ahead = ends.chain(last_played).filter(|&start| period.began(start)).max();
        *self.open_seasons[season as usize].insert(ahead.unwrap_or(period.start()))
    }

    /// Gives the title of that season to those with the most points. Repeating this is harmless,
    /// and corrects a title that a wrong clock gave too early.
    fn crown(&mut self, season: Season, start: Date) {
        let points_of = |player: &Player| player.points_in(season, start);
        let points = self.listed_players().map(|(_, player)| points_of(player)).max().unwrap_or(0);
        let is_this = |crown: &Crown| (crown.season, crown.start) == (season, start);
        let earned = |player: &Player| {
            (points > 0 && points_of(player) == points).then_some(Crown { season, start, points })
        };
        let is_wrong =
            |player: &Player| player.crowns.iter().copied().find(is_this) != earned(player);
        let to_correct =
            self.listed_players().filter(|(_, player)| is_wrong(player)).map(|(id, _)| id);
        for user in to_correct.collect::<Vec<_>>() {
            let Some(player) = self.amend(user, is_wrong) else { continue };
            player.crowns.retain(|crown| !is_this(crown));
            player.crowns.extend(earned(player));
            player.crowns.drain(..player.crowns.len().saturating_sub(MOST_CROWNS));
        }
    }

    /// The seasons that have a champion, and of which everyone's points are still known.
    pub(super) fn recent_titles(&self) -> BTreeSet<(Season, Date)> {
        // A player's points are kept for two seasons, so any earlier one may be incomplete.
        let complete_from = Season::ALL
            .map(|season| self.players().filter_map(|(_, it)| it.tallies(season)[1].start).max());
        (self.players().flat_map(|(_, player)| &player.crowns))
            .filter(|crown| Some(crown.start) >= complete_from[crown.season as usize])
            .map(|crown| (crown.season, crown.start))
            .collect()
    }

    /// Gives these titles anew, after a change in who may hold one.
    pub(super) fn crown_again(&mut self, titles: BTreeSet<(Season, Date)>) {
        for (season, start) in titles {
            self.crown(season, start);
        }
    }

    /// The titles of all closed seasons, the latest first.
    pub(super) fn crowns(&mut self, today: Date) -> Vec<(Crown, UserId)> {
        let open = Season::ALL.map(|season| self.open_season(season, today));
        let (rows, players) = self.ranked(Board::Champions, today);
        let holders = rows.iter().filter_map(|&(_, user)| Some((user, players.get(&user)?)));
        let mut crowns: Vec<(Crown, UserId)> = holders
            .flat_map(|(user, player)| player.crowns.iter().map(move |&crown| (crown, user)))
            .filter(|(crown, _)| crown.start < open[crown.season as usize])
            .collect();
        crowns.sort_by_cached_key(|&(crown, user)| (Reverse((crown.end(), crown.season)), user));
        crowns
    }

    /// Whoever won the latest week that anyone played in.
    pub fn reigning_champions(&mut self, today: Date) -> Vec<UserId> {
        let mut weeks = self.crowns(today);
        weeks.retain(|(crown, _)| crown.season == Season::Week);
        let latest = weeks.chunk_by(|one, other| one.0.start == other.0.start).next();
        latest.unwrap_or_default().iter().map(|&(_, user)| user).collect()
    }
}
