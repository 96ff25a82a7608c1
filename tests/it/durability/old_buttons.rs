//! Each kind of button that the first release posted still does its job.

use super::old_bot::{Upgraded, assert_has_all, solutions};
use super::*;
use crate::standin::{ADMIN, ANN, BOB, CAT, Ping};

on_both!(
    those_that_play_on,
    those_that_end_a_game,
    those_that_start_a_game_with_its_options,
    those_of_the_leaderboard_and_the_daily,
    those_that_erase,
);

async fn those_that_play_on(engine: Engine) {
    let old = Upgraded::start(engine).await;
    let round = old.channel("vote");
    assert_has(&old.press(round, CAT, "Hint").await.text(), "Hint 1");
    old.press(round, CAT, "Answer").await.submit(&solutions("1 10 12 13")[0]).await;
    round.post_containing("**cat** made 24").await;

    let call = old.press(old.channel("everyone bluff"), CAT, "No solution").await;
    assert_has(&call.text(), "Right");
    let first_hand = old.press(old.channel("challenge"), BOB, "Accept").await;
    assert!(is_deal(first_hand.post()), "{}", first_hand.text());
}

async fn those_that_end_a_game(engine: Engine) {
    let old = Upgraded::start(engine).await;
    assert_has(&old.press(old.channel("vote"), ANN, "Give up").await.text(), "Given up");
    assert_has(&old.press(old.channel("challenge"), BOB, "Decline").await.text(), "is off");
}

async fn those_that_start_a_game_with_its_options(engine: Engine) {
    let old = Upgraded::start(engine).await;
    let [single, series, duel] = [(); 3].map(|()| old.site.discord.channel(1));
    assert_has(&old.press(&single, CAT, "Next hand").await.text(), "Make 36");
    assert_has(&old.press(&series, CAT, "Play again").await.text(), "1 of 4");
    assert_has(&old.press(&duel, CAT, "Rematch").await.text(), "Only the two");
    assert_eq!(old.press(&duel, BOB, "Rematch").await.post().pings, [Ping::User(ANN.id)]);

    for (channel, options) in [
        (
            single,
            r#"{"level":"hard","cards":5,"target":36,"seconds":90,"highest":10,"whole":true}"#,
        ),
        (series, r#"{"seconds":600,"highest":9,"style":"hunt"}"#),
        (duel, r#"{"cards":3,"target":10,"seconds":120}"#),
    ] {
        let (id, options): (_, Value) =
            (channel.id.to_string(), serde_json::from_str(options).unwrap());
        let has_them =
            |game: &Value| game["channel"] == id && includes(&game["data"]["options"], &options);
        wait_for_export(&old.site.launcher, |export| export.rows("game").any(has_them)).await;
    }
}

async fn those_of_the_leaderboard_and_the_daily(engine: Engine) {
    let old = Upgraded::start(engine).await;
    let channel = old.site.discord.channel(1);
    for (user, button, fragments) in [
        (BOB, "Leaderboard", ["Top players", "week"]),
        (BOB, "Leaderboard of a duel", ["ann · 1016", "984"]),
        (CAT, "Next", ["Page 2 of 2", "pupil · 15 points"]),
        (CAT, "Previous", ["Page 1 of 2", "ann · 90 points"]),
        (ADMIN, "Play the daily", ["`2 4 5 13`", "your clock starts now"]),
    ] {
        assert_has_all(&old.press(&channel, user, button).await.text(), &fragments);
    }
    let form = old.press(&channel, ANN, "Answer the daily").await;
    assert_has(&form.submit(&solutions("2 4 5 13")[0]).await.text(), "solved the daily");
}

async fn those_that_erase(engine: Engine) {
    let old = Upgraded::start(engine).await;
    let (launcher, channel) = (&old.site.launcher, old.site.discord.channel(1));
    let pupil = User::new(200, "pupil");
    assert_has(&old.press(&channel, pupil, "Erase my data").await.text(), "erased");
    wait_for_points(launcher, pupil, 0).await;

    assert_has(&old.press(&channel, BOB, "Reset all scores").await.text(), "Manage Server");
    assert_eq!(Export::of(launcher).await.total(ANN, "points"), 90);
    assert_has(&old.press(&channel, ADMIN, "Reset all scores").await.text(), "are reset");
    wait_for_points(launcher, ANN, 0).await;
}
