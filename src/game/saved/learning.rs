//! The part of a player's row that holds what they have learnt. A hand is one hexadecimal digit
//! for each card, from low to high.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::stored::{Stored, stored_as, stored_struct};
use crate::game::basics::HandKey;
use crate::game::scores::learning::{COLLECTION_BYTES, Collection, Learning, Training};

stored_struct!(#[derive(Default)] LearningRow for Learning {
    collection: Collection,
    times: Vec<(HandKey, u32)>,
    training: Training,
});
stored_struct!(#[derive(Default)] TrainingRow for Training { edge: Option<f64>, missed: Vec<HandKey> });
stored_as!((Collection => CollectionRow), |it| CollectionRow(it.0.clone()), |row| Self(row.0));

/// Two hexadecimal digits for each byte.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CollectionRow(Vec<u8>);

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
