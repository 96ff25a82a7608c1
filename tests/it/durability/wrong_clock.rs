//! A start on what was saved while the wall clock was a year ahead.

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::standin::{ANN, BOB};

on_both!(a_future_erasure_takes_no_new_points_and_a_future_record_is_erased);

async fn a_future_erasure_takes_no_new_points_and_a_future_record_is_erased(engine: Engine) {
    let site = Site::new(engine).await;
    stop(site.launcher.start().await).await;
    let ahead = Timestamp::now() + SignedDuration::from_hours(365 * 24);
    let millis = ahead.as_millisecond();
    site.execute(&format!(
        r#"INSERT INTO erasures VALUES ('{}', {millis}, {millis});
           INSERT INTO players VALUES ('server:9', '{}', {millis}, '{{"since":"{ahead}"}}')"#,
        ANN.id, BOB.id
    ))
    .await;

    let _bot = site.launcher.start().await;
    site.wait_for_count(&format!("erasures WHERE asked = {millis}"), 0).await;
    wait_for_points(&site.launcher, ANN, win(&site.discord.dm(ANN), ANN).await).await;
    site.discord.dm(BOB).say(BOB, "!24 forget confirm");
    site.wait_for_count("players WHERE scope = 'server:9'", 0).await;
}
