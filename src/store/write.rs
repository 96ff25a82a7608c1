//! The statements that write. Each sets a row to an absolute value, so repeating it is harmless.

use jiff::Timestamp;
use serde::Serialize;
use sqlx::{AssertSqlSafe, query, query_scalar};

use super::connection::Connection;
use super::location::WAIT_FOR_LOCKS;
use super::rows::SCOPED_TABLES;
use super::{CLOCK_SLACK, StoreError};
use crate::game::{Change, Scope, UserId};

pub(super) async fn change(
    db: &mut Connection,
    change: &Change,
    now: Timestamp,
) -> Result<(), StoreError> {
    let statement = match change {
        Change::Server(scope, Some(record)) => query(
            "INSERT INTO servers (scope, data) VALUES ($1, $2)
             ON CONFLICT (scope) DO UPDATE SET data = excluded.data",
        )
        .bind(scope.to_string())
        .bind(json(record)?),
        Change::Server(scope @ Scope::Dm(_), None) => {
            query("DELETE FROM servers WHERE scope = $1").bind(scope.to_string())
        }
        Change::Server(scope, None) => return delete_server(db, *scope).await,
        Change::Daily(scope, Some(daily)) => query(
            "INSERT INTO dailies (scope, data) VALUES ($1, $2)
             ON CONFLICT (scope) DO UPDATE SET data = excluded.data",
        )
        .bind(scope.to_string())
        .bind(json(daily)?),
        Change::Daily(scope, None) => {
            query("DELETE FROM dailies WHERE scope = $1").bind(scope.to_string())
        }
        // A process that has not yet heard of an erasure must not write the player back.
        Change::Player(scope, user, Some(player)) => query(
            "INSERT INTO players (scope, user_id, since, data) SELECT $1, $2, $3, $4
             WHERE NOT EXISTS (SELECT 1 FROM erasures WHERE user_id = $2 AND asked >= $3)
             ON CONFLICT (scope, user_id)
             DO UPDATE SET since = excluded.since, data = excluded.data",
        )
        .bind(scope.to_string())
        .bind(user.to_string())
        .bind(player.since.as_millisecond())
        .bind(json(player)?),
        Change::Player(scope, user, None) => {
            query("DELETE FROM players WHERE scope = $1 AND user_id = $2")
                .bind(scope.to_string())
                .bind(user.to_string())
        }
        Change::Session(place, Some(session)) => query(
            "INSERT INTO games (scope, channel_id, data) VALUES ($1, $2, $3)
             ON CONFLICT (scope, channel_id) DO UPDATE SET data = excluded.data",
        )
        .bind(place.scope.to_string())
        .bind(place.table_key().to_string())
        .bind(json(session)?),
        Change::Session(place, None) => {
            query("DELETE FROM games WHERE scope = $1 AND channel_id = $2")
                .bind(place.scope.to_string())
                .bind(place.table_key().to_string())
        }
        Change::Post(scope, id, Some(post)) => query(
            "INSERT INTO results (scope, id, saved, data) VALUES ($1, $2, $3, $4)
  ON CONFLICT (scope, id) DO NOTHING",
        )
        .bind(scope.to_string())
        .bind(id.to_string())
        .bind(now.as_millisecond())
        .bind(json(post)?),
        Change::Post(scope, id, None) => query("DELETE FROM results WHERE scope = $1 AND id = $2")
            .bind(scope.to_string())
            .bind(id.to_string()),
        Change::Erasure(user, asked) => return erase(db, *user, *asked, now).await,
    };
    statement.execute(db).await?;
    Ok(())
}

pub(super) async fn delete_server(db: &mut Connection, scope: Scope) -> Result<(), StoreError> {
    for table in SCOPED_TABLES {
        let statement = AssertSqlSafe(format!("DELETE FROM {table} WHERE scope = $1"));
        query(statement).bind(scope.to_string()).execute(&mut *db).await?;
    }
    Ok(())
}

async fn erase(
    db: &mut Connection,
    user: UserId,
    asked: Timestamp,
    now: Timestamp,
) -> Result<(), StoreError> {
    query(
        "INSERT INTO erasures (user_id, asked, recorded) VALUES ($1, $2, $3)
         ON CONFLICT (user_id) DO UPDATE SET asked = excluded.asked, recorded = excluded.recorded
         WHERE excluded.asked > erasures.asked",
    )
    .bind(user.to_string())
    .bind(asked.as_millisecond())
    .bind(now.as_millisecond())
    .execute(&mut *db)
    .await?;
    // In SQLite a damaged `since` may be text, which the cast makes the earliest time. One in
    // the future does not show that the record is newer than the erasure.
    query("DELETE FROM players WHERE user_id = $1 AND CAST(since AS BIGINT) NOT BETWEEN $2 AND $3")
        .bind(user.to_string())
        .bind(asked.as_millisecond() + 1)
        .bind((now + CLOCK_SLACK).as_millisecond())
        .execute(&mut *db)
        .await?;
    for statement in
        ["DELETE FROM dailies WHERE scope = $1", "DELETE FROM servers WHERE scope = $1"]
    {
        query(statement).bind(Scope::Dm(user).to_string()).execute(&mut *db).await?;
    }
    Ok(())
}

/// Each can find its rows through an index, without reading every player.
pub(super) const ENFORCE_ERASURES: [&str; 3] = [
    "DELETE FROM players WHERE user_id IN (SELECT user_id FROM erasures)
       AND CAST(since AS BIGINT) NOT BETWEEN
           (SELECT asked + 1 FROM erasures WHERE erasures.user_id = players.user_id) AND $1",
    "DELETE FROM dailies WHERE scope IN (SELECT 'dm:' || user_id FROM erasures)
       AND NOT EXISTS (SELECT 1 FROM players WHERE players.scope = dailies.scope)",
    "DELETE FROM servers WHERE scope IN (SELECT 'dm:' || user_id FROM erasures)
       AND NOT EXISTS (SELECT 1 FROM players WHERE players.scope = servers.scope)",
];

/// Removes what slipped in behind an erasure: in the same instant, or from an old export.
pub(super) async fn enforce_erasures(
    db: &mut Connection,
    now: Timestamp,
) -> Result<(), StoreError> {
    let [players, dailies, servers] = ENFORCE_ERASURES;
    query(players).bind((now + CLOCK_SLACK).as_millisecond()).execute(&mut *db).await?;
    query(dailies).execute(&mut *db).await?;
    query(servers).execute(db).await?;
    Ok(())
}

/// Empties SQLite's write-ahead log. False if a reader is in the way: saves must not wait for it.
pub(super) async fn empty_log(db: &mut Connection) -> Result<bool, StoreError> {
    query("PRAGMA busy_timeout = 0").execute(&mut *db).await?;
    let busy: i64 = query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await?;
    query(WAIT_FOR_LOCKS).execute(db).await?;
    Ok(busy == 0)
}

pub(super) fn json(value: &impl Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value)
        .map_err(|error| StoreError::Database(sqlx::Error::Encode(error.into())))
}
