//! Buttons and forms, old and new.

use futures_util::future::join_all;

use crate::moves::*;
use crate::standin::{ANN, BOB, CAT, Callback, Fault, Route};

#[tokio::test]
async fn a_finished_rounds_buttons_and_form_never_touch_the_next() {
    let (discord, _bot, channel) = start().await;
    channel.say(ANN, "!24 3 3 8 8");
    let old = next_deal(&channel).await;
    let old_form = old.click(BOB, "Answer").await;
    assert_public(&old.click(ANN, "Give up").await, "Given up");

    channel.say(CAT, "!24 3 3 8 8");
    let new = next_deal(&channel).await;
    for label in ["Answer", "Hint", "Give up"] {
        assert_private(&old.click(newcomer(), label).await, "is over");
    }
    assert_private(&old_form.submit(&right_answer(&new)).await, "too late");
    let result = win(&channel, CAT, &new).await.text();
    assert!(result.contains("**cat**") && !result.contains("bob"), "{result}");
    discord.assert_clean().await;
}

#[tokio::test]
async fn next_hand_keeps_the_options_and_never_expires() {
    let (discord, _bot, channel) = start().await;
    channel.say(ANN, "!24 cards 3 target 10");
    let ending = next_deal(&channel).await.click(ANN, "Give up").await;
    for player in [BOB, CAT] {
        let dealt = ending.post().click(player, "Next hand").await;
        assert_public(&dealt, "Make 10");
        assert_eq!(dealt.post().hand().len(), 3);
        assert_public(&dealt.post().click(player, "Give up").await, "Given up");
    }
    discord.assert_clean().await;
}

#[tokio::test]
async fn leaderboard_pages_turn_in_private() {
    let (discord, _bot, channel) = start().await;
    let answer = right_answer(&*deal(&channel).await);
    for _ in 0..12 {
        channel.say(newcomer(), &answer);
    }
    channel.post_containing("made 24").await;

    let public = channel.slash(ANN, "24 top", &[]).await;
    assert_public(&public, "Page 1 of 2");
    let second = public.post().click(BOB, "Next").await;
    assert_private(&second, "Page 2 of 2");
    assert_eq!(second.text().matches("newcomer").count(), 2);
    let first = second.post().click(BOB, "Previous").await;
    assert_private(&first, "Page 1 of 2");
    assert_eq!((first.callback, first.post().id), (Callback::Update, second.post().id));
    assert_eq!(public.post().latest().revision, 0);
    discord.assert_clean().await;
}

#[tokio::test]
async fn players_who_click_at_once_each_get_their_own_hint() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    for response in join_all((0..6).map(|_| deal.click(newcomer(), "Hint"))).await {
        assert_private(&response, "Hint 1");
    }
    discord.assert_clean().await;
}

/// The game holds every request until it knows that its deal is posted.
#[tokio::test]
async fn interactions_are_answered_in_time_while_the_game_keeps_them_waiting() {
    let (discord, _bot, channel) = start().await;
    channel.fail(Route::CreateMessage, 1, Fault::HangAfterAccepting);
    channel.say(ANN, "!24");
    let deal = next_deal(&channel).await;
    let (form, hint) = tokio::join!(deal.click(BOB, "Answer"), async {
        let hint = deal.send_click(CAT, "Hint");
        deal.send_click(ANN, "Give up");
        hint.response().await
    });
    assert_eq!((form.callback, hint.callback), (Callback::Form, Callback::DeferredMessage));
    assert_private(&hint, "Hint 1");
    // A deferral is private, so what is public goes to the channel instead.
    channel.post_containing("Given up").await;
    channel.wait_for_requests(Route::DeleteOriginal, 1).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn an_unknown_button_and_its_form_are_told_in_private_what_to_use() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    let form = deal.click(ANN, "Answer").await;
    // The first release wrote the first three. The last is a forged rematch against user 0.
    for id in ["form:4200171711666306283", "do:top week", "reset:", "2.v.0.66.0.0.4.18.0.d.0"] {
        let pressed = deal.send_custom_id(BOB, id).response().await;
        let submitted = form.clone().with_form_id(id).submit(&right_answer(&deal)).await;
        for response in [pressed, submitted] {
            assert_private(&response, "no longer works");
            assert_has(&response.text(), "help");
        }
    }
    assert_has(&win(&channel, CAT, &deal).await.text(), "**cat**");
    discord.assert_clean().await;
}
