//! Results that wait to be posted.

use std::sync::Arc;

use super::*;
use crate::store::results::LIFETIME;
use crate::store::{MessageRow, ResultChange, ResultId, ResultKey, ResultRow};

on_both!(
    they_come_back_in_order_to_their_own_shard_until_they_are_deleted,
    a_result_and_its_points_are_saved_together_or_not_at_all,
    an_erasure_takes_those_that_name_the_player,
    one_that_slips_in_behind_an_erasure_is_never_posted,
    they_go_with_their_server_and_with_an_import,
    they_lapse_after_a_day,
    a_damaged_one_costs_only_itself_and_is_erased_like_any_other,
);

pub(super) fn result(scope: Scope, id: u64, players: &[UserId]) -> ResultChange {
    let message = MessageRow { text: "'; \"\\ \0 🃏 %".into(), ..MessageRow::default() };
    let players = players.iter().copied().collect();
    let row = ResultRow { channel: ChannelId(5), players, message };
    (ResultKey { scope, id: ResultId(id) }, Some(Arc::new(row)))
}

impl TestDatabase {
    pub(super) async fn keep(&self, changes: &[Change], results: &[ResultChange], now: Timestamp) {
        let mut store = self.open().await;
        store.save_with_results(changes, results, now, || {}).await.unwrap();
        store.close().await;
    }

    async fn left_over(&self, shards: &str, now: Timestamp) -> Vec<ResultChange> {
        let resumed = Store::resume(self.location.clone(), shards.parse().unwrap(), now).await;
        let Resumed { store, results, .. } = resumed.unwrap();
        store.close().await;
        results.into_iter().map(|(key, row)| (key, Some(Arc::new(row)))).collect()
    }

    pub(super) async fn results_stored(&self) -> i64 {
        let mut connection = self.location.connect_to_read().await.unwrap();
        sqlx::query_scalar("SELECT count(*) FROM results").fetch_one(&mut connection).await.unwrap()
    }

    pub(super) async fn poll(&self, now: Timestamp) {
        let mut store = self.open().await;
        store.poll_erasures(now).await.unwrap();
        store.close().await;
    }
}

async fn they_come_back_in_order_to_their_own_shard_until_they_are_deleted(db: TestDatabase) {
    let [first, second, third] = [15, 16, 2].map(|id| result(CLUB, id, &[ANN, BOB]));
    let elsewhere = result(SCHOOL, 1, &[]);
    db.keep(&[], &[second.clone(), first.clone(), elsewhere.clone()], minute(0)).await;
    // A save that was not confirmed is repeated.
    db.keep(&[], &[third.clone(), first.clone()], minute(1)).await;
    assert_eq!(db.left_over("1/2", minute(2)).await, [elsewhere]);
    assert_eq!(
        db.left_over("0/2", minute(2)).await,
        [first.clone(), second.clone(), third.clone()]
    );
    db.keep(&[], &[(second.0, None)], minute(2)).await;
    assert_eq!(db.left_over("0/2", minute(2)).await, [first, third]);
}

async fn a_result_and_its_points_are_saved_together_or_not_at_all(db: TestDatabase) {
    let (points, results) = ([player(CLUB, ANN, 40, 0)], [result(CLUB, 1, &[ANN])]);
    let mut store = db.open().await;
    for table in ["players", "results"] {
        db.execute(&format!("ALTER TABLE {table} RENAME TO hidden")).await;
        let commit = || panic!("it came to the commit");
        store.save_with_results(&points, &results, minute(0), commit).await.unwrap_err();
        db.execute(&format!("ALTER TABLE hidden RENAME TO {table}")).await;
        assert_eq!((db.points(CLUB).await.len(), db.results_stored().await), (0, 0));
    }
}

async fn an_erasure_takes_those_that_name_the_player(db: TestDatabase) {
    let others = result(CLUB, 1, &[BOB, UserId(1010)]);
    let hers = [result(SCHOOL, 2, &[BOB, ANN]), result(Scope::Dm(ANN), 3, &[])];
    db.keep(&[], &[&hers[..], std::slice::from_ref(&others)].concat(), minute(0)).await;
    // Her leaving ends a duel, in the same save.
    db.keep(&[Change::Erasure(ANN, minute(9))], &[result(CLUB, 4, &[ANN])], minute(9)).await;
    assert_eq!(db.results_stored().await, 1);

    let afterwards = result(CLUB, 5, &[ANN]);
    db.keep(&[], std::slice::from_ref(&afterwards), minute(20)).await;
    db.poll(minute(21)).await;
    assert_eq!(db.left_over("0/1", minute(21)).await, [others, afterwards]);
}

async fn one_that_slips_in_behind_an_erasure_is_never_posted(db: TestDatabase) {
    db.fill(&[Change::Erasure(ANN, minute(0))]).await;
    db.keep(&[], &[result(CLUB, 1, &[ANN])], minute(1)).await;
    assert_eq!(db.left_over("0/1", minute(9)).await, []);
    db.poll(minute(9)).await;
    assert_eq!(db.results_stored().await, 0);
}

async fn they_go_with_their_server_and_with_an_import(db: TestDatabase) {
    db.keep(&[], &[result(CLUB, 1, &[ANN]), result(SCHOOL, 2, &[ANN])], minute(0)).await;
    db.fill(&[Change::Server(CLUB, None)]).await;
    assert_eq!(db.left_over("0/1", minute(1)).await, [result(SCHOOL, 2, &[ANN])]);
    let export = db.export().await;
    transfer::import(&mut db.open().await, export.as_bytes(), true, minute(1)).await.unwrap();
    assert_eq!(db.results_stored().await, 0);
}

async fn they_lapse_after_a_day(db: TestDatabase) {
    db.keep(&[], &[result(CLUB, 1, &[ANN])], minute(0)).await;
    db.keep(&[], &[result(CLUB, 2, &[ANN])], minute(2)).await;
    assert_eq!(db.left_over("0/1", minute(1) + LIFETIME).await, [result(CLUB, 2, &[ANN])]);
    db.poll(minute(1) + LIFETIME).await;
    assert_eq!(db.results_stored().await, 1);
}

async fn a_damaged_one_costs_only_itself_and_is_erased_like_any_other(db: TestDatabase) {
    db.keep(&[], &[1, 2, 3, 4].map(|id| result(CLUB, id, &[ANN])), minute(0)).await;
    db.execute(
        r#"UPDATE results SET data = '{"players":["101"],' WHERE id LIKE '%1';
           UPDATE results SET scope = 'nowhere' WHERE id LIKE '%2';
           UPDATE results SET id = 'none' WHERE id LIKE '%3'"#,
    )
    .await;
    assert_eq!(db.left_over("0/1", minute(1)).await, [result(CLUB, 4, &[ANN])]);
    db.keep(&[Change::Erasure(ANN, minute(1))], &[], minute(1)).await;
    assert_eq!(db.results_stored().await, 0);
}
