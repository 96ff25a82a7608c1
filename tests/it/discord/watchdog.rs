//! When a shard is given up, and when it is left alone.

use std::time::{Duration, Instant};

use crate::moves::*;
use crate::standin::{ALWAYS, ANN, Discord, PATIENCE};

#[tokio::test]
#[ignore = "outlasts the three minutes for which the watchdog waits for a heartbeat"]
async fn the_watchdog_leaves_a_quiet_connection_alone() {
    let (discord, _bot, channel) = start().await;
    discord.drop_connections();
    tokio::time::sleep(Duration::from_secs(200)).await;
    play_round(&channel, ANN).await;
    assert_eq!((discord.resumes(), discord.identifies().len()), (1, 1));
    discord.assert_clean().await;
}

/// serenity does not pass these codes on: it spins or identifies again, until the watchdog acts.
async fn refuse_every_identify(code: u16) {
    let discord = Discord::start().await;
    discord.close_on_identify(ALWAYS, code);
    let mut bot = discord.bot().spawn();
    discord.wait_for_identifies(1).await;
    let threads = bot.threads_named("shard-0");
    assert_eq!(threads.len(), usize::from(cfg!(target_os = "linux")));

    assert_has(&bot.wait_for_log("the shard is down").await, "spent_identify=true");
    assert!(discord.identifies().len() <= 3, "{:#?}", discord.identifies());
    let given_up = Instant::now();
    while threads.iter().any(|thread| thread.exists()) {
        assert!(given_up.elapsed() < PATIENCE, "the client's thread runs on");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);
    assert!(bot.logs().lines().count() < 30, "the log is flooded");
    discord.assert_clean().await;
}

#[tokio::test]
async fn close_4010_for_good_is_no_loop() {
    refuse_every_identify(4010).await;
}

#[tokio::test]
async fn close_4011_for_good_is_no_loop() {
    refuse_every_identify(4011).await;
}

#[tokio::test]
async fn close_4012_for_good_is_no_loop() {
    refuse_every_identify(4012).await;
}

#[tokio::test]
async fn a_slow_ready_is_waited_for() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    discord.withhold_ready();
    let bot = discord.bot().spawn();
    discord.wait_for_identifies(1).await;
    // Longer than a shard may be without a connection.
    tokio::time::sleep(Duration::from_secs(16)).await;
    assert!(!bot.logs().contains("the shard is down"));
    discord.release_ready();
    play_round(&channel, ANN).await;
    assert_eq!(discord.identifies().len(), 1);
    discord.assert_clean().await;
}

#[tokio::test]
async fn an_outage_of_the_gateway_spends_no_identify() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    discord.set_gateway_reachable(false);
    let bot = discord.bot().spawn();
    assert_has(&bot.wait_for_log("the shard is down").await, "spent_identify=false");
    discord.set_gateway_reachable(true);
    discord.wait_for_identifies(1).await;
    play_round(&channel, ANN).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_fourth_session_comes_after_a_wait_and_is_kept() {
    let (discord, bot, channel) = start().await;
    for session in 2..=4 {
        play_round(&channel, ANN).await;
        assert!(!bot.logs().contains("the shard is down"));
        discord.invalidate_sessions();
        discord.wait_for_identifies(session).await;
    }
    assert_has(&bot.logs(), "it keeps losing its session");
    play_round(&channel, ANN).await;
    assert_eq!(bot.logs().matches("the shard is down").count(), 1);
    assert_eq!(discord.identifies().len(), 4);
    discord.assert_clean().await;
}
