//! Discord's ids, which carry the time at which they were made.

use std::sync::Mutex;

use jiff::Timestamp;
use serde_json::Value;

const EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;
pub const TIME_SHIFT: u32 = 22;

/// A new id for the present moment, greater than every one before it.
pub fn next() -> u64 {
    static LAST: Mutex<u64> = Mutex::new(0);
    let elapsed = (Timestamp::now().as_millisecond() - EPOCH_MILLISECONDS).cast_unsigned();
    let mut last = LAST.lock().unwrap();
    *last = (elapsed << TIME_SHIFT).max(*last + 1);
    *last
}

pub fn timestamp(id: u64) -> String {
    let milliseconds = (id >> TIME_SHIFT).cast_signed() + EPOCH_MILLISECONDS;
    Timestamp::from_millisecond(milliseconds).unwrap().to_string()
}

/// Discord takes an id as a string or as a number.
pub fn from_json(id: &Value) -> Option<u64> {
    id.as_u64().or_else(|| id.as_str()?.parse().ok())
}
