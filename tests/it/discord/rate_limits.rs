//! Long rate limits, a ban on the address, and the refusals that would earn one.

use std::time::Duration;

use serde_json::Value;

use crate::moves::*;
use crate::standin::{ALWAYS, ANN, BOB, Bot, Channel, Discord, Fault, Portal, Route};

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

/// Starts a bot whose next message meets a ban, and returns the address of its `/healthz`.
async fn start_banned(lasts: Duration, has_retry_after: bool) -> (Discord, Bot, String) {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let (bot, address) = spawn_listening(&discord).await;
    discord.commands().await;
    wait_for_page(&address, "/healthz", r#""gateway":true"#).await;
    channel.fail(Route::CreateMessage, 1, Fault::Ban { lasts, has_retry_after });
    channel.say(ANN, "!24 help");
    channel.wait_for_requests(Route::CreateMessage, 1).await;
    (discord, bot, address)
}

fn ask_for_help(discord: &Discord, servers: impl Iterator<Item = u64>) -> Vec<Channel> {
    let channels: Vec<Channel> = servers.map(|server| discord.channel(server)).collect();
    for channel in &channels {
        channel.say(newcomer(), "!24 help");
    }
    channels
}

#[tokio::test]
async fn a_ban_holds_every_route_and_shows_in_the_health_check() {
    let (discord, bot, address) = start_banned(HOUR, true).await;
    bot.wait_for_log("seconds=3600").await;
    let channels = ask_for_help(&discord, 2..12);
    channels[0].send_slash(BOB, "24 help", &[]).await;
    bot.wait_for_log("an interaction could not be answered").await;
    wait_for_page(&address, "/metrics", r#"reason="failed_post"} 11"#).await;
    assert_eq!(discord.invalid_requests(), 1);
    assert_eq!(wait_for_page(&address, "/healthz", r#""banned":true"#).await, 200);
}

#[tokio::test]
async fn a_ban_that_names_no_time_is_probed_less_and_less_often_and_loses_no_post() {
    let (discord, bot, address) = start_banned(Duration::from_secs(6), false).await;
    let channels = ask_for_help(&discord, 2..32);
    for channel in &channels {
        channel.post_containing("How to play").await;
    }
    // The first request, those that left with it, and the probes after 1 and 3 s.
    assert!(discord.invalid_requests() <= 10, "{}", discord.invalid_requests());
    assert_has(&bot.logs(), "banned");
    wait_for_page(&address, "/healthz", r#""banned":false"#).await;
    discord.assert_clean().await;
}

/// Asks for help in 400 channels that refuse the bot, and waits until the bot stops trying.
async fn meet_refusals(server_of: fn(u64) -> u64) -> (Discord, Bot) {
    let (discord, bot, _) = start().await;
    discord.fail(Route::CreateMessage, ALWAYS, Fault::Forbidden);
    ask_for_help(&discord, (0..400).map(server_of));
    let mut refusals = 0;
    while refusals < 100 || refusals < discord.invalid_requests() {
        refusals = discord.invalid_requests();
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    (discord, bot)
}

#[tokio::test]
async fn one_server_cannot_spend_the_refusals_that_all_share() {
    let (discord, _bot) = meet_refusals(|_| 1).await;
    assert!(discord.invalid_requests() < 200, "{}", discord.invalid_requests());
    let other = discord.channel(2);
    other.say(ANN, "!24 help");
    other.wait_for_requests(Route::CreateMessage, 1).await;
    assert!(discord.invalid_requests() < 200, "{}", discord.invalid_requests());
}

#[tokio::test]
async fn refusals_in_many_servers_stop_far_short_of_a_ban_and_leave_room_for_responses() {
    let (discord, _bot) = meet_refusals(|number| 10 + number).await;
    assert!(discord.invalid_requests() < 300, "{}", discord.invalid_requests());
    assert_private(&discord.channel(2).slash(ANN, "24 help", &[]).await, "How to play");
}

#[tokio::test]
async fn one_groups_rate_limit_leaves_another_groups_result_alone() {
    let discord = Discord::start().await;
    discord.set_portal(Portal { allows_user_installs: true, ..Portal::default() });
    let bot = discord.bot().start().await;
    let (limited, other) = (discord.group_dm(), discord.group_dm());
    limited.fail(Route::FollowUp, ALWAYS, Fault::RateLimit(HOUR));
    for (group, player) in [(&limited, ANN), (&other, BOB)] {
        let deal = group.slash(player, "24 play", &[]).await.post().clone();
        deal.click(newcomer(), "Answer").await.submit(&right_answer(&deal)).await;
        bot.wait_for_log("a long wait").await;
    }
    other.post_containing("made 24").await;
    discord.assert_clean().await;
}
