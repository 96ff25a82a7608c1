//! Keeps the database in step with the game, and carries on when it is away.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, MissedTickBehavior, interval};
use tracing::{debug, info, warn};

use super::{Handle, Report};
use crate::game::{Change, Game, Input, Scope};
use crate::health::{self, Dependency};
use crate::store::{Reader, Store, StoreError};

const RETRY: Duration = Duration::from_secs(1);
const ERASURE_POLL: Duration = Duration::from_secs(2);
/// Requests wait for a load, so the game is told early when one is slow. It is still finished.
const SLOW_LOAD: Duration = Duration::from_secs(1);
/// Even freeing more rows than this is work for another thread.
const LARGE_SAVE: usize = 1000;
/// A database that has neither answered nor failed after this long counts as failing.
const STALL: Duration = Duration::from_secs(5);
/// Longer than PostgreSQL takes to free the locks of this process's own dead connection.
const LOCKED_OUT: Duration = Duration::from_mins(1);

#[derive(Debug)]
pub(super) enum StoreNews {
    Saved(Result<(), StoreError>),
    /// The poll for erasures doubles as a check that the database is there.
    Polled(Result<(), StoreError>),
    /// A save or a poll is taking too long. Its outcome is still to come.
    Stalled,
}

pub(super) struct Persistence {
    batches: mpsc::Sender<Vec<Change>>,
    writer: JoinHandle<()>,
    reader: Arc<Reader>,
    service: Handle,
    /// The revision that the save under way will cover.
    saving: Option<u64>,
    saved: u64,
    /// After a failure, when to try again.
    retry: Option<Instant>,
    lockout: Lockout,
}

/// Since when every attempt has found the shards taken.
#[derive(Default)]
struct Lockout(Option<Instant>);

impl Lockout {
    fn is_final(&mut self, latest: &Result<(), StoreError>) -> bool {
        let taken = matches!(latest, Err(StoreError::InUse(_)));
        self.0 = taken.then(|| self.0.unwrap_or_else(Instant::now));
        self.0.is_some_and(|since| since.elapsed() >= LOCKED_OUT)
    }
}

impl Persistence {
    pub fn start(store: Store, service: Handle) -> Self {
        let (batches, receiver) = mpsc::channel(1);
        Self {
            batches,
            reader: Arc::new(store.reader()),
            writer: tokio::spawn(write(store, receiver, service.clone())),
            service,
            saving: None,
            saved: 0,
            retry: None,
            lockout: Lockout::default(),
        }
    }

    pub fn is_healthy(&self) -> bool {
        self.retry.is_none()
    }

    pub fn saved_revision(&self) -> u64 {
        self.saved
    }

    /// One save is under way at a time, and takes all that changed during the one before.
    pub fn save_if_due(&mut self, game: &mut Game) {
        let due = self.retry.is_none_or(|retry| retry <= Instant::now());
        if due
            && self.saving.is_none()
            && game.unsaved_rows() > 0
            && let Ok(permit) = self.batches.try_reserve()
        {
            self.saving = Some(game.revision());
            permit.send(game.begin_save(super::clock::now()));
        }
    }

    /// Fails if another process has taken these shards, since two bots would answer each command.
    pub fn take(&mut self, news: StoreNews, game: &mut Game) -> anyhow::Result<()> {
        let result = match news {
            StoreNews::Saved(result) => {
                game.end_save(result.is_ok());
                self.saved = self.saving.take().filter(|_| result.is_ok()).unwrap_or(self.saved);
                result
            }
            // A database that is full or locked can still be read, so only a save clears it.
            StoreNews::Polled(Ok(())) if game.unsaved_rows() > 0 => return Ok(()),
            StoreNews::Polled(result) => result,
            StoreNews::Stalled => Err(StoreError::Timeout),
        };
        match (&result, self.is_healthy()) {
            (Err(error), true) => {
                warn!(%error, "the database is failing; play goes on, and is saved when it is back");
            }
            (Ok(()), false) => info!("the database is back, and has caught up"),
            _ => {}
        }
        health::set(Dependency::Database, result.is_ok());
        self.retry = result.is_err().then(|| Instant::now() + RETRY);
        anyhow::ensure!(
            !self.lockout.is_final(&result),
            "another make24 took these shards while the database was away, so this one ends"
        );
        Ok(())
    }

    pub fn load(&self, scope: Scope, first_try: bool) {
        let (reader, service) = (self.reader.clone(), self.service.clone());
        tokio::spawn(async move {
            let mut load = Box::pin(reader.scoreboard(scope));
            let result = match tokio::time::timeout(SLOW_LOAD, &mut load).await {
                Ok(result) => result,
                Err(_slow) => {
                    debug!(%scope, "the database is slow, so play goes on without these scores");
                    service.report(Input::Loaded(scope, None));
                    load.await
                }
            };
            if let Err(error) = &result
                && first_try
                && !error.is_passing()
            {
                warn!(%scope, %error, "cannot load these scores; they are left as they are");
            }
            service.send(Report::Errand(Input::Loaded(scope, result.ok().map(Box::new))));
        });
    }

    /// Lets go of the database, so that the next process can have it at once.
    pub async fn close(self) {
        drop(self.batches);
        _ = tokio::time::timeout(RETRY, self.writer).await;
    }
}

async fn write(mut store: Store, mut batches: mpsc::Receiver<Vec<Change>>, service: Handle) {
    let mut poll = interval(ERASURE_POLL);
    poll.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let news = tokio::select! {
            batch = batches.recv() => match batch {
                Some(changes) => watched(save(&mut store, changes), &service).await,
                None => return store.close().await,
            },
            _ = poll.tick() => watched(poll_erasures(&mut store, &service), &service).await,
        };
        service.send(Report::Store(news));
    }
}

async fn save(store: &mut Store, changes: Vec<Change>) -> StoreNews {
    let result = store.save(&changes, Timestamp::now()).await;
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

    #[tokio::test(start_paused = true)]
    async fn only_an_unbroken_minute_without_the_shards_is_final() {
        let (mut lockout, taken) = (Lockout::default(), Err(StoreError::InUse(String::new())));
        assert!(!lockout.is_final(&taken));
        tokio::time::advance(LOCKED_OUT).await;
        assert!(!lockout.is_final(&Err(StoreError::Timeout)));
        assert!(!lockout.is_final(&taken));
        tokio::time::advance(LOCKED_OUT).await;
        assert!(lockout.is_final(&taken));
    }
}
