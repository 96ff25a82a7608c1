//! A 429 that asks for a long wait.

use std::time::Duration;

use serde_json::Value;

use crate::moves::*;
use crate::standin::{ANN, BOB, Discord, Fault, Route};

const HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn an_hours_wait_in_one_channel_is_kept_and_made_known() {
    let discord = Discord::start().await;
    let (limited, other) = (discord.channel(1), discord.channel(1));
    let (bot, address) = spawn_listening(&discord).await;
    wait_for_page(&address, "/healthz", r#""gateway":true"#).await;
    limited.fail(Route::CreateMessage, 1, Fault::RateLimit(HOUR));
    limited.say(ANN, "!24");
    assert_has(&bot.wait_for_log("a long wait").await, "seconds=3600");

    limited.say(BOB, "!24 help");
    assert_private(&limited.slash(BOB, "24 play", &[]).await, "about 60 minutes");
    play_round(&other, ANN).await;
    assert_eq!(limited.requests(Route::CreateMessage), 1);

    let check = discord.bot().args(&["health"]).env("MAKE24_LISTEN", &address);
    let (code, page) = run_to_end(check).await;
    let page: Value = serde_json::from_str(&page).unwrap();
    assert!((3000..=3600).contains(&page["rate_limited_seconds"].as_u64().unwrap()), "{page}");
    assert_eq!((code, &page["gateway"], &page["database"]), (0, &true.into(), &true.into()));
    discord.assert_clean().await;
}

#[tokio::test]
async fn an_hours_global_wait_stops_all_but_responses_and_doctor_tells_of_it() {
    let (discord, bot, channel) = start().await;
    discord.commands().await;
    let other = discord.channel(2);
    channel.fail(Route::CreateMessage, 1, Fault::GlobalRateLimit(HOUR));
    channel.say(ANN, "!24 help");
    assert_has(&bot.wait_for_log("a long wait").await, "global=true");
    other.say(BOB, "!24 help");
    assert_private(&other.slash(BOB, "24 help", &[]).await, "How to play");
    assert_eq!(other.requests(Route::CreateMessage), 0);

    let (code, report) = run_to_end(discord.bot().args(&["doctor"])).await;
    assert_eq!(code, 78);
    assert_has(&report, "rate limit: Discord takes no requests");
    assert_has(&report, "(60 min)");
    discord.assert_clean().await;
}
