//! Refuses a stored value that has the right shape, but that the game could not have written.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub(super) trait Check {
    fn is_possible(&self) -> bool;
}

/// For `#[serde(deserialize_with = "checked")]`.
pub(super) fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de> + Check>(
    deserializer: D,
) -> Result<T, D::Error> {
    let value = T::deserialize(deserializer)?;
    if value.is_possible() { Ok(value) } else { Err(D::Error::custom("an impossible value")) }
}
