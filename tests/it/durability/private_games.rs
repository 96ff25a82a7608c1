//! Games that live on interaction tokens, which no restart keeps.

use super::{Export, Signal, assert_has, on_sqlite, right_answer, stop, wait_for_export};
use crate::standin::{ANN, BOB, Discord, Portal, Post, Response, Route, User};

async fn answer(deal: &Post, user: User) -> Response {
    deal.click(user, "Answer").await.submit(&right_answer(deal)).await
}

/// Waits until a hand is saved as open, and the game as having come so far.
fn is_open_after(solved: u64) -> impl Fn(&Export) -> bool {
    move |export| {
        export.rows("game").any(|game| {
            game["data"]["phase"]["playing"]["stage"] == "open"
                && game["data"].to_string().contains(&format!("\"solved\":{solved}"))
        })
    }
}

#[tokio::test]
async fn a_private_sprint_goes_on_after_a_stop_and_after_a_crash() {
    let discord = Discord::start().await;
    let (launcher, channel) = (on_sqlite(&discord), discord.channel(1));
    let mut bot = launcher.start().await;
    let mut shown = channel.slash(ANN, "24 sprint", &[]).await;
    for (solved, signal) in (0..).zip([Signal::Term, Signal::Kill]) {
        wait_for_export(&launcher, is_open_after(solved)).await;
        signal.end(bot).await;
        bot = launcher.start().await;
        shown = answer(shown.post(), ANN).await;
        assert_has(&shown.text(), &format!("{} solved", solved + 1));
    }
    assert_has(&shown.post().click(ANN, "Stop").await.text(), "solved **2** hands");
    stop(bot).await;
    assert_eq!(Export::of(&launcher).await.total(ANN, "best_sprint"), 2);
    assert!(channel.posts().is_empty());
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_groups_round_is_won_after_a_restart() {
    let discord = Discord::start().await;
    discord.set_portal(Portal { allows_user_installs: true, ..Portal::default() });
    let (launcher, group) = (on_sqlite(&discord), discord.group_dm());
    let bot = launcher.start().await;
    let dealt = group.slash(ANN, "24 play", &[]).await;
    super::wait_until_saved(&launcher, &group).await;
    stop(bot).await;

    let _bot = launcher.start().await;
    answer(dealt.post(), BOB).await;
    group.post_containing("**bob** made 24").await;
    assert_eq!(group.requests(Route::FollowUp), 1);
    discord.assert_clean().await;
}
