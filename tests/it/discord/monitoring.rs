//! `/healthz`, `/metrics`, `make24 health` and the JSON log.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::moves::*;
use crate::standin::{ANN, Bot, Discord, PATIENCE};

/// Starts a bot that listens on a free port, and returns that address.
async fn spawn_listening(discord: &Discord) -> (Bot, String) {
    let bot = discord.bot().env("MAKE24_LISTEN", "127.0.0.1:0").spawn();
    let line = bot.wait_for_log("/healthz").await;
    (bot, line.rsplit("http://").next().unwrap().to_owned())
}

/// Asks until the page contains the fragment, and returns that answer's status.
async fn wait_for_page(address: &str, path: &str, fragment: &str) -> u16 {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let started = Instant::now();
    loop {
        let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
        let (status, page) = (response.status().as_u16(), response.text().await.unwrap());
        if page.contains(fragment) {
            return status;
        }
        assert!(started.elapsed() < PATIENCE, "no {fragment:?} in {page}");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

#[tokio::test]
async fn health_follows_the_gateway() {
    let discord = Discord::start().await;
    discord.set_reachable(false);
    let (mut bot, address) = spawn_listening(&discord).await;
    let check = discord.bot().args(&["health"]).env("MAKE24_LISTEN", &address);
    assert_eq!(wait_for_page(&address, "/healthz", r#""gateway":false"#).await, 503);
    assert_eq!(check.spawn().exit_code().await, 1);

    discord.set_reachable(true);
    assert_eq!(wait_for_page(&address, "/healthz", r#""gateway":true"#).await, 200);
    assert_eq!(check.spawn().exit_code().await, 0);

    discord.set_reachable(false);
    assert_eq!(wait_for_page(&address, "/healthz", r#""gateway":false"#).await, 503);
    bot.kill();
    discord.assert_clean().await;
}

#[tokio::test]
async fn metrics_count_games_and_what_is_shed() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let (_bot, address) = spawn_listening(&discord).await;
    discord.wait_for_identifies(1).await;
    deal(&channel).await;
    for _ in 0..5 {
        channel.say(ANN, "!24 help");
    }
    for line in [
        "make24_games_running 1",
        "make24_messages_total 6",
        r#"make24_shed_total{reason="cooldown"} 2"#,
        "make24_gateway_up 1",
    ] {
        assert_eq!(wait_for_page(&address, "/metrics", line).await, 200);
    }
    discord.assert_clean().await;
}

#[tokio::test]
async fn the_json_log_has_one_object_a_line() {
    let discord = Discord::start().await;
    let mut bot = discord.bot().env("MAKE24_LOG_FORMAT", "json").start().await;
    bot.wait_for_log("oauth2/authorize").await;
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);
    for line in bot.logs().lines() {
        let entry: Value = serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}"));
        assert!(entry["level"].is_string() && entry["message"].is_string(), "{line}");
    }
    discord.assert_clean().await;
}
