//! The table of results that are saved, and not yet posted.
//!
//! It is no part of the game's mirror. Nobody repairs such a row or moves it to another database,
//! so a damaged one is passed over until it lapses, and an export has none.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};
use tracing::warn;

use super::dialect::Dialect;
use super::result_row::{ResultKey, ResultRow};
use super::rows::{RawRow, RowFlaw};
use super::{CLOCK_SLACK, Shards, StoreError, write};

/// After this long nobody waits for a result any more.
pub(super) const LIFETIME: SignedDuration = SignedDuration::from_hours(24);

/// A row to write or, with `None`, to delete.
pub type ResultChange = (ResultKey, Option<Arc<ResultRow>>);

pub(super) async fn change(
    db: &mut AnyConnection,
    (key, row): &ResultChange,
    now: Timestamp,
) -> Result<(), StoreError> {
    let on_that_row = |sql| query(sql).bind(key.scope.to_string()).bind(key.id.to_string());
    let statement = match row {
        Some(row) => on_that_row(
            "INSERT INTO results (scope, id, saved, data) VALUES ($1, $2, $3, $4)
             ON CONFLICT (scope, id) DO NOTHING",
        )
        .bind(now.as_millisecond())
        .bind(write::json(row)?),
        None => on_that_row("DELETE FROM results WHERE scope = $1 AND id = $2"),
    };
    statement.execute(db).await?;
    Ok(())
}

/// The results that these shards have still to post, the oldest first.
pub(super) async fn left_over(
    db: &mut AnyConnection,
    shards: Shards,
    now: Timestamp,
) -> Result<Vec<(ResultKey, ResultRow)>, StoreError> {
    let dialect = Dialect::of(db);
    let select = format!(
        "SELECT {}, {}, {}, {} FROM results WHERE CAST(saved AS BIGINT) >= $1 AND NOT {}
         ORDER BY saved, id",
        dialect.address(),
        dialect.key_bytes("scope"),
        dialect.key_bytes("id"),
        dialect.bytes("data"),
        names_an_erased_player(),
    );
    let oldest = (now - LIFETIME).as_millisecond();
    let mut rows: Vec<RawRow> = query_as(AssertSqlSafe(select)).bind(oldest).fetch_all(db).await?;
    rows.retain(|row| row.may_belong_to(shards));
    let readable = rows.iter().filter_map(|row| {
        decode(row).inspect_err(|flaw| warn!("a damaged result is not posted: {flaw}")).ok()
    });
    Ok(readable.collect())
}

fn decode(row: &RawRow) -> Result<(ResultKey, ResultRow), RowFlaw> {
    Ok((ResultKey { scope: row.scope()?, id: row.id()? }, row.decode()?))
}

/// Deletes the results that name a player who has asked to be forgotten.
pub(super) async fn erase(db: &mut AnyConnection) -> Result<(), StoreError> {
    let delete = format!("DELETE FROM results WHERE {}", names_an_erased_player());
    query(AssertSqlSafe(delete)).execute(db).await?;
    Ok(())
}

/// It searches the text, so that it finds damaged rows too. It takes in the moments after an
/// erasure, in which another process may end a game without having heard of it.
fn names_an_erased_player() -> String {
    format!(
        r#"EXISTS (SELECT 1 FROM erasures
           WHERE erasures.recorded >= CAST(results.saved AS BIGINT) - {}
             AND (results.data LIKE '%"' || erasures.user_id || '"%'
                  OR results.scope = 'dm:' || erasures.user_id))"#,
        CLOCK_SLACK.as_millis()
    )
}
