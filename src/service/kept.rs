//! Keeps the words of each result in the database until it is posted, so that a restart loses none.
//! A row is written with the result's points, and deleted when the front end drops its
//! [`KeptResult`].

use std::collections::BTreeMap;
use std::sync::Arc;

use super::handle::{Handle, Report};
use super::limits::Counts;
use super::shed;
use crate::game::Scope;
use crate::store::{ResultChange, ResultId, ResultKey, ResultRow};

/// A result beyond this many is still posted, but would not outlast a restart.
const MOST_PER_SERVER: usize = 2048;

/// Goes along with a kept result's post. Drop it once that is posted, or never will be.
#[derive(Debug)]
pub struct KeptResult {
    key: ResultKey,
    service: Handle,
}

impl KeptResult {
    /// Lets Discord drop a repeat. It is the same after a restart, when nobody knows whether the
    /// post went out.
    pub fn nonce(&self) -> String {
        self.key.id.to_string()
    }
}

impl Drop for KeptResult {
    fn drop(&mut self) {
        self.service.send(Report::ResultDone(self.key));
    }
}

/// Tracks the rows of the results table that are still to be written or deleted.
pub(super) struct ResultKeeper {
    service: Handle,
    /// Ids rise, which keeps results in order. They start anywhere, so no two processes share one.
    last_id: u64,
    /// How many rows each server has, or may have.
    counts: Counts<Scope>,
    /// The changes for the next save. `None` deletes the row.
    unsaved: BTreeMap<ResultKey, Option<Arc<ResultRow>>>,
    saving: Vec<ResultChange>,
}

impl ResultKeeper {
    pub fn new(service: Handle) -> Self {
        Self {
            service,
            last_id: rand::random::<u64>() / 2,
            counts: Counts::default(),
            unsaved: BTreeMap::new(),
            saving: Vec::new(),
        }
    }

    /// The row goes into the next save, which also has the result's points.
    pub fn keep(&mut self, scope: Scope, row: ResultRow) -> Option<KeptResult> {
        if self.counts.of(&scope) >= MOST_PER_SERVER {
            shed("kept_result");
            return None;
        }
        self.last_id += 1;
        let key = ResultKey { scope, id: ResultId(self.last_id) };
        self.unsaved.insert(key, Some(Arc::new(row)));
        Some(self.track(key))
    }

    pub fn delete(&mut self, key: ResultKey) {
        self.unsaved.insert(key, None);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty() && self.saving.is_empty()
    }

    pub fn begin_save(&mut self) -> Vec<ResultChange> {
        self.saving = std::mem::take(&mut self.unsaved).into_iter().collect();
        self.saving.clone()
    }

    pub fn end_save(&mut self, committed: bool) {
        for (key, row) in std::mem::take(&mut self.saving) {
            if !committed {
                // The result may have been posted meanwhile, and then its deletion stands.
                self.unsaved.entry(key).or_insert(row);
            } else if row.is_none() {
                self.counts.decrement(key.scope);
            }
        }
    }

    /// Counts a row against its server's limit until it is deleted.
    pub fn track(&mut self, key: ResultKey) -> KeptResult {
        self.counts.increment(key.scope);
        KeptResult { key, service: self.service.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ChannelId;
    use crate::store::MessageRow;

    fn new_keeper() -> ResultKeeper {
        ResultKeeper::new(crate::service::mailbox().0)
    }

    fn keep(keeper: &mut ResultKeeper, server: u64) -> Option<ResultKey> {
        let row =
            ResultRow { channel: ChannelId(1), players: [].into(), message: MessageRow::default() };
        keeper.keep(Scope::Server(server), row).map(|kept| kept.key)
    }

    #[test]
    fn a_failed_save_is_repeated_without_what_was_posted_meanwhile() {
        let mut keeper = new_keeper();
        let [posted, queued] = [1, 1].map(|server| keep(&mut keeper, server).unwrap());
        keeper.begin_save();
        keeper.delete(posted);
        keeper.end_save(false);
        let again = keeper.begin_save().into_iter().map(|(key, row)| (key, row.is_some()));
        assert_eq!(again.collect::<Vec<_>>(), [(posted, false), (queued, true)]);
        assert!(!keeper.is_saved());
        keeper.end_save(true);
        assert!(keeper.is_saved());
    }

    #[test]
    fn a_server_fills_only_its_own_room_and_has_it_back_once_the_rows_are_gone() {
        let mut keeper = new_keeper();
        let keys: Vec<_> = (0..2 * MOST_PER_SERVER).filter_map(|_| keep(&mut keeper, 1)).collect();
        assert_eq!(keys.len(), MOST_PER_SERVER);
        for key in keys.into_iter().chain([keep(&mut keeper, 2).unwrap()]) {
            keeper.delete(key);
        }
        assert_eq!(keep(&mut keeper, 1), None);
        keeper.begin_save();
        keeper.end_save(true);
        assert_eq!(keeper.counts.total(), 0);
    }
}
