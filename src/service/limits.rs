//! The rule by which a server is admitted to something that all servers share, and a counter for it.
//!
//! The inbox applies the rule to waiting inputs, and the Discord front end to open interactions.

use std::collections::HashMap;
use std::hash::Hash;

pub(super) const MOST_PER_SERVER: usize = 2048;
/// Every server may always have this many, so floods elsewhere cannot lock it out.
pub(super) const MOST_PER_SERVER_WHEN_CROWDED: usize = 16;

/// Whether a server that has `own` items may add one, when all servers together have `total`.
/// Once the total reaches `crowded`, the limit for each server drops, which bounds the memory.
pub fn has_room(own: usize, total: usize, crowded: usize) -> bool {
    own < if total < crowded { MOST_PER_SERVER } else { MOST_PER_SERVER_WHEN_CROWDED }
}

/// A count for each key. A key whose count is zero takes no memory.
#[derive(Debug)]
pub struct Counts<K> {
    by_key: HashMap<K, usize>,
    total: usize,
}

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self { by_key: HashMap::new(), total: 0 }
    }
}

impl<K: Eq + Hash> Counts<K> {
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn of(&self, key: &K) -> usize {
        self.by_key.get(key).copied().unwrap_or(0)
    }

    pub fn increment(&mut self, key: K) {
        *self.by_key.entry(key).or_default() += 1;
        self.total += 1;
    }

    pub fn decrement(&mut self, key: K) {
        let Some(count) = self.by_key.remove(&key) else { return };
        self.by_key.extend((count > 1).then_some((key, count - 1)));
        self.total -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floods_in_many_servers_leave_room_for_another() {
        let (mut counts, crowded) = (Counts::default(), 20_000);
        let mut fill = |server: u64| {
            while has_room(counts.of(&server), counts.total(), crowded) {
                counts.increment(server);
            }
            counts.of(&server)
        };
        assert_eq!(fill(0), MOST_PER_SERVER);
        (1..20).for_each(|server| _ = fill(server));
        assert_eq!(fill(20), MOST_PER_SERVER_WHEN_CROWDED);
    }

    #[test]
    fn a_count_stops_at_zero_and_then_takes_no_memory() {
        let mut counts = Counts::default();
        "aab".chars().for_each(|key| counts.increment(key));
        "abb".chars().for_each(|key| counts.decrement(key));
        assert_eq!((counts.total(), counts.by_key), (1, [('a', 1)].into()));
    }
}
