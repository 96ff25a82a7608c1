//! Rows going in and coming out.

use super::*;
use crate::game::saved::Stored;

on_both!(
    every_kind_of_row_comes_back_as_it_was_saved,
    a_save_overwrites_and_may_be_repeated,
    a_save_that_fails_writes_nothing_and_can_be_tried_again,
    single_rows_are_deleted,
    more_rows_than_one_statement_takes_are_written_and_the_last_value_counts,
    deleting_a_server_takes_all_its_rows_and_no_others,
    a_process_resumes_only_its_own_shards,
);

async fn every_kind_of_row_comes_back_as_it_was_saved(db: TestDatabase) {
    let erasure = Change::Erasure(UserId(7), minute(0));
    db.fill(&[whole_server(CLUB), vec![erasure]].concat()).await;

    let mut saved = db.resume(Shards::EVERYTHING, minute(1)).await;
    assert_eq!(saved.erasures, [(UserId(7), minute(0))]);
    let (scope, record) = saved.servers.pop().unwrap();
    let (place, session) = saved.sessions.pop().unwrap();
    let board = db.scoreboard(CLUB).await;
    let player =
        |user| Change::Player(CLUB, user, board.player(user).map(|live| Box::new(live.to_row())));
    let found = [
        Change::Server(scope, Some(Box::new(record))),
        Change::Daily(CLUB, board.daily().map(Stored::to_row)),
        Change::Session(place, Some(Box::new(session))),
        player(ANN),
        player(BOB),
    ];
    assert_eq!(format!("{found:#?}"), format!("{:#?}", whole_server(CLUB)));
}

async fn a_save_overwrites_and_may_be_repeated(db: TestDatabase) {
    db.fill(&whole_server(CLUB)).await;
    let before = db.export().await;
    db.fill(&whole_server(CLUB)).await;
    assert_eq!(db.export().await, before);

    db.fill(&[player(CLUB, ANN, 55, 0), Change::Server(CLUB, Some(Box::default()))]).await;
    assert_eq!(db.points(CLUB).await, [(ANN, 55), (BOB, 80)].into());
    let saved = db.resume(Shards::EVERYTHING, minute(1)).await;
    assert_eq!(json!(saved.servers[0].1)["settings"]["prefix"], Value::Null);
}

async fn a_save_that_fails_writes_nothing_and_can_be_tried_again(db: TestDatabase) {
    let mut store = db.open().await;
    let changes = [player(CLUB, ANN, 40, 0), game(CLUB)];
    db.execute("ALTER TABLE games RENAME TO hidden").await;
    store.save(&changes, minute(0)).await.unwrap_err();
    assert!(db.points(CLUB).await.is_empty());

    db.execute("ALTER TABLE hidden RENAME TO games").await;
    store.save(&changes, minute(0)).await.unwrap();
    assert_eq!(db.points(CLUB).await, [(ANN, 40)].into());
}

async fn single_rows_are_deleted(db: TestDatabase) {
    db.fill(&two_servers()).await;
    db.fill(&[
        Change::Player(CLUB, ANN, None),
        Change::Daily(CLUB, None),
        Change::Session(place(CLUB), None),
    ])
    .await;
    let rest = TestDatabase::sqlite();
    rest.fill(&[whole_server(SCHOOL), vec![server(CLUB), player(CLUB, BOB, 80, 0)]].concat()).await;
    assert_eq!(sorted_lines(&db.export().await), sorted_lines(&rest.export().await));
}

async fn deleting_a_server_takes_all_its_rows_and_no_others(db: TestDatabase) {
    db.fill(&whole_server(SCHOOL)).await;
    let school_alone = db.export().await;
    db.fill(&whole_server(CLUB)).await;
    assert_ne!(db.export().await, school_alone);
    db.fill(&[Change::Server(CLUB, None)]).await;
    assert_eq!(db.export().await, school_alone);
}

async fn a_process_resumes_only_its_own_shards(db: TestDatabase) {
    db.fill(&[two_servers(), vec![game(Scope::Dm(ANN))]].concat()).await;
    for (shards, servers, games) in [
        ("0/2", vec![CLUB], vec![CLUB, Scope::Dm(ANN)]),
        ("1/2", vec![SCHOOL], vec![SCHOOL]),
        ("0-1/2", vec![CLUB, SCHOOL], vec![CLUB, SCHOOL, Scope::Dm(ANN)]),
    ] {
        let saved = db.resume(shards.parse().unwrap(), minute(1)).await;
        let mut found_servers: Vec<_> = saved.servers.iter().map(|(scope, _)| *scope).collect();
        let mut found_games: Vec<_> = saved.sessions.iter().map(|(place, _)| place.scope).collect();
        found_servers.sort();
        found_games.sort();
        assert_eq!((found_servers, found_games), (servers, games), "{shards}");
    }
}

async fn more_rows_than_one_statement_takes_are_written_and_the_last_value_counts(
    db: TestDatabase,
) {
    let ids = || (1..=600).map(UserId);
    let rows =
        [10, 20].into_iter().flat_map(|points| ids().map(move |id| player(CLUB, id, points, 0)));
    db.fill(&rows.collect::<Vec<_>>()).await;
    assert_eq!(db.points(CLUB).await, ids().map(|id| (id, 20)).collect());
    db.fill(&ids().skip(1).map(|id| Change::Player(CLUB, id, None)).collect::<Vec<_>>()).await;
    assert_eq!(db.points(CLUB).await, [(UserId(1), 20)].into());
}

#[tokio::test]
async fn sqlite_deletes_a_batch_without_reading_every_player() {
    use crate::store::rows::SqlTable;
    use crate::store::write::BatchStatement;

    let db = TestDatabase::sqlite();
    db.fill(&two_servers()).await;
    let mut connection = db.location.connect_to_write().await.unwrap();
    for (statement, rows) in [
        (BatchStatement::Delete(SqlTable::Players), "('a', 'b'), ('c', 'd')"),
        (BatchStatement::DeleteScope("players"), "('a'), ('c')"),
        (BatchStatement::ErasePlayers, "('a', 1, 2), ('c', 1, 2)"),
    ] {
        let sql = format!("EXPLAIN QUERY PLAN WITH batch AS (VALUES {rows}) {}", statement.sql());
        let steps: Vec<(i64, i64, i64, String)> =
            sqlx::query_as(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        let plan = format!("{steps:?}");
        assert!(plan.contains("SEARCH players") && !plan.contains("SCAN players"), "{plan}");
        assert!(
            plan.contains("user_id=?") || statement == BatchStatement::DeleteScope("players"),
            "{plan}"
        );
    }
}
