//! The range of gateway shards, and thereby of servers, that one process is responsible for.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::game::Scope;

/// This is room for ten million servers, so a larger total is a typing error.
const MAX_SHARDS: u32 = 4096;

/// The shards that one process serves, written as `0-3/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

impl Shards {
    /// Every server, into however many shards the gateway splits them.
    pub const EVERYTHING: Self = Self::all(1);

    pub const fn all(total: u32) -> Self {
        let total = if total == 0 { 1 } else { total };
        Self { first: 0, last: total - 1, total }
    }

    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn total(self) -> u32 {
        self.total
    }

    /// The fraction of all shards that this process runs.
    pub fn share(self) -> f64 {
        f64::from(self.last - self.first + 1) / f64::from(self.total)
    }

    /// Whether other processes may be running the other shards.
    pub fn is_part(self) -> bool {
        self != Self::all(self.total)
    }

    /// The SQL for the values of `first_shard`, `last_shard` and `total_shards`.
    pub(super) fn columns(self) -> String {
        format!("{}, {}, {}", self.first, self.last, self.total)
    }

    /// The SQL condition that a row's shards may share a server with these. Shards of another total
    /// cut across them, whatever their numbers.
    pub(super) fn overlap_condition(self) -> String {
        let Self { first, last, total } = self;
        format!("(total_shards <> {total} OR (first_shard <= {last} AND last_shard >= {first}))")
    }

    pub(super) fn serve(self, scope: Scope) -> bool {
        self.ids().contains(&scope.shard(self.total))
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (range, total) = text.split_once('/')?;
            let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
            let [first, last, total] =
                [first, last, total].map(|part| part.trim().parse::<u32>().ok());
            Some(Self { first: first?, last: last?, total: total? })
        };
        read()
            .filter(|shards| {
                shards.first <= shards.last
                    && shards.last < shards.total
                    && shards.total <= MAX_SHARDS
            })
            .ok_or("write the shards as `0-3/8` or `2/8`; they are counted from 0, below the total")
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}
