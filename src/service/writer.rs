//! The task that holds the database's writing end.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval};

use super::handle::{Handle, Report};
use super::persistence::StoreNews;
use crate::game::{Change, Input, Place, Saved};
use crate::mutex::lock;
use crate::store::{ResultChange, Store};

const ERASURE_POLL: Duration = Duration::from_secs(2);
/// Even freeing more rows than this is work for another thread.
const LARGE_SAVE: usize = 1000;
/// A database that has neither answered nor failed after this long counts as failing.
const STALL: Duration = Duration::from_secs(5);

/// What is written in one transaction.
pub(super) struct Batch {
    pub changes: Vec<Change>,
    pub results: Vec<ResultChange>,
}

/// The channels whose game has a row, or may have one: a commit can take effect unconfirmed.
#[derive(Clone)]
pub(super) struct StoredGames(Arc<Mutex<HashSet<Place>>>);

impl StoredGames {
    pub fn of(saved: &Saved) -> Self {
        Self(Arc::new(Mutex::new(saved.sessions.iter().map(|(place, _)| *place).collect())))
    }

    pub fn take(&self) -> HashSet<Place> {
        std::mem::take(&mut lock(&self.0))
    }

    fn before_commit(&self, changes: &[Change]) {
        let mut places = lock(&self.0);
        for change in changes {
            if let Change::Session(place, Some(_)) = change {
                places.insert(*place);
            }
        }
    }

    fn after_commit(&self, changes: &[Change]) {
        let mut places = lock(&self.0);
        for change in changes {
            if let Change::Session(place, None) = change {
                places.remove(place);
            }
        }
    }
}

pub(super) async fn run(
    mut store: Store,
    mut batches: mpsc::Receiver<Batch>,
    stored_games: StoredGames,
    service: Handle,
) {
    let mut poll = interval(ERASURE_POLL);
    poll.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let news = tokio::select! {
            batch = batches.recv() => match batch {
                Some(batch) => watched(save(&mut store, batch, &stored_games), &service).await,
                None => return store.close().await,
            },
            _ = poll.tick() => watched(poll_erasures(&mut store, &service), &service).await,
        };
        service.send(Report::Store(news));
    }
}

async fn save(store: &mut Store, batch: Batch, stored_games: &StoredGames) -> StoreNews {
    let Batch { changes, results } = batch;
    let before_commit = || stored_games.before_commit(&changes);
    let result = store.save_with_results(&changes, &results, Timestamp::now(), before_commit).await;
    if result.is_ok() {
        stored_games.after_commit(&changes);
    }
    if changes.len() > LARGE_SAVE {
        tokio::task::spawn_blocking(move || drop(changes));
    }
    StoreNews::Saved(result)
}

async fn poll_erasures(store: &mut Store, service: &Handle) -> StoreNews {
    StoreNews::Polled(store.poll_erasures(Timestamp::now()).await.map(|erasures| {
        for (user, asked) in erasures {
            service.report(Input::Erased(user, asked));
        }
    }))
}

/// Finishes the work, and tells the service meanwhile if it stalls.
async fn watched(work: impl Future<Output = StoreNews>, service: &Handle) -> StoreNews {
    let mut work = Box::pin(work);
    if let Ok(news) = tokio::time::timeout(STALL, &mut work).await {
        return news;
    }
    service.send(Report::Store(StoreNews::Stalled));
    work.await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_work_that_stalls_is_reported_and_it_is_still_finished() {
        let (service, mut mailbox) = crate::service::mailbox();
        for (takes, is_reported) in [(STALL / 2, false), (STALL * 2, true)] {
            let work = async {
                tokio::time::sleep(takes).await;
                StoreNews::Saved(Ok(()))
            };
            assert!(matches!(watched(work, &service).await, StoreNews::Saved(Ok(()))));
            let report = mailbox.reports.try_recv();
            assert_eq!(matches!(report, Ok(Report::Store(StoreNews::Stalled))), is_reported);
        }
    }
}
