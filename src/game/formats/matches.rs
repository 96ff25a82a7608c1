//! `match`: several hands in a row, with standings.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Format, FormatNews, Next, Progress};
use crate::game::basics::{Conflict, Person, Term, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, RoundResult};

pub const HANDS: RangeInclusive<u32> = 1..=25;
pub const USUAL_HANDS: u32 = 5;

#[derive(Clone, Debug)]
pub struct Match {
    pub hands: u32,
    pub progress: Progress,
    /// Points in this match, highest first.
    pub standings: Vec<(Person, u32)>,
}

#[derive(Clone, Debug)]
pub enum MatchNews {
    Podium(Match, Ruleset),
}

pub(super) fn conflict(rules: &Ruleset) -> Option<Conflict> {
    rules.options.hand.map(|_| Conflict(Term::Word("match"), Term::OwnHand))
}

impl Match {
    pub fn new(hands: u32) -> Self {
        Self { hands, progress: Progress::default(), standings: Vec::new() }
    }

    fn add(&mut self, earned: &[(Person, u32)]) {
        let mut places: HashMap<UserId, usize> =
            self.standings.iter().enumerate().map(|(place, (who, _))| (who.id, place)).collect();
        for (who, points) in earned {
            let place = *places.entry(who.id).or_insert(self.standings.len());
            match self.standings.get_mut(place) {
                Some(line) => *line = (who.clone(), line.1.saturating_add(*points)),
                None => self.standings.push((who.clone(), *points)),
            }
        }
        self.standings.sort_by_key(|&(_, points)| Reverse(points));
    }
}

impl Format for Match {
    fn next(&mut self, last: &RoundResult) -> Next {
        self.add(&last.points);
        self.progress.count(last);
        let is_over = self.progress.played >= self.hands || self.progress.is_deserted();
        if is_over { Next::Done } else { Next::Deal }
    }

    fn conclude(&self, rules: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatNews> {
        Some(MatchNews::Podium(self.clone(), rules).into())
    }

    fn hands_played(&self) -> u32 {
        self.progress.played
    }

    fn players(&self) -> Vec<UserId> {
        self.standings.iter().map(|(who, _)| who.id).collect()
    }

    fn forget(&mut self, user: UserId) {
        self.standings.retain(|(who, _)| who.id != user);
    }
}
