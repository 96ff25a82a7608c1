//! Brings a database to this release's format.

use sqlx::migrate::Migrator;
use sqlx::{Connection as _, query_scalar, raw_sql};

use super::connection::Connection;
use super::dialect::Dialect;
use super::{StoreError, lease};

pub(super) fn migrator() -> Migrator {
    let mut migrator = sqlx::migrate!("src/store/migrations");
    // Its lock belongs to a session, which a pooler would hand on with the lock still held.
    migrator.set_locking(false);
    migrator
}

/// Fails if there is no database yet, or if it has a migration that this release does not know.
pub(super) async fn check_format(db: &mut Connection) -> Result<(), StoreError> {
    if !Dialect::of(db).has_table(db, "_sqlx_migrations").await? {
        return Err(StoreError::Missing);
    }
    let versions = query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(db).await?;
    let is_known = |version| migrator().version_exists(version);
    if versions.into_iter().all(is_known) { Ok(()) } else { Err(StoreError::Newer) }
}

pub(super) async fn run(db: &mut Connection) -> Result<(), StoreError> {
    let db = match db {
        Connection::Sqlite(db) => return Ok(migrator().run(db).await?),
        Connection::Postgres(db) => db,
    };
    let mut transaction = db.begin_with(Dialect::Postgres.begin()).await?;
    raw_sql(lease::TAKE_TURN).execute(&mut *transaction).await?;
    if !raw_sql(lease::FIND_OLDER_RELEASE).fetch_all(&mut *transaction).await?.is_empty() {
        return Err(StoreError::InUse(" as an older release".into()));
    }
    migrator().run(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}
