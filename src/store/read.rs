//! The reads of the `Store`: settings and running games at a start, and erasures at any time.
//!
//! An erasure records that a player asked to be forgotten, so that every process can act on it.

use jiff::Timestamp;
use sqlx::{AnyConnection, query_as};

use super::damage::DamagedRows;
use super::dialect::Dialect;
use super::rows::{RawRow, SqlTable};
use super::{Shards, StoreError};
use crate::game::saved::ServerRow;
use crate::game::{POST_LIFETIME, Place, Saved, UserId};

pub(super) async fn saved(
    db: &mut AnyConnection,
    shards: Shards,
    now: Timestamp,
) -> Result<Saved, StoreError> {
    let erasures = erasures(db, Timestamp::UNIX_EPOCH).await?;
    let mut damaged = DamagedRows::default();
    let games = rows_of(db, SqlTable::Games, shards).await?;
    let sessions = damaged.decode_all(SqlTable::Games, games, |row| {
        Ok((Place::at(row.scope()?, row.id()?), row.decode()?))
    });
    let rows = rows_of(db, SqlTable::Servers, shards).await?;
    let mut servers =
        damaged.decode_all(SqlTable::Servers, rows, |row| Ok((row.scope()?, row.decode()?)));
    // The time of a row of format 2 is only in its column.
    let select = SqlTable::Posts.select(Dialect::of(db), "WHERE CAST(saved AS BIGINT) >= $1");
    let mut rows: Vec<RawRow> =
        query_as(select).bind((now - POST_LIFETIME).as_millisecond()).fetch_all(&mut *db).await?;
    rows.retain(|row| row.may_belong_to(shards));
    let posts = damaged
        .decode_all(SqlTable::Posts, rows, |row| Ok((row.scope()?, row.id()?, row.decode()?)));
    servers.extend(damaged.servers().into_iter().map(|scope| (scope, ServerRow::default())));
    damaged.set_aside(db).await?;
    Ok(Saved { servers, sessions, posts, erasures, last_alive: None })
}

async fn rows_of(
    db: &mut AnyConnection,
    table: SqlTable,
    shards: Shards,
) -> Result<Vec<RawRow>, StoreError> {
    let mut rows: Vec<RawRow> = query_as(table.select(Dialect::of(db), "")).fetch_all(db).await?;
    rows.retain(|row| row.may_belong_to(shards));
    Ok(rows)
}

/// The erasures that were recorded `since` this time.
pub(super) async fn erasures(
    db: &mut AnyConnection,
    since: Timestamp,
) -> Result<Vec<(UserId, Timestamp)>, StoreError> {
    let select = SqlTable::Erasures.select(Dialect::of(db), "WHERE recorded >= $1");
    let rows = query_as(select).bind(since.as_millisecond()).fetch_all(&mut *db).await?;
    let mut damaged = DamagedRows::default();
    let erasures = damaged.decode_all(SqlTable::Erasures, rows, RawRow::erasure);
    damaged.set_aside(db).await?;
    Ok(erasures)
}
