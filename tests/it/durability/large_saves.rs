//! One server's large save, beside another server's results.

use std::time::Duration;

use super::link::Link;
use super::*;
use crate::standin::{ADMIN, ANN, BOB};

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_reset_of_5000_takes_few_statements_and_costs_a_neighbour_nothing_at_a_stop() {
    let site = Site::new(Engine::Postgres).await;
    let (large, dm) = (site.discord.channel(1), site.discord.dm(BOB));
    let bot = site.launcher.start().await;
    win(&large, ANN).await;
    stop(bot).await;
    site.execute(
        "INSERT INTO players SELECT scope, id, since, data FROM players, generate_series(1001, 5999) id;
         CREATE TABLE deletions (transaction BIGINT);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN INSERT INTO deletions VALUES (txid_current()); RETURN NULL; END';
         CREATE TRIGGER note AFTER DELETE ON players EXECUTE FUNCTION note()",
    )
    .await;

    let link = Link::to(&site.url, Duration::from_millis(2));
    let mut bot = on_database(&site.discord, &link.url).start().await;
    // A slow load says at first that the scores cannot be reached.
    while !large.slash(ADMIN, "24 top", &[]).await.text().contains("ann") {}
    let warning = large.slash(ADMIN, "24-admin reset-scores", &[]).await;
    let dealt = deal(&dm, BOB, "play").await;
    warning.post().click(ADMIN, "Reset all scores").await;
    let points = solve(&dm, BOB, &dealt).await;
    bot.terminate();
    let code = bot.exit_code().await;

    assert_eq!(Export::of(&site.launcher).await.total(BOB, "points"), points);
    assert_eq!((code, site.count("players").await), (0, 1));
    assert!(site.count("deletions").await < 50);
    assert!(site.count("(SELECT DISTINCT * FROM deletions) AS turns").await > 10);
}
