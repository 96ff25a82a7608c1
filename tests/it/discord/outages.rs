//! Gaps in the gateway and restarts, which must never decide a game.

use std::time::Duration;

use tokio::time::sleep;

use crate::moves::*;
use crate::standin::{ANN, BOB, CAT, Channel, Discord, Fault, Permissions, Post, Route};

/// The time of each hand here. An outage that begins with the hand outlasts it.
const HAND_SECONDS: u32 = 5;
const OUTAGE: Duration = Duration::from_secs(6);

async fn deal_short_hand(channel: &Channel) -> Post {
    channel.say(newcomer(), &format!("!24 time {HAND_SECONDS}"));
    next_deal(channel).await
}

#[tokio::test]
async fn a_duels_right_answer_typed_during_an_outage_wins_with_a_replay_and_without() {
    let play = async |end_outage: fn(&Discord), reads: usize| {
        let (discord, _bot, channel) = start().await;
        channel.say(ANN, &format!("!24 duel {} time {HAND_SECONDS}", BOB.mention()));
        let deal = channel.next_post().await.click(BOB, "Accept").await.post().clone();
        discord.begin_outage().await;
        channel.say(BOB, &right_answer(&deal));
        sleep(OUTAGE).await;
        end_outage(&discord);
        assert_has(&channel.next_post().await.text(), "**bob** made 24");
        assert_eq!(channel.requests(Route::GetHistory), reads);
        discord.assert_clean().await;
    };
    tokio::join!(
        play(Discord::end_outage_with_replay, 0),
        play(Discord::end_outage_without_replay, 1)
    );
}

#[tokio::test]
async fn a_session_that_discord_ends_just_before_the_deadline_costs_no_answer() {
    let (discord, _bot, channel) = start().await;
    let deal = deal_short_hand(&channel).await;
    sleep(Duration::from_secs(2)).await;
    discord.withhold_ready();
    discord.invalidate_sessions();
    channel.say(ANN, &right_answer(&deal));
    sleep(OUTAGE).await;
    discord.release_ready();
    assert_has(&channel.next_post().await.text(), "**ann** made 24");
    discord.assert_clean().await;
}

#[tokio::test]
async fn chat_that_was_edited_into_an_answer_wins_nothing_after_an_outage() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    let early = channel.compose(BOB, "hm");
    early.deliver();
    discord.begin_outage().await;
    early.edit(&right_answer(&deal));
    channel.say(ANN, &right_answer(&deal));
    discord.end_outage_without_replay();
    let result = channel.post_containing("made 24").await.text();
    assert!(result.contains("**ann**") && !result.contains("bob"), "{result}");
}

#[tokio::test]
async fn a_knockout_puts_nobody_out_for_an_outage() {
    let (discord, _bot, channel) = start().await;
    let options = [("time", i64::from(HAND_SECONDS).into())];
    let lobby = channel.slash(ANN, "24 knockout", &options).await.post().clone();
    for player in [ANN, BOB, CAT] {
        lobby.click(player, "Join").await;
    }
    let deal = lobby.click(ANN, "Start").await.post().clone();
    let answer = right_answer(&deal);
    deal.click(ANN, "Answer").await.submit(&answer).await;
    discord.begin_outage().await;
    channel.say(BOB, &answer);
    sleep(OUTAGE).await;
    discord.end_outage_without_replay();
    channel.wait_for_requests(Route::GetHistory, 1).await;
    // Cat could not press a button until now.
    assert_private(&deal.click(CAT, "Answer").await.submit(&answer).await, "Right");
    channel.post_containing("3 players solved it").await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn an_answer_typed_while_the_bot_was_dead_counts_once() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let launcher = discord.bot().env("DATABASE_URL", "sqlite://scores.db");
    let mut bot = launcher.start().await;
    let deal = deal_short_hand(&channel).await;
    bot.kill();
    channel.say(ANN, &right_answer(&deal));
    sleep(OUTAGE).await;

    let mut bot = launcher.start().await;
    let points = points_won(&channel.post_containing("**ann** made 24").await);
    bot.kill();
    let _bot = launcher.start().await;
    assert_scores(&channel, &[(ANN, points)]).await;
    assert_eq!((count_posts(&channel, "made 24"), count_posts(&channel, "Time's up")), (1, 0));
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_hand_gets_its_time_back_even_where_history_cannot_be_read() {
    let (discord, _bot, channel) = start().await;
    let deal = deal_short_hand(&channel).await;
    channel.deny(Permissions::READ_MESSAGE_HISTORY);
    channel.fail(Route::GetHistory, 1, Fault::Forbidden);
    discord.begin_outage().await;
    sleep(OUTAGE).await;
    discord.end_outage_without_replay();
    channel.wait_for_requests(Route::GetHistory, 1).await;
    assert_private(&deal.click(ANN, "Answer").await.submit(&right_answer(&deal)).await, "Right");
    channel.post_containing("**ann** made 24").await;
    assert_eq!(channel.requests(Route::GetHistory), 1);
    discord.assert_clean().await;
}

#[tokio::test]
async fn history_is_read_in_order_through_pages_and_failures_as_live_chat_is() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    let answer = right_answer(&deal);
    discord.begin_outage().await;
    channel.say(CAT.into_bot(), &answer);
    for _ in 0..150 {
        channel.say(newcomer(), "is it down?");
    }
    channel.say(ANN.with_cosmetics(), &answer);
    channel.say(BOB, &answer);
    // One more than a single request is retried.
    channel.fail(Route::GetHistory, 5, Fault::BadGateway);
    discord.end_outage_without_replay();
    let result = channel.post_containing("made 24").await.text();
    assert!(result.contains("**ann** made 24") && !result.contains("cat"), "{result}");
    assert_eq!(channel.requests(Route::GetHistory), 5 + 2);
    discord.assert_clean().await;
}
