//! Which rows have changed in memory, and are not yet in the database.
//!
//! Only their keys are kept. The values are read when a save begins, so a retry is always current.

use std::collections::HashSet;

use crate::game::basics::{Place, PostId, Scope, UserId};
use crate::game::scores::ScoreKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowKey {
    Server(Scope),
    Scores(Scope, ScoreKey),
    Session(Place),
    Post(Place, PostId),
    Erasure(UserId),
}

#[derive(Debug, Default)]
pub struct UnsavedRows {
    /// Without a database nothing is tracked.
    pub has_database: bool,
    marked: HashSet<RowKey>,
    /// The rows of the save that is under way.
    saving: Vec<RowKey>,
    /// Counts every change, so that a post can wait for the save that covers its own.
    revision: u64,
}

impl UnsavedRows {
    pub fn mark(&mut self, key: RowKey) {
        if self.has_database {
            self.marked.insert(key);
            self.revision += 1;
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn len(&self) -> usize {
        self.marked.len() + self.saving.len()
    }

    pub fn begin_save(&mut self) -> Vec<RowKey> {
        self.saving = std::mem::take(&mut self.marked).into_iter().collect();
        self.saving.clone()
    }

    /// Returns the rows that are now saved.
    pub fn end_save(&mut self, committed: bool) -> Vec<RowKey> {
        let mut keys = std::mem::take(&mut self.saving);
        if !committed {
            self.marked.extend(keys.drain(..));
        }
        keys
    }

    /// The scopes that may not leave memory yet.
    pub fn scopes(&self) -> HashSet<Scope> {
        let scope = |key: &RowKey| match *key {
            RowKey::Server(scope) | RowKey::Scores(scope, _) => Some(scope),
            RowKey::Session(place) | RowKey::Post(place, _) => Some(place.scope),
            RowKey::Erasure(_) => None,
        };
        self.marked.iter().chain(&self.saving).filter_map(scope).collect()
    }
}
