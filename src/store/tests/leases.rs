//! The claim on shards, and the time at which their last holder was running.

use super::*;

on_both!(a_start_learns_when_its_own_predecessor_was_last_running);

async fn a_start_learns_when_its_own_predecessor_was_last_running(db: TestDatabase) {
    let last_alive =
        async |shards: &str, now| db.resume(shards.parse().unwrap(), minute(now)).await.last_alive;
    assert_eq!(last_alive("0/2", 0).await, None);
    let mut store = db.claim("0/2").await.unwrap();
    store.save(&[game(CLUB)], minute(1)).await.unwrap();
    store.close().await;
    assert_eq!(last_alive("0/2", 60).await, Some(minute(1)));

    let mut store = db.claim("0/2").await.unwrap();
    store.poll_erasures(minute(9)).await.unwrap();
    store.close().await;
    for (shards, now, expected) in
        [("0/2", 60, Some(9)), ("2/3", 60, Some(9)), ("1/2", 60, None), ("0/2", 3, None)]
    {
        assert_eq!(last_alive(shards, now).await, expected.map(minute), "{shards} at {now}");
    }
}

#[tokio::test]
async fn a_file_without_games_is_not_written_to() {
    let db = TestDatabase::sqlite();
    db.fill(&[server(CLUB)]).await;
    let mut store = db.open().await;
    for number in [1, 2] {
        store.poll_erasures(minute(number)).await.unwrap();
    }
    assert_eq!(db.folder.path().join("make24.db-wal").metadata().unwrap().len(), 0);
    store.close().await;
    assert_eq!(db.resume(Shards::EVERYTHING, minute(3)).await.last_alive, Some(minute(0)));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_process_that_has_lost_its_lease_writes_nothing() {
    let db = TestDatabase::postgres().await;
    let mut old = db.open().await;
    db.execute("DELETE FROM leases").await;
    let _new = db.open().await;
    let saved = old.save(&[player(CLUB, ANN, 40, 0)], minute(0)).await;
    assert!(matches!(saved, Err(StoreError::Displaced)), "{saved:?}");
    assert!(db.points(CLUB).await.is_empty());
    old.close().await;
    assert!(matches!(db.claim("0/1").await, Err(StoreError::InUse(_))));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_database_is_not_migrated_under_an_older_release() {
    let db = TestDatabase::postgres().await;
    let mut older = db.location.connect_to_write().await.unwrap();
    let crate::store::Connection::Postgres(session) = &mut older else { unreachable!() };
    crate::store::migrate::migrator().run_to(2, session).await.unwrap();
    // This is how it holds shard 1 of 2.
    older.run("SELECT pg_try_advisory_lock(x'24240002'::int, 1)").await.unwrap();
    assert!(matches!(db.claim("0/2").await, Err(StoreError::InUse(_))));
    assert_eq!(older.run("SELECT 1 FROM _sqlx_migrations").await.unwrap().len(), 2);

    older.run("SELECT pg_advisory_unlock_all()::text").await.unwrap();
    db.claim("0/2").await.unwrap();
}
