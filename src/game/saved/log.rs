//! The stored log of a match, which becomes its report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::twins::stored_struct;
use crate::game::basics::{RoundId, UserId};
use crate::game::formats::log::{Effort, LoggedHand, MatchLog};
use crate::{Hand, Target};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchLogRow {
    id: RoundId,
    starter: Option<UserId>,
    names: BTreeMap<UserId, String>,
    hands: Vec<(Hand, Target, BTreeMap<UserId, EffortRow>)>,
}

stored_struct!(EffortRow for Effort {
    is_right: bool,
    millis: Option<u32>,
    tries: u32,
    hints: u8,
    answer: Option<String>,
});

fn convert<From: Into<To>, To>(efforts: BTreeMap<UserId, From>) -> BTreeMap<UserId, To> {
    efforts.into_iter().map(|(user, effort)| (user, effort.into())).collect()
}

impl From<&MatchLog> for MatchLogRow {
    fn from(log: &MatchLog) -> Self {
        let MatchLog { id, starter, names, hands } = log.clone();
        let row = |LoggedHand { hand, target, efforts }| (hand, target, convert(efforts));
        Self { id, starter, names, hands: hands.into_iter().map(row).collect() }
    }
}

impl From<MatchLogRow> for MatchLog {
    fn from(MatchLogRow { id, starter, names, hands }: MatchLogRow) -> Self {
        let logged =
            |(hand, target, efforts)| LoggedHand { hand, target, efforts: convert(efforts) };
        Self { id, starter, names, hands: hands.into_iter().map(logged).collect() }
    }
}
