//! Keeps a copy of the game's state in SQLite or PostgreSQL. One set of queries serves both.
//!
//! This file has the `Store`, which opens the database and writes to it. A `Reader` loads scores.

mod claim;
mod damage;
mod dialect;
mod location;
mod read;
mod reader;
mod rows;
mod shards;
#[cfg(test)]
mod tests;
pub mod transfer;
mod upkeep;
mod write;

use std::collections::HashMap;
use std::fs::File;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, Connection};

pub use self::damage::DamageReport;
pub use self::location::Location;
pub use self::reader::Reader;
pub use self::shards::Shards;
use crate::game::{Change, RETENTION, Saved, UserId};

static MIGRATOR: Migrator = sqlx::migrate!("src/store/migrations");

/// A connection that says nothing for this long is taken for dead.
const QUERY_TIMEOUT: Duration = Duration::from_secs(30);
/// Polls for erasures overlap by this much, to allow for clocks that differ and commits that are under
/// way. A stored time that is further ahead than this comes from a clock that was wrong.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(2);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another make24 is already running on this database{0}; stop it first")]
    InUse(String),
    #[error("the database is from a newer release of make24, and was left untouched; upgrade")]
    Newer,
    #[error("the database is damaged ({0}), and was left untouched; restore a backup")]
    Corrupt(String),
    #[error("there is no database yet; the bot makes one when it first runs")]
    Missing,
    #[error("the database did not answer in time")]
    Timeout,
    #[error("a damaged row changed while it was being set aside")]
    RowChanged,
    #[error("{0}")]
    File(#[from] std::io::Error),
    #[error("{0}")]
    Database(sqlx::Error),
}

impl StoreError {
    /// Whether waiting may help: the database is locked, down or still starting.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Timeout | Self::RowChanged | Self::Database(sqlx::Error::Io(_)) => true,
            Self::Database(error) => matches!(
                code_of(error).as_deref(),
                // SQLITE_BUSY; PostgreSQL stopping, crashed, starting or out of connections.
                Some("5" | "261" | "517" | "57P01" | "57P02" | "57P03" | "53300")
            ),
            Self::InUse(_) | Self::Newer | Self::Corrupt(_) | Self::Missing | Self::File(_) => {
                false
            }
        }
    }
}

fn code_of(error: &sqlx::Error) -> Option<String> {
    Some(error.as_database_error()?.code()?.into_owned())
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match code_of(&error).as_deref() {
            // SQLITE_CORRUPT and SQLITE_NOTADB
            Some("11" | "26") => Self::Corrupt(error.to_string()),
            _ => Self::Database(error),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        if let MigrateError::Execute(error) = error {
            error.into()
        } else if let MigrateError::VersionMissing(_) = error {
            Self::Newer
        } else {
            Self::Database(error.into())
        }
    }
}

/// The writing end of a database. Only one process holds it for any shard.
#[derive(Debug)]
pub struct Store {
    location: Location,
    shards: Shards,
    /// `None` after a failure, until the next use connects again.
    connection: Option<AnyConnection>,
    last_poll: Timestamp,
    /// The hour of the last `upkeep::tidy`. That runs in the first poll, so it delays no start.
    tidied_in: Option<i64>,
    /// SQLite's write-ahead log may still hold a copy of what was erased.
    log_holds_erased: bool,
    _lock: Option<File>,
}

/// An open store, with the state that the bot resumes from when it starts.
#[derive(Debug)]
pub struct Resumed {
    pub store: Store,
    pub saved: Saved,
}

impl Store {
    /// Claims the database for these shards, and creates or migrates it.
    ///
    /// # Errors
    ///
    /// If it is in use, damaged, from a newer release or out of reach.
    pub async fn open(location: Location, shards: Shards) -> Result<Self, StoreError> {
        let lock = claim::lock_file(&location)?;
        match location.inspect().await {
            Ok(()) | Err(StoreError::Missing) => {}
            Err(error) => return Err(error),
        }
        let mut store = Self {
            location,
            shards,
            connection: None,
            last_poll: Timestamp::now(),
            tidied_in: None,
            log_holds_erased: true,
            _lock: lock,
        };
        let mut connection = store.take_connection().await?;
        MIGRATOR.run(&mut connection).await?;
        store.connection = Some(connection);
        Ok(store)
    }

    pub fn reader(&self) -> Reader {
        Reader::new(self.location.clone())
    }

    /// Opens the database, and reads what these shards need to go on.
    pub(crate) async fn resume(
        location: Location,
        shards: Shards,
        now: Timestamp,
    ) -> Result<Resumed, StoreError> {
        let mut store = Self::open(location, shards).await?;
        let mut connection = store.take_connection().await?;
        let mut saved = read::saved(&mut connection, shards, now).await?;
        saved.erasures.retain(|&(_, asked)| asked >= now - RETENTION);
        store.connection = Some(connection);
        Ok(Resumed { store, saved })
    }

    /// Writes all of the changes or none.
    ///
    /// # Errors
    ///
    /// If the database did not confirm them. Saving them again is harmless.
    pub async fn save(&mut self, changes: &[Change], now: Timestamp) -> Result<(), StoreError> {
        self.save_and_tell(changes, now, || {}).await
    }

    /// Works like [`Self::save`], and also writes `results`. If the future is dropped before it has
    /// called `before_commit`, nothing is written.
    pub(crate) async fn save_and_tell(
        &mut self,
        changes: &[Change],
        now: Timestamp,
        before_commit: impl FnOnce(),
    ) -> Result<(), StoreError> {
        let mut connection = self.take_connection().await?;
        let mut transaction = with_timeout(async { Ok(connection.begin().await?) }).await?;
        // Erasures go ahead of the rest, so that they delete nothing that a player has done since.
        let (erasures, rest): (Vec<_>, Vec<_>) =
            changes.iter().partition(|change| matches!(change, Change::Erasure(..)));
        let mut erased: HashMap<UserId, Timestamp> = HashMap::new();
        for change in &erasures {
            if let Change::Erasure(user, asked) = change {
                erased.insert(*user, *asked);
            }
        }
        self.log_holds_erased |= !erased.is_empty();
        for change in erasures.into_iter().chain(rest) {
            with_timeout(write::change(&mut transaction, change, now)).await?;
            // SQLite may answer so fast that this task never waits, so it yields to the games here.
            tokio::task::coop::consume_budget().await;
        }
        if !erased.is_empty() {
            with_timeout(damage::erase(&mut transaction, &erased, now)).await?;
        }
        before_commit();
        with_timeout(async { Ok(transaction.commit().await?) }).await?;
        self.connection = Some(connection);
        Ok(())
    }

    /// Returns the erasures that any process has recorded lately. Once an hour it also tidies up.
    pub(crate) async fn poll_erasures(
        &mut self,
        now: Timestamp,
    ) -> Result<Vec<(UserId, Timestamp)>, StoreError> {
        let since = self.last_poll.min(now) - CLOCK_SLACK;
        let hour = now.as_second() / 3600;
        let mut connection = self.take_connection().await?;
        let clock_was_set_back = now < self.last_poll;
        if self.tidied_in != Some(hour) || clock_was_set_back {
            with_timeout(upkeep::tidy(&mut connection, now)).await?;
            self.tidied_in = Some(hour);
        }
        if self.log_holds_erased && matches!(self.location, Location::Sqlite(_)) {
            self.log_holds_erased = !with_timeout(write::empty_log(&mut connection)).await?;
        }
        let erasures = with_timeout(read::erasures(&mut connection, since)).await?;
        with_timeout(damage::update_metric(&mut connection)).await?;
        (self.connection, self.last_poll) = (Some(connection), now);
        Ok(erasures)
    }

    pub async fn close(self) {
        if let Some(connection) = self.connection {
            _ = connection.close().await;
        }
    }

    /// The caller puts the connection back only after success, so a broken one is never used twice.
    async fn take_connection(&mut self) -> Result<AnyConnection, StoreError> {
        if let Some(connection) = self.connection.take() {
            return Ok(connection);
        }
        let mut connection = self.location.connect_to_write().await?;
        if let Location::Postgres(_) = self.location {
            with_timeout(claim::lock_shards(&mut connection, self.shards)).await?;
        }
        Ok(connection)
    }
}

async fn with_timeout<T>(
    work: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    tokio::time::timeout(QUERY_TIMEOUT, work).await.unwrap_or(Err(StoreError::Timeout))
}
