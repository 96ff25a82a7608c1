//! One process takes the shards of another, and the two never play at once.

use std::time::Duration;

use super::link::Link;
use super::postgres::Cluster;
use super::*;
use crate::standin::{ANN, BOB};

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_BIN"]
async fn a_restart_of_postgres_in_a_rolling_deploy_leaves_the_shards_with_their_holder() {
    let (cluster, discord) = (Cluster::new(), Discord::start().await);
    cluster.start();
    let (link, dm) = (Link::to(&cluster.url(), Duration::ZERO), discord.dm(ANN));
    let old = on_database(&discord, &link.url).start().await;
    let launcher = on_database(&discord, &cluster.url());
    let dealt = deal(&dm, ANN, "play").await;
    let new = launcher.spawn();
    new.wait_for_log(SHARDS_TAKEN).await;

    cluster.stop();
    let points = solve(&dm, ANN, &dealt).await;
    // The new process is the first to reach the database again.
    link.set_silent(true);
    cluster.start();
    tokio::time::sleep(Duration::from_secs(5)).await;
    link.set_silent(false);
    assert_eq!(discord.identifies().len(), 1);
    wait_for_points(&launcher, ANN, points).await;

    stop(old).await;
    discord.wait_for_identifies(2).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_process_that_is_cut_off_stops_playing_before_another_starts() {
    let site = Site::new(Engine::Postgres).await;
    let (link, channel) = (Link::to(&site.url, Duration::ZERO), site.discord.channel(1));
    let mut old = on_database(&site.discord, &link.url).start().await;
    link.set_silent(true);
    // PostgreSQL does this by itself to the sessions of a host that has gone silent.
    site.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    )
    .await;
    let _new = site.launcher.start().await;
    assert_has(&old.logs(), "play waits for the database");
    let points = win(&channel, ANN).await;

    link.set_silent(false);
    assert_eq!(old.exit_code().await, 1);
    assert_has(&old.logs(), "another make24 took these shards");
    assert_eq!(channel.posts().len(), 2);
    wait_for_points(&site.launcher, ANN, points).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn what_is_typed_while_a_process_is_cut_off_counts_if_it_keeps_its_shards() {
    let site = Site::new(Engine::Postgres).await;
    let (link, dm) = (Link::to(&site.url, Duration::ZERO), site.discord.dm(BOB));
    let bot = on_database(&site.discord, &link.url).start().await;
    let dealt = deal(&dm, BOB, "play").await;
    link.set_silent(true);
    bot.wait_for_log("play waits for the database").await;
    dm.say(BOB, &right_answer(&dealt));
    dm.assert_silent(Duration::from_secs(2)).await;

    link.set_silent(false);
    let result = dm.post_containing("made 24").await;
    wait_for_points(&site.launcher, BOB, points_in(&result).unwrap()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn only_a_holder_that_may_be_alive_is_waited_for() {
    const WAITS: &str = "the last holder of these shards is silent";
    let site = Site::new(Engine::Postgres).await;
    let [here, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let on =
        |machine: &tempfile::TempDir| site.launcher.clone().env("TMPDIR", machine.path().display());
    on(&here).start().await.kill();
    let mut restarted = on(&here).start().await;
    restarted.kill();
    assert!(!restarted.logs().contains(WAITS));

    let moved = on(&elsewhere).start().await;
    assert_has(&moved.logs(), WAITS);
    stop(moved).await;
    assert_eq!(site.count("leases").await, 0);
    assert_eq!(std::fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}
