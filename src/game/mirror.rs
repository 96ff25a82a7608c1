//! Which rows the database lacks. They are read at save time, so a retry is always current.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{Daily, Game, Place, Player, Scope, ServerRecord, Session, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Server(Scope),
    Daily(Scope),
    Player(Scope, UserId),
    Session(Place),
    Erasure(UserId),
}

/// The present value of a row. `None` deletes it.
#[derive(Clone, Debug)]
pub enum Change {
    /// Deleting a server deletes all that belongs to it.
    Server(Scope, Option<Box<ServerRecord>>),
    Daily(Scope, Option<Daily>),
    Player(Scope, UserId, Option<Box<Player>>),
    Session(Place, Option<Box<Session>>),
    Erasure(UserId, Timestamp),
}

/// What is loaded at the start. Scores come later, when a server needs them.
#[derive(Debug, Default)]
pub struct Saved {
    pub servers: Vec<(Scope, ServerRecord)>,
    pub sessions: Vec<(Place, Session)>,
    pub erasures: Vec<(UserId, Timestamp)>,
}

#[derive(Debug, Default)]
pub(super) struct Mirror {
    /// Without a database nothing is tracked.
    pub enabled: bool,
    unsaved: HashSet<Key>,
    saving: Vec<Key>,
    marks: u64,
}

impl Mirror {
    pub fn mark(&mut self, key: Key) {
        if self.enabled {
            self.unsaved.insert(key);
            self.marks += 1;
        }
    }

    /// The scopes that may not leave memory yet.
    pub fn unsaved_scopes(&self) -> HashSet<Scope> {
        let scope = |key: &Key| match *key {
            Key::Server(scope) | Key::Daily(scope) | Key::Player(scope, _) => Some(scope),
            Key::Session(place) => Some(place.scope),
            Key::Erasure(_) => None,
        };
        self.unsaved.iter().chain(&self.saving).filter_map(scope).collect()
    }
}

impl Game {
    /// Grows with every change. A save covers all revisions up to the one at which it began.
    pub fn revision(&self) -> u64 {
        self.mirror.marks
    }

    /// How many rows the database lacks.
    pub fn unsaved_rows(&self) -> usize {
        self.mirror.unsaved.len() + self.mirror.saving.len()
    }

    /// Whether results wait for scores that could not be loaded.
    pub fn has_pending_results(&self) -> bool {
        self.servers.values().any(|server| server.ledger.has_pending())
    }

    /// Everything unsaved, to be written in one transaction and followed by [`Self::end_save`].
    pub fn begin_save(&mut self) -> Vec<Change> {
        self.mirror.saving = std::mem::take(&mut self.mirror.unsaved).into_iter().collect();
        self.mirror.saving.iter().filter_map(|&key| self.read_row(key)).collect()
    }

    pub fn end_save(&mut self, committed: bool) {
        let keys = std::mem::take(&mut self.mirror.saving);
        if !committed {
            self.mirror.unsaved.extend(keys);
        }
    }

    fn read_row(&self, key: Key) -> Option<Change> {
        let server = |scope| self.servers.get(&scope);
        let board = |scope| server(scope)?.ledger.board();
        Some(match key {
            Key::Server(scope) => {
                Change::Server(scope, server(scope).map(|s| Box::new(s.record.clone())))
            }
            Key::Daily(scope) => Change::Daily(scope, board(scope)?.daily.clone()),
            Key::Player(scope, user) => {
                Change::Player(scope, user, board(scope)?.player(user).cloned().map(Box::new))
            }
            Key::Session(place) => {
                let session = self.table(place).and_then(|table| table.session.clone());
                Change::Session(place, session.map(Box::new))
            }
            Key::Erasure(user) => Change::Erasure(user, *self.erased.get(&user)?),
        })
    }
}
