//! The part of a player's row that holds what they have learnt. A hand is one hexadecimal digit
//! for each card, from low to high.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::game::basics::HandKey;
use crate::game::scores::learning::{COLLECTION_BYTES, Collection, Learning, Training};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LearningRow {
    collection: CollectionRow,
    times: Vec<(u32, u32)>,
    training: TrainingRow,
}

/// Two hexadecimal digits for each byte.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct CollectionRow(Vec<u8>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrainingRow {
    edge: Option<f64>,
    missed: Vec<u32>,
}

impl From<CollectionRow> for String {
    fn from(CollectionRow(bytes): CollectionRow) -> Self {
        bytes.iter().fold(Self::new(), |mut text, byte| {
            _ = write!(text, "{byte:02x}");
            text
        })
    }
}

impl TryFrom<String> for CollectionRow {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let byte = |start| u8::from_str_radix(text.get(start..start + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..text.len()).step_by(2).map(byte).collect();
        bytes.filter(|bytes| bytes.len() <= COLLECTION_BYTES).map(Self).ok_or("no collection")
    }
}

impl From<Training> for TrainingRow {
    fn from(Training { edge, missed }: Training) -> Self {
        Self { edge, missed: missed.into_iter().map(|hand| hand.0).collect() }
    }
}

impl From<TrainingRow> for Training {
    fn from(TrainingRow { edge, missed }: TrainingRow) -> Self {
        Self { edge, missed: missed.into_iter().map(HandKey).collect() }
    }
}

impl From<Learning> for LearningRow {
    fn from(Learning { collection, times, training }: Learning) -> Self {
        let times = times.into_iter().map(|(hand, millis)| (hand.0, millis)).collect();
        Self { collection: CollectionRow(collection.0), times, training: training.into() }
    }
}

impl From<LearningRow> for Learning {
    fn from(LearningRow { collection, times, training }: LearningRow) -> Self {
        let times = times.into_iter().map(|(hand, millis)| (HandKey(hand), millis)).collect();
        Self { collection: Collection(collection.0), times, training: training.into() }
    }
}
