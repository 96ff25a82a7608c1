//! What was saved while the wall clock was a year ahead, once that clock is back.

use super::results::result;
use super::*;
use crate::game::{POST_LIFETIME, RETENTION};

on_both!(
    an_erasure_no_longer_takes_new_records_and_lapses_in_its_time,
    a_clock_that_is_only_a_little_ahead_is_believed,
    a_record_from_the_future_is_erased,
    results_and_damaged_erasures_lapse_in_their_time,
);

/// In minutes.
const YEAR: i64 = 365 * 24 * 60;

async fn an_erasure_no_longer_takes_new_records_and_lapses_in_its_time(db: TestDatabase) {
    let mut store = db.open().await;
    store.save(&[Change::Erasure(ANN, minute(YEAR))], minute(YEAR)).await.unwrap();
    store.poll_erasures(minute(YEAR)).await.unwrap();
    assert_eq!(store.poll_erasures(minute(0)).await.unwrap(), [(ANN, minute(0))]);
    store.save(&[player(CLUB, ANN, 40, 1)], minute(1)).await.unwrap();
    store.poll_erasures(minute(1) + RETENTION).await.unwrap();
    assert_eq!(db.points(CLUB).await, [(ANN, 40)].into());
    // Lapsed rows are looked for once an hour.
    store.poll_erasures(minute(61) + RETENTION).await.unwrap();
    assert!(!db.export().await.contains("erasure"));
}

async fn a_clock_that_is_only_a_little_ahead_is_believed(db: TestDatabase) {
    db.save_at(&[Change::Erasure(ANN, minute(1))], minute(1)).await;
    let erasures = db.open().await.poll_erasures(minute(0)).await.unwrap();
    assert_eq!(erasures, [(ANN, minute(1))]);
}

async fn a_record_from_the_future_is_erased(db: TestDatabase) {
    let record = [player(CLUB, ANN, 40, YEAR)];
    db.fill(&record).await;
    let since = minute(YEAR).as_millisecond();
    let damaged = format!("'players', 'server:2', '101', {since}, '{{', 'cut', {since}");
    db.execute(&format!("INSERT INTO damaged_rows VALUES ({damaged})")).await;
    db.fill(&[Change::Erasure(ANN, minute(0))]).await;
    let exported = transfer::export(&db.location, std::io::sink()).await.unwrap();
    assert_eq!((exported.rows, exported.damaged), (1, Vec::new()));

    // A process that has not heard of the erasure writes it back.
    db.fill(&record).await;
    db.poll(minute(1)).await;
    assert!(db.points(CLUB).await.is_empty());
}

async fn results_and_damaged_erasures_lapse_in_their_time(db: TestDatabase) {
    db.save_at(&[result(CLUB, 1, &[ANN])], minute(YEAR)).await;
    let found = minute(YEAR).as_millisecond();
    let damaged = format!("'erasures', '', 'x', 0, '0', 'its id', {found}");
    db.execute(&format!("INSERT INTO damaged_rows VALUES ({damaged})")).await;
    db.poll(minute(0)).await;
    assert_eq!(db.results_stored().await, 1);
    db.poll(minute(1) + POST_LIFETIME).await;
    assert_eq!(db.results_stored().await, 0);
    db.poll(minute(1) + RETENTION).await;
    assert_eq!(transfer::export(&db.location, std::io::sink()).await.unwrap().damaged, []);
}
