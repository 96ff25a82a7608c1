//! A result that is saved is posted once, whichever process does it.

use futures_util::future::join_all;

use super::*;
use crate::standin::{ALWAYS, ANN, Fault, Route};

const ROUNDS: u64 = 250;

on_both!(they_outlast_sigterm, they_outlast_sigkill, one_that_went_out_unconfirmed_is_not_doubled);

fn results_in(channel: &Channel) -> Vec<Post> {
    channel.posts().into_iter().filter(|post| points_in(post).is_some()).collect()
}

async fn each_is_posted_once(engine: Engine, signal: Signal) {
    let site = Site::new(engine).await;
    let launcher = site.launcher.clone().env("MAKE24_REQUESTS_PER_SECOND", 10_000);
    let bot = launcher.start().await;
    let tables: Vec<_> = (0..ROUNDS)
        .map(|number| (User::new(1000 + number, "player"), site.discord.channel(1 + number % 5)))
        .collect();
    let deals = join_all(tables.iter().map(|(player, channel)| deal(channel, *player, "play")));
    let deals = deals.await;
    site.wait_for_count(r#"games WHERE data LIKE '%"open"%'"#, ROUNDS).await;

    for (_, channel) in tables.iter().step_by(2) {
        channel.fail(Route::CreateMessage, ALWAYS, Fault::Hang);
    }
    for ((player, channel), deal) in tables.iter().zip(&deals) {
        channel.say(*player, &right_answer(deal));
    }
    site.wait_for_count("games", 0).await;
    signal.end(bot).await;
    site.discord.end_faults();
    let unposted = tables.iter().filter(|(_, channel)| results_in(channel).is_empty()).count();
    assert!(unposted > 0, "nothing was held back");

    let bot = launcher.start().await;
    site.wait_for_count("results", 0).await;
    stop(bot).await;
    let export = Export::of(&site.launcher).await;
    for (player, channel) in &tables {
        let announced: Vec<_> = results_in(channel).iter().filter_map(points_in).collect();
        assert_eq!(announced, [export.total(*player, "points")]);
    }
    site.discord.assert_clean().await;
}

async fn they_outlast_sigterm(engine: Engine) {
    each_is_posted_once(engine, Signal::Term).await;
}

async fn they_outlast_sigkill(engine: Engine) {
    each_is_posted_once(engine, Signal::Kill).await;
}

async fn one_that_went_out_unconfirmed_is_not_doubled(engine: Engine) {
    let site = Site::new(engine).await;
    let (unconfirmed, unsent) = (site.discord.channel(1), site.discord.channel(2));
    let mut bot = site.launcher.start().await;
    for (channel, fault) in [(&unconfirmed, Fault::HangAfterAccepting), (&unsent, Fault::Hang)] {
        let dealt = deal(channel, ANN, "play").await;
        channel.fail(Route::CreateMessage, 1, fault);
        channel.say(ANN, &right_answer(&dealt));
    }
    for channel in [&unconfirmed, &unsent] {
        channel.wait_for_requests(Route::CreateMessage, 2).await;
    }
    site.wait_for_count("results", 2).await;
    bot.kill();

    // A start with a wrong token must not use them up.
    let refused = site.launcher.clone().env("DISCORD_TOKEN", "not.the.token");
    site.discord.fail(Route::GatewayBot, 1, Fault::BadGateway);
    assert_eq!(refused.spawn().exit_code().await, 78);
    site.wait_for_count("results", 2).await;
    site.discord.take_violations();

    let _bot = site.launcher.start().await;
    site.wait_for_count("results", 0).await;
    for channel in [&unconfirmed, &unsent] {
        assert_eq!((channel.requests(Route::CreateMessage), results_in(channel).len()), (3, 1));
    }
    // What comes from the database is a whole result, with buttons that work.
    let result = unsent.post_containing("**ann** made 24").await;
    assert_eq!(result.buttons(), results_in(&unconfirmed)[0].buttons());
    assert!(result.click(ANN, "Next hand").await.post().has_hand());
    site.discord.assert_clean().await;
}
