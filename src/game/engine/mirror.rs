//! Which rows the database lacks. They are read at save time, so a retry is always current.

use std::collections::HashSet;

use crate::game::basics::{Place, Scope, UserId};
use crate::game::scores::{Ledger, ScoreKey, Scoreboard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Server(Scope),
    Scores(Scope, ScoreKey),
    Session(Place),
    Erasure(UserId),
}

#[derive(Debug, Default)]
pub struct Mirror {
    /// Without a database nothing is tracked.
    pub enabled: bool,
    unsaved: HashSet<Key>,
    saving: Vec<Key>,
    revision: u64,
}

impl Mirror {
    pub fn mark(&mut self, key: Key) {
        if self.enabled {
            self.unsaved.insert(key);
            self.revision += 1;
        }
    }

    pub fn mark_scores(&mut self, scope: Scope, ledger: &mut Ledger) {
        for key in ledger.board_mut().map(Scoreboard::take_changes).unwrap_or_default() {
            self.mark(Key::Scores(scope, key));
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn unsaved_rows(&self) -> usize {
        self.unsaved.len() + self.saving.len()
    }

    pub fn begin_save(&mut self) -> Vec<Key> {
        self.saving = std::mem::take(&mut self.unsaved).into_iter().collect();
        self.saving.clone()
    }

    pub fn end_save(&mut self, committed: bool) {
        let keys = std::mem::take(&mut self.saving);
        if !committed {
            self.unsaved.extend(keys);
        }
    }

    /// The scopes that may not leave memory yet.
    pub fn unsaved_scopes(&self) -> HashSet<Scope> {
        let scope = |key: &Key| match *key {
            Key::Server(scope) | Key::Scores(scope, _) => Some(scope),
            Key::Session(place) => Some(place.scope),
            Key::Erasure(_) => None,
        };
        self.unsaved.iter().chain(&self.saving).filter_map(scope).collect()
    }
}
