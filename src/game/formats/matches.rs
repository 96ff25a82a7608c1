//! `match`: several hands in a row, with standings.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::RngExt;

use super::log::MatchLog;
use super::{Format, FormatEvent, Next, Pacing, Progress, Terms};
use crate::game::basics::{Conflict, Options, Person, RoundId, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Order, Round, RoundResult};
use crate::{Hand, Target};

pub const HANDS: RangeInclusive<u32> = 1..=25;
pub const USUAL_HANDS: u32 = 5;

#[derive(Clone, Debug)]
pub struct Match {
    pub hands: u32,
    pub progress: Progress,
    /// Points in this match, highest first.
    pub standings: Vec<(Person, u32)>,
    /// The starter's own hands. If there are none, the dealer picks them.
    pub list: Vec<(Hand, Target)>,
    /// What each player did. It is shared, since every deal and result holds a copy of the match.
    pub log: Arc<MatchLog>,
}

#[derive(Clone, Debug)]
pub enum MatchEvent {
    Podium(Box<Match>, Ruleset),
}

/// A starter who lists the hands cannot also tell the dealer how to pick them.
pub(super) fn list_conflict(list: &[(Hand, Target)], rules: &Ruleset) -> Option<Conflict> {
    let with_hand = |&(hand, _): &(Hand, Target)| Options { hand: Some(hand), ..rules.options };
    list.iter().map(with_hand).find_map(|options| options.conflict())
}

impl Match {
    pub fn new(hands: u32, starter: Option<&Person>, cx: &mut Context) -> Self {
        let log = Arc::new(MatchLog::new(RoundId(cx.rng.random()), starter.map(|who| who.id)));
        Self { hands, progress: Progress::default(), standings: Vec::new(), list: Vec::new(), log }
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
    fn terms(&self) -> Terms {
        let is_last_hand = self.progress.played.saturating_add(1) >= self.hands;
        Terms { pacing: Pacing::ByStarter, is_last_hand, ..Terms::default() }
    }

    fn on_draw(&mut self, order: &mut Order) {
        if let Some(&(hand, target)) = self.list.get(self.progress.played as usize) {
            (order.options.hand, order.options.target) = (Some(hand), target);
        }
    }

    fn on_hand_over(&mut self, round: &Round, last: &RoundResult, _: &mut Context) -> Next {
        Arc::make_mut(&mut self.log).add(round, last);
        self.add(&last.points);
        self.progress.count(last);
        let is_over = self.progress.played >= self.hands || self.progress.is_deserted();
        if is_over { Next::Done } else { Next::Deal }
    }

    fn on_end(&self, rules: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatEvent> {
        Some(MatchEvent::Podium(Box::new(self.clone()), rules).into())
    }

    fn hands_played(&self) -> u32 {
        self.progress.played
    }

    fn players(&self) -> Vec<UserId> {
        self.standings.iter().map(|(who, _)| who.id).chain(self.log.people()).collect()
    }

    fn forget(&mut self, user: UserId) {
        self.standings.retain(|(who, _)| who.id != user);
        Arc::make_mut(&mut self.log).forget(user);
    }
}
