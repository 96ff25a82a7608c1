//! Keeps two processes off the same shards in PostgreSQL, with a row that its holder renews.
//!
//! No clocks are compared. A newcomer takes a lease over once it has watched it stand still for
//! [`WATCH`] on a database that answers, and its holder stops playing before that.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use sqlx::{AssertSqlSafe, Row, query_as};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::connection::Connection;
use super::{Location, Shards, StoreError};

const RENEWAL_INTERVAL: Duration = Duration::from_secs(1);
const RENEWAL_TIMEOUT: Duration = Duration::from_secs(4);
/// How long a renewal lets its holder play.
const TERM: Duration = Duration::from_secs(10);
/// This is longer than [`TERM`], so that the holder's last posts are out before a newcomer plays.
const WATCH: Duration = Duration::from_secs(15);
const LOOK_INTERVAL: Duration = Duration::from_millis(250);
/// A lease counts as wanted for this many renewals after a newcomer has looked at it.
const WANTED_FOR: i64 = 10;

/// Lets one process at a time migrate or claim. To releases of formats 1 and 2, which locked the
/// keys from `0x2424_0001`, this lock means that their shards are taken.
pub(super) const TAKE_TURN: &str = "SELECT pg_advisory_xact_lock(x'24240000'::int, 0)::text";

/// Gives a row if a release of format 1 or 2 may be running on a database that is not migrated yet.
/// After a restart of PostgreSQL, such a release needs a moment to take its locks again.
pub(super) const FIND_OLDER_RELEASE: &str = "
    SELECT 1 WHERE to_regclass('players') IS NOT NULL AND to_regclass('leases') IS NULL
    AND (pg_postmaster_start_time() > now() - interval '5 seconds' OR EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
        WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
          AND classid::bigint BETWEEN x'24240001'::int AND x'2424ffff'::int))";

#[derive(Debug)]
pub(super) struct Lease {
    holder: i64,
    /// Until this time no other process can have the shards.
    pub safe_until: watch::Receiver<Instant>,
    renewer: JoinHandle<()>,
    _sign_of_life: Option<File>,
}

impl Lease {
    /// Takes the shards if they are free, or if their holders are dead or silent.
    pub async fn take(
        db: &mut Connection,
        location: &Location,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        wait_for_holders(db, shards).await?;
        let (holder, taken) = (rand::random_range(0..i64::MAX), Instant::now());
        // Without the file, a restart after a kill only takes longer.
        let file = File::create_new(sign_of_life(holder)).ok();
        if file.as_ref().is_some_and(|file| file.try_lock().is_err()) {
            fs::remove_file(sign_of_life(holder))?;
        }
        db.run(&format!(
            "DELETE FROM leases WHERE {};
             INSERT INTO leases (holder, first_shard, last_shard, total_shards)
             VALUES ({holder}, {}); COMMIT",
            shards.overlap_condition(),
            shards.columns(),
        ))
        .await?;
        let (sender, safe_until) = watch::channel(taken + TERM);
        let renewer = tokio::spawn(keep_renewing(location.clone(), holder, sender));
        Ok(Self { holder, safe_until, renewer, _sign_of_life: file })
    }

    /// The query that finds the lease if it is still held, and keeps it so until the transaction
    /// ends. Its lock holds up a takeover, and no renewal.
    pub fn fence(&self) -> String {
        format!("SELECT 1 FROM leases WHERE holder = {} FOR KEY SHARE;", self.holder)
    }

    pub async fn release(self, db: &mut Connection) {
        if db.run(&format!("DELETE FROM leases WHERE holder = {}", self.holder)).await.is_ok() {
            _ = fs::remove_file(sign_of_life(self.holder));
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.renewer.abort();
    }
}

/// The file that a holder keeps locked. If it is there and not locked, the holder ran on this
/// machine and is dead.
fn sign_of_life(holder: i64) -> PathBuf {
    std::env::temp_dir().join(format!("make24-{holder}.lease"))
}

fn is_dead(holder: i64) -> bool {
    File::open(sign_of_life(holder)).is_ok_and(|file| file.try_lock_shared().is_ok())
}

/// Returns inside a transaction in which the leases on these shards may be deleted. Fails as soon
/// as one is renewed.
async fn wait_for_holders(db: &mut Connection, shards: Shards) -> Result<(), StoreError> {
    let look = format!(
        "UPDATE leases SET wanted_at = renewals WHERE {}
         RETURNING holder, renewals, first_shard, total_shards",
        shards.overlap_condition()
    );
    // Only the pauses between looks count, since a look may have waited out an outage in a pooler.
    let (mut first_seen, mut watched) = (None, Duration::ZERO);
    loop {
        db.begin().await?;
        db.run(TAKE_TURN).await?;
        let leases: Vec<(i64, i64, i64, i64)> =
            query_as(AssertSqlSafe(&*look)).fetch_all(&mut *db).await?;
        let before = first_seen.get_or_insert_with(|| leases.clone());
        if let Some(&(.., first, total)) = leases.iter().find(|lease| !before.contains(lease)) {
            db.commit().await?;
            return Err(StoreError::InUse(if total == i64::from(shards.total()) {
                format!(" with shard {}", first.max((*shards.ids().start()).into()))
            } else {
                " with another number of shards".into()
            }));
        }
        if watched >= WATCH || leases.iter().all(|&(holder, ..)| is_dead(holder)) {
            for (holder, ..) in leases {
                _ = fs::remove_file(sign_of_life(holder));
            }
            return Ok(());
        }
        db.commit().await?;
        if watched == RENEWAL_TIMEOUT {
            info!("the last holder of these shards is silent; they are free after {WATCH:?}");
        }
        sleep(LOOK_INTERVAL).await;
        watched += LOOK_INTERVAL;
    }
}

/// Renews on a connection of its own, so that a save that stalls does not cost the lease.
async fn keep_renewing(location: Location, holder: i64, safe_until: watch::Sender<Instant>) {
    let (mut connection, mut is_wanted) = (None, false);
    let mut was_paused = false;
    loop {
        let is_paused = *safe_until.borrow() <= Instant::now();
        if is_paused && !was_paused {
            warn!("play waits for the database, since another make24 could take these shards");
        }
        was_paused = is_paused;
        sleep(RENEWAL_INTERVAL).await;
        let (began, is_reconnecting) = (Instant::now(), connection.is_none());
        match timeout(RENEWAL_TIMEOUT, renew(&mut connection, &location, holder)).await {
            Ok(Ok(wanted)) => is_wanted = wanted,
            Ok(Err(StoreError::Displaced)) => {
                safe_until.send_replace(began);
                return;
            }
            // A database that turns a new connection away is down, so nobody can be watching the
            // lease. That is only likely, and is not relied on if somebody was waiting for it.
            Ok(Err(error)) if is_reconnecting && !is_wanted && error.means_it_is_down() => {}
            // Silence may mean that only this process is cut off.
            Ok(Err(_)) | Err(_) => continue,
        }
        safe_until.send_replace(began + TERM);
    }
}

/// Returns whether another process is waiting for the shards.
async fn renew(
    kept: &mut Option<Connection>,
    location: &Location,
    holder: i64,
) -> Result<bool, StoreError> {
    let mut db = location.reuse_or_connect(kept).await?;
    let renewal = format!(
        "UPDATE leases SET renewals = renewals + 1 WHERE holder = {holder}
         RETURNING coalesce(renewals - wanted_at <= {WANTED_FOR}, false)"
    );
    let row = db.run(&renewal).await?.pop().ok_or(StoreError::Displaced)?;
    *kept = Some(db);
    Ok(row.try_get(0)?)
}
