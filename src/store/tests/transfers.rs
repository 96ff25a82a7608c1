//! Backups, exports and imports.

use std::io::{BufReader, Read};

use super::*;
use crate::game::scores::Board;

on_both!(
    an_import_does_not_overwrite_unasked,
    a_faulty_import_changes_nothing,
    an_import_stops_reading_at_a_line_that_is_too_long,
    an_old_export_brings_back_nobody_who_was_forgotten,
);

async fn import(db: &TestDatabase, export: &str, replace: bool) -> Result<u64, String> {
    let mut store = db.open().await;
    let rows = transfer::import(&mut store, export.as_bytes(), replace, minute(10)).await;
    store.close().await;
    rows.map_err(|error| format!("{error:#}"))
}

async fn export_of(changes: &[Change]) -> String {
    let db = TestDatabase::sqlite();
    db.fill(changes).await;
    db.export().await
}

async fn assert_moves(from: TestDatabase, to: TestDatabase) {
    from.fill(&[two_servers(), vec![Change::Erasure(UserId(7), minute(0))]].concat()).await;
    assert_eq!(import(&to, &from.export().await, false).await, Ok(11));
    assert_eq!(sorted_lines(&to.export().await), sorted_lines(&from.export().await));
    let mut boards = [from.scoreboard(CLUB).await, to.scoreboard(CLUB).await];
    for &board in Board::ALL {
        let today = jiff::civil::date(2026, 3, 4);
        let [before, after] = boards.each_mut().map(|b| b.leaderboard(board, 1, None, today).rows);
        assert_eq!(before.len(), 2, "{board:?}");
        assert_eq!(after, before, "{board:?}");
    }
}

#[tokio::test]
async fn the_format_of_an_export_is_the_number_of_the_latest_migration() {
    let latest =
        crate::store::migrate::migrator().iter().map(|migration| migration.version).max().unwrap();
    let export = export_of(&[]).await;
    let first_line: Value = serde_json::from_str(export.lines().next().unwrap()).unwrap();
    assert_eq!(first_line, json!({ "make24": { "format": latest } }));
    assert!(latest > 1, "a release of format 1 would drop the newer fields");
}

#[tokio::test]
async fn an_export_gives_the_same_leaderboards_in_another_file() {
    assert_moves(TestDatabase::sqlite(), TestDatabase::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn an_export_gives_the_same_leaderboards_in_the_other_kind_of_database() {
    assert_moves(TestDatabase::sqlite(), TestDatabase::postgres().await).await;
    assert_moves(TestDatabase::postgres().await, TestDatabase::sqlite()).await;
}

async fn an_import_does_not_overwrite_unasked(db: TestDatabase) {
    let school = export_of(&whole_server(SCHOOL)).await;
    for row in [server(CLUB), player(CLUB, ANN, 40, 0), daily(CLUB), game(CLUB)] {
        db.fill(&[Change::Server(CLUB, None), row]).await;
        let before = db.export().await;
        assert!(import(&db, &school, false).await.unwrap_err().contains("--replace"));
        assert_eq!(db.export().await, before);
    }
    let from_notepad = format!("\u{feff}{}\r\n", school.replace('\n', "\r\n"));
    assert_eq!(import(&db, &from_notepad, true).await, Ok(5));
    assert_eq!(sorted_lines(&db.export().await), sorted_lines(&school));
}

async fn a_faulty_import_changes_nothing(db: TestDatabase) {
    db.fill(&whole_server(CLUB)).await;
    let before = db.export().await;
    let sound = export_of(&whole_server(SCHOOL)).await;
    let without = |number: usize| {
        let mut lines: Vec<&str> = sound.lines().collect();
        lines.remove(number - 1);
        lines.join("\n")
    };
    for (export, reason) in [
        (String::new(), "cut short"),
        (without(1), "starts with"),
        (without(3), "had 5 rows"),
        (without(7), "cut short"),
        (sound.replace(r#""points":80"#, r#""points":-80"#), "line 4"),
        (sound.replace(r#""format":"#, r#""format":9"#), "newer release"),
        (
            sound.replace(r#"{"end""#, r#"{"\u001b[2J""#),
            "line 7 is not from an export: unknown variant `?[2J`",
        ),
        (sound.replace(r#""rows":"#, r#""rows"?"#), "expected `:` at column 15"),
        (sound.repeat(2), "after the end"),
    ] {
        let error = import(&db, &export, true).await.unwrap_err();
        assert!(error.contains(reason), "{reason}: {error}");
        assert_eq!(db.export().await, before, "{reason}");
    }
}

async fn an_import_stops_reading_at_a_line_that_is_too_long(db: TestDatabase) {
    let mut long_line = std::io::repeat(b' ').take(64 << 20);
    let input = BufReader::new(b"{\"make24\":{\"format\":1}}\n".chain(&mut long_line));
    let error = transfer::import(&mut db.open().await, input, false, minute(0)).await.unwrap_err();
    assert_eq!(format!("{error:#}"), "line 2: it is longer than 16777216 bytes");
    assert!(long_line.limit() > 47 << 20, "it read on");
}

async fn an_old_export_brings_back_nobody_who_was_forgotten(db: TestDatabase) {
    let dm = Scope::Dm(ANN);
    let old =
        export_of(&[whole_server(CLUB), vec![player(dm, ANN, 10, 0), daily(dm)]].concat()).await;
    db.fill(&[Change::Erasure(ANN, minute(1))]).await;
    import(&db, &old, true).await.unwrap();
    assert_eq!(db.points(CLUB).await, [(BOB, 80)].into());
    assert!(!db.export().await.contains("dm:101"));
}

#[tokio::test]
async fn a_backup_holds_the_latest_save_and_overwrites_no_file() {
    let (db, copy) = (TestDatabase::sqlite(), TestDatabase::sqlite());
    let file = copy.folder.path().join("make24.db");
    transfer::backup(&db.location, &file).await.unwrap_err();
    assert!(!file.exists());

    let mut store = db.open().await;
    store.save(&two_servers(), minute(0)).await.unwrap();
    transfer::backup(&db.location, &file).await.unwrap();
    copy.open().await.close().await;
    assert_eq!(copy.export().await, db.export().await);

    store.save(&[Change::Server(CLUB, None)], minute(1)).await.unwrap();
    transfer::backup(&db.location, &file).await.unwrap_err();
    assert_eq!(copy.points(CLUB).await.len(), 2);
}
