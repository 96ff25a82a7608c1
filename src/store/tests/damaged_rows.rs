//! Rows that cannot be read.

use super::*;
use crate::game::RETENTION;
use crate::store::damage::DamagedRows;
use crate::store::dialect::Dialect;
use crate::store::rows::{RawRow, SqlTable};

on_both!(
    unreadable_data_costs_only_its_row_in_every_table,
    unreadable_keys_cost_only_their_rows,
    scores_are_not_loaded_until_their_damaged_rows_are_safe,
    a_row_that_was_repaired_meanwhile_is_left_alone,
    an_erasure_takes_the_damaged_rows_that_name_the_player,
    an_erasure_takes_a_game_that_is_set_aside_later,
    damaged_rows_go_with_their_server,
    a_damaged_erasure_is_dropped_after_thirty_days,
);

impl TestDatabase {
    /// Reads all that a bot would, which sets the damaged rows aside.
    async fn read_everything(&self) -> Saved {
        let Resumed { mut store, saved, .. } =
            Store::resume(self.location.clone(), Shards::EVERYTHING, minute(5)).await.unwrap();
        store.poll_erasures(minute(5)).await.unwrap();
        store.close().await;
        for scope in [CLUB, SCHOOL, Scope::Dm(ANN)] {
            self.scoreboard(scope).await;
        }
        saved
    }

    /// The names of the damaged rows that are set aside, or of those that are not.
    async fn damaged(&self, set_aside: bool) -> Vec<String> {
        let rows = transfer::export(&self.location, std::io::sink()).await.unwrap().damaged;
        let wanted = rows.iter().filter(|row| row.is_set_aside == set_aside);
        let mut names: Vec<String> = wanted.map(ToString::to_string).collect();
        names.sort();
        names
    }

    pub(super) async fn data_in(&self, rows: &str) -> Vec<Vec<u8>> {
        let mut db = self.location.connect_to_read().await.unwrap();
        let select = format!("SELECT {} FROM {rows} ORDER BY 1", Dialect::of(&db).bytes("data"));
        sqlx::query_scalar(AssertSqlSafe(select)).fetch_all(&mut db).await.unwrap()
    }

    /// Spoils the data of every row that meets the condition.
    async fn spoil(&self, condition: &str) {
        for table in ["servers", "players", "dailies", "games"] {
            self.execute(&format!("UPDATE {table} SET data = '?' || data WHERE {condition}")).await;
        }
    }
}

async fn unreadable_data_costs_only_its_row_in_every_table(db: TestDatabase) {
    db.fill(&[two_servers(), vec![Change::Erasure(UserId(7), minute(0))]].concat()).await;
    db.execute(
        r#"UPDATE servers SET data = '' WHERE scope = 'server:1';
           UPDATE players SET data = '{"points":"Secret"}' WHERE scope = 'server:1' AND user_id = '101';
           UPDATE dailies SET data = '\x{' WHERE scope = 'server:1';
           UPDATE games SET data = 'null' WHERE scope = 'server:1';
           UPDATE erasures SET asked = 9223372036854775807"#,
    )
    .await;
    let names = [
        "table dailies, scope server:1: its data is not JSON at column 1",
        "table erasures, key 7: its time cannot be read",
        "table games, scope server:1, key 5: its data has a missing, unknown or impossible value",
        "table players, scope server:1, key 101: its data has a missing, unknown or impossible value",
        "table servers, scope server:1: its data is cut short",
    ];
    assert_eq!(db.damaged(false).await, names);
    assert_eq!(db.export().await.lines().count(), 2 + 6);

    // The second time finds nothing more to do.
    for _ in 0..2 {
        let saved = db.read_everything().await;
        assert_eq!([saved.servers.len(), saved.sessions.len(), saved.erasures.len()], [2, 1, 0]);
        assert_eq!(db.points(CLUB).await, [(BOB, 80)].into());
        assert_eq!(db.points(SCHOOL).await.len(), 2);
        assert_eq!(db.damaged(true).await, names);
        assert!(db.damaged(false).await.is_empty());
    }
    db.fill(&whole_server(CLUB)).await;
    let kept = ["", "9223372036854775807", r"\x{", "null", r#"{"points":"Secret"}"#];
    assert_eq!(db.data_in("damaged_rows").await, kept.map(str::as_bytes));
}

async fn unreadable_keys_cost_only_their_rows(db: TestDatabase) {
    db.fill(&[two_servers(), vec![Change::Erasure(UserId(7), minute(0))]].concat()).await;
    db.execute(
        "UPDATE servers SET scope = 'club\n' WHERE scope = 'server:1';
         UPDATE players SET user_id = 'ann' WHERE scope = 'server:1' AND user_id = '101';
         UPDATE dailies SET scope = 'nowhere' WHERE scope = 'server:1';
         UPDATE games SET channel_id = '05' WHERE scope = 'server:1';
         UPDATE erasures SET user_id = '-7'",
    )
    .await;
    assert_eq!(db.read_everything().await.sessions.len(), 1);
    assert_eq!(db.points(CLUB).await, [(BOB, 80)].into());
    assert_eq!(
        db.damaged(true).await,
        [
            "table erasures, key -7: its id cannot be read",
            "table games, scope server:1, key 05: its id cannot be read",
            "table players, scope server:1, key ann: its id cannot be read",
            r"table servers, scope club\n: its scope cannot be read",
        ]
    );
    assert_eq!(db.damaged(false).await, ["table dailies, scope nowhere: its scope cannot be read"]);
}

#[tokio::test]
async fn sqlite_may_hold_any_bytes_and_any_type() {
    let db = TestDatabase::sqlite();
    db.fill(&[two_servers(), vec![Change::Erasure(ANN, minute(-5))]].concat()).await;
    db.execute(
        "UPDATE servers SET scope = NULL WHERE scope = 'server:1';
         UPDATE players SET data = CAST(x'7b00ff' AS TEXT) WHERE scope = 'server:1' AND user_id = '101';
         UPDATE players SET user_id = CAST(x'fe' AS TEXT) WHERE scope = 'server:1' AND user_id <> '101';
         UPDATE games SET channel_id = x'35' WHERE scope = 'server:1';
         UPDATE erasures SET asked = 'soon'",
    )
    .await;
    db.read_everything().await;
    assert_eq!(
        db.damaged(true).await,
        [
            "table erasures, key 101: its time cannot be read",
            r"table games, scope server:1, key X\'35\': its id cannot be read",
            "table players, scope server:1, key 101: its data is not UTF-8 after 2 bytes",
            r"table players, scope server:1, key \xfe: its id cannot be read",
            "table servers, scope NULL: its scope cannot be read",
        ]
    );
    let kept = db.data_in("damaged_rows WHERE source = 'players' AND row_key = '101'").await;
    assert_eq!(kept, [b"{\0\xff"]);
    assert_eq!(db.points(SCHOOL).await.len(), 2);

    db.execute("UPDATE players SET since = 'long ago'").await;
    db.fill(&[Change::Erasure(ANN, minute(1))]).await;
    assert_eq!(db.points(SCHOOL).await, [(BOB, 80)].into());
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn postgres_without_an_encoding_may_hold_any_bytes() {
    let db = TestDatabase::postgres_with("ENCODING 'SQL_ASCII' TEMPLATE template0").await;
    db.fill(&whole_server(CLUB)).await;
    db.execute(
        r"UPDATE players SET data = convert_from('\x7bff', 'SQL_ASCII') WHERE user_id = '101'",
    )
    .await;
    assert_eq!(db.points(CLUB).await, [(BOB, 80)].into());
    assert_eq!(db.data_in("damaged_rows").await, [b"{\xff"]);
}

async fn scores_are_not_loaded_until_their_damaged_rows_are_safe(db: TestDatabase) {
    db.fill(&whole_server(CLUB)).await;
    db.spoil("scope = 'server:1'").await;
    let before = db.data_in("players").await;
    db.execute("ALTER TABLE damaged_rows RENAME TO hidden").await;
    db.open().await.reader().scoreboard(CLUB).await.unwrap_err();
    assert_eq!(db.data_in("players").await, before);

    db.execute("ALTER TABLE hidden RENAME TO damaged_rows").await;
    assert!(db.points(CLUB).await.is_empty());
    assert_eq!(db.data_in("damaged_rows WHERE source = 'players'").await, before);
}

async fn a_row_that_was_repaired_meanwhile_is_left_alone(db: TestDatabase) {
    db.fill(&[player(CLUB, ANN, 40, 0)]).await;
    db.spoil("scope = 'server:1'").await;
    let mut connection = db.location.connect_to_write().await.unwrap();
    let select = SqlTable::Players.select(Dialect::of(&connection), "");
    let rows = sqlx::query_as(select).fetch_all(&mut connection).await.unwrap();
    let mut damaged = DamagedRows::default();
    assert!(damaged.decode_all(SqlTable::Players, rows, RawRow::decode::<Value>).is_empty());

    db.execute("UPDATE players SET data = substr(data, 2)").await;
    assert!(matches!(damaged.set_aside(&mut connection).await, Err(StoreError::RowChanged)));
    assert_eq!(db.points(CLUB).await, [(ANN, 40)].into());
    assert!(db.damaged(true).await.is_empty());
}

async fn an_erasure_takes_the_damaged_rows_that_name_the_player(db: TestDatabase) {
    let dm = Scope::Dm(ANN);
    db.fill(&[two_servers(), vec![player(dm, ANN, 10, 0), daily(dm)]].concat()).await;
    db.fill(&[player(SCHOOL, ANN, 5, 3)]).await;
    db.execute("UPDATE games SET data = replace(data, '101', '1010') WHERE scope <> 'server:1'")
        .await;
    db.spoil("scope <> ''").await;
    db.read_everything().await;
    let before = db.damaged(true).await;

    db.save_at(&[Change::Erasure(ANN, minute(1))], minute(5)).await;
    let after = db.damaged(true).await;
    let gone = before.iter().filter(|name| !after.contains(name));
    assert_eq!(
        gone.map(|name| name.split_once(": ").unwrap().0).collect::<Vec<_>>(),
        [
            "table dailies, scope dm:101",
            "table games, scope server:1, key 5",
            "table players, scope dm:101, key 101",
            "table players, scope server:1, key 101",
        ]
    );
}

async fn an_erasure_takes_a_game_that_is_set_aside_later(db: TestDatabase) {
    db.fill(&[game(CLUB), Change::Erasure(ANN, minute(1))]).await;
    db.spoil("scope = 'server:1'").await;
    db.read_everything().await;
    assert!(db.data_in("damaged_rows").await.is_empty() && db.data_in("games").await.is_empty());
}

async fn damaged_rows_go_with_their_server(db: TestDatabase) {
    db.fill(&two_servers()).await;
    db.spoil("scope <> ''").await;
    db.read_everything().await;
    db.fill(&[Change::Server(SCHOOL, None)]).await;
    let left = db.damaged(true).await;
    assert_eq!(left.len(), 5);
    assert!(left.iter().all(|name| name.contains("server:1")), "{left:?}");
}

async fn a_damaged_erasure_is_dropped_after_thirty_days(db: TestDatabase) {
    db.fill(&[Change::Erasure(ANN, minute(0))]).await;
    db.execute("UPDATE erasures SET asked = 9223372036854775807").await;
    db.read_everything().await;
    assert_eq!(db.damaged(true).await.len(), 1);
    let later = Timestamp::now() + RETENTION + SignedDuration::from_hours(1);
    db.open().await.poll_erasures(later).await.unwrap();
    assert!(db.damaged(true).await.is_empty());
}
