//! `match`: several hands in a row, with standings.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::game::{Person, RoundResult};

pub const HANDS: RangeInclusive<u32> = 1..=25;
pub const USUAL_HANDS: u32 = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub hands: u32,
    pub progress: Progress,
    /// Points in this match, highest first.
    pub standings: Vec<(Person, u32)>,
}

impl Match {
    pub(in crate::game) fn new(hands: u32) -> Self {
        Self { hands, progress: Progress::default(), standings: Vec::new() }
    }

    /// Counts a finished hand, and says whether another follows.
    pub(in crate::game) fn count(&mut self, result: &RoundResult) -> bool {
        let wins = (result.winners.iter())
            .map(|winner| (&winner.who, winner.credit.as_ref().map_or(0, |credit| credit.points)));
        let finds = result.finds.iter().map(|find| (&find.who, find.points));
        for (who, points) in wins.chain(finds) {
            match self.standings.iter_mut().find(|(listed, _)| listed.id == who.id) {
                Some(row) => *row = (who.clone(), row.1 + points),
                None => self.standings.push((who.clone(), points)),
            }
        }
        self.standings.sort_by_key(|&(_, points)| Reverse(points));
        self.progress.count(result);
        self.progress.played < self.hands && !self.progress.is_deserted()
    }
}
