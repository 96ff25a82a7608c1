//! Loads a server's scores when it needs them.

use sqlx::{AnyConnection, Connection, query_as};
use tokio::sync::Mutex;

use super::damage::Sieve;
use super::rows::{Dialect, RawRow, SqlTable};
use super::{Location, StoreError, patiently};
use crate::game::Scope;
use crate::game::saved::{DailyRow, PlayerRow};
use crate::game::scores::Scoreboard;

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

    /// The scope's players and daily, less any damaged rows, which are set aside first.
    pub async fn scoreboard(&self, scope: Scope) -> Result<Scoreboard, StoreError> {
        let players = self.fetch(SqlTable::Players, scope).await?;
        let dailies = self.fetch(SqlTable::Dailies, scope).await?;
        // Decoding a large server takes long enough to hold up every game on this thread.
        let decoded = tokio::task::spawn_blocking(move || {
            let mut sieve = Sieve::default();
            let players = sieve.sift(SqlTable::Players, players, |row| {
                Ok((row.id()?, row.decode::<PlayerRow>()?.into()))
            });
            let daily = sieve.sift(SqlTable::Dailies, dailies, RawRow::decode::<DailyRow>).pop();
            (Scoreboard::new(players.into_iter().collect(), daily.map(Into::into)), sieve)
        });
        let (board, sieve) = decoded.await.map_err(std::io::Error::from)?;
        self.set_aside(sieve).await?;
        Ok(board)
    }

    async fn fetch(&self, table: SqlTable, scope: Scope) -> Result<Vec<RawRow>, StoreError> {
        let mut slot = self.connection.lock().await;
        // A kept connection may have died since it was last used, which says nothing of a new one.
        if let Some(mut kept) = slot.take()
            && let Ok(rows) = patiently(select(&mut kept, table, scope)).await
        {
            *slot = Some(kept);
            return Ok(rows);
        }
        let mut fresh = self.location.connect_to_read().await?;
        let rows = patiently(select(&mut fresh, table, scope)).await?;
        *slot = Some(fresh);
        Ok(rows)
    }

    /// Damage is rare, so no connection is kept for this.
    async fn set_aside(&self, sieve: Sieve) -> Result<(), StoreError> {
        if !sieve.is_empty() {
            let mut db = self.location.connect_to_write().await?;
            sieve.set_aside(&mut db).await?;
            _ = db.close().await;
        }
        Ok(())
    }
}

async fn select(
    db: &mut AnyConnection,
    table: SqlTable,
    scope: Scope,
) -> Result<Vec<RawRow>, StoreError> {
    let select = table.select(Dialect::of(db), "WHERE scope = $1");
    Ok(query_as(select).bind(scope.to_string()).fetch_all(db).await?)
}
