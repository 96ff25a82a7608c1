//! Discord may deliver an event twice. This remembers the ids of the latest ones.

use std::collections::HashSet;

use crate::game::basics::Snowflake;

/// Ids are forgotten this many at a time. A hash set holds this many without growing past 32,768.
const GENERATION: usize = 28_000;

#[derive(Debug, Default)]
pub struct Dedup {
    newer: HashSet<Snowflake>,
    older: HashSet<Snowflake>,
}

impl Dedup {
    pub fn is_first_sight(&mut self, id: Snowflake) -> bool {
        if self.newer.len() >= GENERATION {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        !self.older.contains(&id) && self.newer.insert(id)
    }
}
