//! Keeps two processes off the same servers, with locks that die with their process.

use std::fs::{self, File, TryLockError};
use std::time::Duration;

use sqlx::AnyConnection;
use tokio::time::{Instant, sleep};

use super::{Location, Shards, StoreError};

/// The first key of an advisory lock is this plus the shard count; the second is the shard.
const LOCK_SPACE: i32 = 0x2424_0000;
/// PostgreSQL takes a moment to notice that a process has died, and a restart may be quicker.
const HANDOVER: Duration = Duration::from_secs(2);

/// Locks a file beside a SQLite database, making its folder if need be.
pub(super) fn lock_file(location: &Location) -> Result<Option<File>, StoreError> {
    let Location::Sqlite(path) = location else { return Ok(None) };
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Two names for one database must lead to one lock, and only a file that exists has a true name.
    if !path.exists() {
        File::options().create(true).append(true).open(path)?;
    }
    let mut name = fs::canonicalize(path)?.into_os_string();
    name.push(".lock");
    let file = File::options().create(true).append(true).open(name)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(String::new())),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Locks shards in PostgreSQL for as long as the connection lasts.
pub(super) async fn lock_shards(
    connection: &mut AnyConnection,
    shards: Shards,
) -> Result<(), StoreError> {
    // Without these, the locks of a host that lost power would stand for two hours.
    let keepalive = "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5;
                     SET tcp_keepalives_count = 3";
    sqlx::raw_sql(keepalive).execute(&mut *connection).await?;
    let give_up = Instant::now() + HANDOVER;
    loop {
        match try_lock_shards(connection, shards).await {
            Err(StoreError::InUse(_)) if Instant::now() < give_up => sleep(HANDOVER / 20).await,
            result => return result,
        }
    }
}

async fn try_lock_shards(connection: &mut AnyConnection, shards: Shards) -> Result<(), StoreError> {
    let key = LOCK_SPACE + shards.total().cast_signed();
    for shard in shards.ids() {
        let query = sqlx::query_scalar("SELECT pg_try_advisory_lock($1, $2)")
            .bind(key)
            .bind(shard.cast_signed());
        let locked: bool = query.fetch_one(&mut *connection).await?;
        if !locked {
            return Err(StoreError::InUse(format!(" with shard {shard}")));
        }
    }
    // Shards of another count cut across ours, whatever their numbers.
    let others: i64 = sqlx::query_scalar(
        "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
           AND classid::bigint / 65536 = $1 / 65536 AND classid::bigint <> $1",
    )
    .bind(i64::from(key))
    .fetch_one(connection)
    .await?;
    if others == 0 {
        Ok(())
    } else {
        Err(StoreError::InUse(" with another number of shards".into()))
    }
}
