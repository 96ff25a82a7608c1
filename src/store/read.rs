//! The queries that read.

use std::collections::HashMap;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sqlx::{AnyConnection, query_as, query_scalar};
use tokio::sync::Mutex;

use super::{Location, Shards, StoreError, patiently};
use crate::game::{Place, Saved, Scope, Scoreboard, UserId};

/// Loads scores on a connection of its own, so that a long save delays no load.
#[derive(Debug)]
pub struct Reader {
    location: Location,
    connection: Mutex<Option<AnyConnection>>,
}

impl Reader {
    pub(super) fn new(location: Location) -> Self {
        Self { location, connection: Mutex::new(None) }
    }

    pub async fn scoreboard(&self, scope: Scope) -> Result<Scoreboard, StoreError> {
        let mut slot = self.connection.lock().await;
        // A kept connection may have died since it was last used, which says nothing of a new one.
        if let Some(mut kept) = slot.take()
            && let Ok(board) = patiently(scoreboard(&mut kept, scope)).await
        {
            *slot = Some(kept);
            return Ok(board);
        }
        let mut fresh = self.location.connect_to_read().await?;
        let board = patiently(scoreboard(&mut fresh, scope)).await?;
        *slot = Some(fresh);
        Ok(board)
    }
}

async fn scoreboard(db: &mut AnyConnection, scope: Scope) -> Result<Scoreboard, StoreError> {
    let rows: Vec<(String, String)> =
        query_as("SELECT user_id, data FROM players WHERE scope = $1")
            .bind(scope.to_string())
            .fetch_all(&mut *db)
            .await?;
    let daily: Option<String> = query_scalar("SELECT data FROM dailies WHERE scope = $1")
        .bind(scope.to_string())
        .fetch_optional(db)
        .await?;
    // Decoding a large server takes long enough to hold up every game on this thread.
    let decoded = tokio::task::spawn_blocking(move || {
        let mut players = HashMap::with_capacity(rows.len());
        for (user, data) in rows {
            players.insert(key(user)?, decode(&data, "players")?);
        }
        Ok(Scoreboard::new(players, daily.map(|data| decode(&data, "dailies")).transpose()?))
    });
    decoded.await.map_err(std::io::Error::from)?
}

pub(super) async fn saved(db: &mut AnyConnection, shards: Shards) -> Result<Saved, StoreError> {
    let mut saved =
        Saved { erasures: erasures(db, Timestamp::UNIX_EPOCH).await?, ..Saved::default() };
    let servers: Vec<(String, String)> =
        query_as("SELECT scope, data FROM servers").fetch_all(&mut *db).await?;
    for (scope, data) in servers {
        let scope = key(scope)?;
        if shards.serve(scope) {
            saved.servers.push((scope, decode(&data, "servers")?));
        }
    }
    let games: Vec<(String, String, String)> =
        query_as("SELECT scope, channel_id, data FROM games").fetch_all(db).await?;
    for (scope, channel, data) in games {
        let place = Place { scope: key(scope)?, channel: key(channel)? };
        if shards.serve(place.scope) {
            saved.sessions.push((place, decode(&data, "games")?));
        }
    }
    Ok(saved)
}

pub(super) async fn erasures(
    db: &mut AnyConnection,
    since: Timestamp,
) -> Result<Vec<(UserId, Timestamp)>, StoreError> {
    let rows: Vec<(String, i64)> =
        query_as("SELECT user_id, asked FROM erasures WHERE recorded >= $1")
            .bind(since.as_millisecond())
            .fetch_all(db)
            .await?;
    rows.into_iter().map(|(user, asked)| Ok((key(user)?, time(asked)?))).collect()
}

pub(super) fn key<T: TryFrom<String>>(text: String) -> Result<T, StoreError> {
    text.try_into().map_err(|_| StoreError::Corrupt("an id cannot be read".into()))
}

pub(super) fn time(millis: i64) -> Result<Timestamp, StoreError> {
    Timestamp::from_millisecond(millis).map_err(|error| StoreError::Corrupt(error.to_string()))
}

pub(super) fn decode<T: DeserializeOwned>(data: &str, table: &str) -> Result<T, StoreError> {
    serde_json::from_str(data)
        .map_err(|error| StoreError::Corrupt(format!("a row of `{table}`: {error}")))
}
