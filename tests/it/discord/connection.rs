//! The gateway: lost connections, close codes, identifies and shards.

use std::time::{Duration, Instant};

use crate::moves::*;
use crate::standin::{ANN, BOB, Discord, Fault, Route, guild_on_shard};

#[tokio::test]
async fn an_answer_sent_while_the_connection_is_down_is_replayed() {
    let (discord, _bot, channel) = start().await;
    let first = deal(&channel).await;
    discord.drop_connections();
    let mut points = points_won(&win(&channel, ANN, &first).await);

    let second = deal(&channel).await;
    discord.close_gateway(4000);
    points += points_won(&win(&channel, ANN, &second).await);
    assert_scores(&channel, &[(ANN, points)]).await;
    assert_eq!((discord.resumes(), discord.identifies().len()), (2, 1));
    discord.assert_clean().await;
}

/// Wins a hand, loses the session during the next, and wins that too.
async fn play_across_a_new_session(lose: impl AsyncFn(&Discord)) {
    let (discord, _bot, channel) = start().await;
    let mut points = play_round(&channel, ANN).await;
    channel.say(BOB, "!24 time 600");
    let deal = next_deal(&channel).await;
    lose(&discord).await;
    discord.wait_for_identifies(2).await;
    points += points_won(&win(&channel, ANN, &deal).await);
    assert_scores(&channel, &[(ANN, points)]).await;
    assert_eq!((discord.identifies().len(), discord.requests(Route::PutCommands)), (2, 1));
    discord.assert_clean().await;
}

#[tokio::test]
async fn an_invalid_session_loses_no_round() {
    play_across_a_new_session(async |discord| discord.invalidate_sessions()).await;
}

#[tokio::test]
async fn close_4010_loses_no_round() {
    play_across_a_new_session(async |discord| discord.close_gateway(4010)).await;
}

#[tokio::test]
async fn close_4011_brings_more_shards_and_loses_no_round() {
    let (discord, _bot, _) = start().await;
    let channel = discord.channel(guild_on_shard(1, 2));
    channel.say(BOB, "!24 time 600");
    let deal = next_deal(&channel).await;
    discord.set_shard_count(2);
    discord.close_gateway(4011);
    discord.wait_for_identifies(2).await;
    let identifies = discord.wait_for_identifies(3).await;
    let shards: Vec<_> = identifies.iter().map(|it| (it.shard, it.shard_count)).collect();
    assert_eq!(shards, [(0, 1), (0, 2), (1, 2)]);
    let points = points_won(&win(&channel, ANN, &deal).await);
    assert_scores(&channel, &[(ANN, points)]).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn close_4012_loses_no_round() {
    play_across_a_new_session(async |discord| discord.close_gateway(4012)).await;
}

#[tokio::test]
async fn an_outage_of_everything_loses_no_round() {
    play_across_a_new_session(async |discord| {
        discord.set_reachable(false);
        discord.invalidate_sessions();
        tokio::time::sleep(Duration::from_secs(2)).await;
        discord.set_reachable(true);
    })
    .await;
}

#[tokio::test]
async fn close_4014_during_a_round_leaves_its_buttons_working() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    discord.set_message_content(false);
    discord.close_gateway(4014);
    assert!(!discord.wait_for_identifies(2).await[1].intents.message_content());
    deal.click(ANN, "Answer").await.submit(&right_answer(&deal)).await;
    let points = points_won(&channel.post_containing("made 24").await);
    assert_has(&channel.slash(BOB, "24 top", &[]).await.text(), &format!("ann · {points} point"));
    discord.assert_clean().await;
}

#[tokio::test]
async fn closes_4004_and_4013_exit_with_78_and_keep_the_points() {
    for code in [4004, 4013] {
        let discord = Discord::start().await;
        let channel = discord.channel(1);
        let launcher = discord.bot().env("DATABASE_URL", "sqlite://scores.db");
        let mut bot = launcher.start().await;
        let points = play_round(&channel, ANN).await;
        discord.close_gateway(code);
        assert_eq!(bot.exit_code().await, 78);
        assert_eq!(discord.identifies().len(), 1);

        let _bot = launcher.start().await;
        assert_scores(&channel, &[(ANN, points)]).await;
        discord.assert_clean().await;
    }
}

#[tokio::test]
async fn the_bot_waits_for_a_discord_that_is_unreachable_at_the_start() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    discord.set_reachable(false);
    discord.fail(Route::GatewayBot, 1, Fault::BadGateway);
    let bot = discord.bot().spawn();
    bot.wait_for_log("cannot be reached").await;
    discord.set_reachable(true);
    discord.wait_for_identifies(1).await;
    play_round(&channel, ANN).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_not_spent() {
    let discord = Discord::start().await;
    discord.set_session_start_limit(3, Duration::from_hours(1));
    let bot = discord.bot().spawn();
    bot.wait_for_log("few identifies").await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    assert!(discord.identifies().is_empty());
    discord.assert_clean().await;
}

#[tokio::test]
async fn the_bot_connects_once_its_identifies_are_renewed() {
    let discord = Discord::start().await;
    let renewal = Duration::from_secs(4);
    discord.set_session_start_limit(0, renewal);
    let started = Instant::now();
    let bot = discord.bot().spawn();
    bot.wait_for_log("few identifies").await;
    discord.set_session_start_limit(1000, Duration::from_hours(24));
    assert!(discord.wait_for_identifies(1).await[0].arrived >= started + renewal);
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_range_of_shards_starts_exactly_those_in_turn() {
    let discord = Discord::start().await;
    let channels = [0, 1, 2].map(|shard| discord.channel(guild_on_shard(shard, 4)));
    let _bot = discord.bot().env("MAKE24_SHARDS", "0-1/4").start().await;
    tokio::join!(play_round(&channels[0], ANN), play_round(&channels[1], BOB));
    // Long enough for a third shard to have had its turn.
    tokio::time::sleep(Duration::from_secs(5)).await;
    channels[2].say(ANN, "!24");
    channels[2].assert_silent(Duration::from_millis(500)).await;

    let identifies = discord.identifies();
    let shards: Vec<_> = identifies.iter().map(|it| (it.shard, it.shard_count)).collect();
    assert_eq!(shards, [(0, 4), (1, 4)]);
    assert!(identifies[1].arrived - identifies[0].arrived > Duration::from_secs(2));
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_servers_outage_ends_no_game_but_leaving_it_does() {
    let (discord, _bot, channel) = start().await;
    let first = deal(&channel).await;
    discord.guild_outage(1);
    discord.join_guild(1);
    win(&channel, ANN, &first).await;

    let second = deal(&channel).await;
    discord.leave_guild(1);
    discord.join_guild(1);
    assert_private(&second.click(ANN, "Hint").await, "is over");
    discord.assert_clean().await;
}
