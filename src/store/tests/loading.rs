//! Large scoreboards, which are read a page at a time.

use super::*;
use crate::store::reader::PAGE;

on_both!(a_small_server_overtakes_a_large_one, no_player_is_lost_between_pages);

/// Gives the club this many players, with the ids from 1.
async fn fill_club(db: &TestDatabase, players: usize) {
    db.fill(&[player(SCHOOL, ANN, 40, 0)]).await;
    db.execute(&format!(
        "WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < {players})
         INSERT INTO players SELECT '{CLUB}', CAST(id AS TEXT), since, data FROM ids, players"
    ))
    .await;
}

async fn a_small_server_overtakes_a_large_one(db: TestDatabase) {
    fill_club(&db, 10 * PAGE).await;
    let reader = db.open().await.reader();
    let mut large = Box::pin(reader.scoreboard(CLUB));
    tokio::select! {
        biased;
        _ = &mut large => panic!("the small server waited for all of the large one"),
        small = reader.scoreboard(SCHOOL) => assert_eq!(small.unwrap().players().count(), 1),
    }
    // The large one had not read its last page by then, or it would have this player.
    db.execute("DELETE FROM players WHERE user_id = '999'").await;
    assert_eq!(large.await.unwrap().players().count(), 10 * PAGE - 1);
}

async fn no_player_is_lost_between_pages(db: TestDatabase) {
    fill_club(&db, 3 * PAGE).await;
    assert_eq!(db.points(CLUB).await.len(), 3 * PAGE);

    // These 612 ids sort first, so that a whole page is damaged.
    db.execute(
        "UPDATE players SET data = '' WHERE scope = 'server:1' AND user_id LIKE '1%';
         UPDATE players SET user_id = '' WHERE user_id = '1'",
    )
    .await;
    assert_eq!(db.points(CLUB).await.len(), 3 * PAGE - 612);
    let damaged = transfer::export(&db.location, std::io::sink()).await.unwrap().damaged;
    assert_eq!(damaged.iter().filter(|row| row.is_set_aside).count(), 612);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn postgres_reads_a_page_from_the_index_without_sorting_the_server() {
    let db = TestDatabase::postgres().await;
    fill_club(&db, 10 * PAGE).await;
    let mut connection = db.location.connect_to_read().await.unwrap();
    crate::store::reader::begin_page(&mut connection).await.unwrap();
    let explain = "EXPLAIN SELECT data FROM players WHERE scope = 'server:1' AND user_id > '1'
                   ORDER BY user_id LIMIT 500";
    let plan: Vec<String> = sqlx::query_scalar(explain).fetch_all(&mut connection).await.unwrap();
    assert!(plan[1].contains("Index Scan using players_pkey"), "{plan:#?}");
}
