//! What is done to the database as time passes: dates are healed, and rows lapse.

use jiff::Timestamp;
use sqlx::{AnyConnection, query};

use super::{CLOCK_SLACK, StoreError, damage, read, results, write};
use crate::game::RETENTION;

/// Each sets to `$1` a time that is later than `$2`.
const HEAL: [&str; 4] = [
    "UPDATE erasures SET asked = $1 WHERE CAST(asked AS BIGINT) > $2",
    "UPDATE erasures SET recorded = $1 WHERE CAST(recorded AS BIGINT) > $2",
    "UPDATE results SET saved = $1 WHERE CAST(saved AS BIGINT) > $2",
    "UPDATE damaged_rows SET found = $1 WHERE found > $2",
];

/// Lets every erasure do its work once more, and then drops the rows that have had their time.
pub(super) async fn tidy(db: &mut AnyConnection, now: Timestamp) -> Result<(), StoreError> {
    // A clock that was ahead leaves dates that would not lapse for as long, and erasures that
    // would take all that their players do until then.
    for statement in HEAL {
        let heal = query(statement).bind(now.as_millisecond());
        heal.bind((now + CLOCK_SLACK).as_millisecond()).execute(&mut *db).await?;
    }
    let erasures = read::erasures(db, Timestamp::UNIX_EPOCH).await?;
    damage::erase(db, &erasures.into_iter().collect(), now).await?;
    write::enforce_erasures(db, now).await?;
    results::erase(db).await?;
    for (statement, lifetime) in [
        ("DELETE FROM erasures WHERE asked < $1", RETENTION),
        ("DELETE FROM damaged_rows WHERE source = 'erasures' AND found < $1", RETENTION),
        ("DELETE FROM results WHERE CAST(saved AS BIGINT) < $1", results::LIFETIME),
    ] {
        query(statement).bind((now - lifetime).as_millisecond()).execute(&mut *db).await?;
    }
    Ok(())
}
