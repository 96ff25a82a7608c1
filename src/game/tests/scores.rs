//! Leaderboards, the cap on hands won alone, and callouts.

use super::{Harness, channel, person};
use crate::game::Input;
use crate::game::settings::SettingChange;

#[test]
fn scores_stay_in_their_server() {
    let mut h = Harness::new();
    h.win("ann", 0);
    h.place = channel(1, 11);
    h.say("bob", "!24 top").says("ann · 15 points");
    h.place = channel(2, 20);
    h.say("bob", "!24 top").says("Nobody yet");
    h.say("ann", "!24 stats").says("no results");
}

#[test]
fn ties_share_a_rank_and_the_askers_row_is_on_every_page() {
    let mut h = Harness::new();
    for number in 10..21 {
        h.win(&format!("p{number}"), 0);
    }
    h.win("p10", 0);
    h.win("zed", 45);
    let first = h.say("zed", "!24 top");
    first.says("🥇 p10 · 30").says("…\n`12.` **zed** · 13").says("Page 1 of 2 · 12 players");
    assert_eq!(first.text.matches('🥈').count(), 9);
    h.press("zed", "Next").whispers("🥈 p20 · 15 points\n`12.` **zed**").omits("…");
    h.say("ann", "!24 top 99").says("Page 2 of 2");
}

#[test]
fn weeks_and_months_are_calendar_ones_in_the_servers_zone() {
    let mut h = Harness::new();
    h.set(SettingChange::TimeZone("Asia/Tokyo".into()));
    h.win("ann", 0);
    let cases = [
        ("2026-03-15T23:59+09", "week", "ann"),
        ("2026-03-16T00:00+09", "week", "Nobody"),
        ("2026-03-31T23:59+09", "month", "ann"),
        ("2026-04-01T00:00+09", "month", "Nobody"),
        ("2027-04-01T00:00+09", "all", "ann"),
    ];
    for (time, board, shown) in cases {
        h.jump_to(time);
        h.say("bob", &format!("!24 top {board}")).says(shown);
    }
    h.win("ann", 0).says("15 this week");
}

#[test]
fn the_fastest_board_shows_each_players_best_under_their_latest_name() {
    let mut h = Harness::new();
    for (name, seconds) in [("ann", 9), ("bob", 5), ("ann", 3), ("ann", 20)] {
        h.win(name, seconds);
    }
    let Input::Message(mut message) = h.message("bob", "!24 top fastest") else { unreachable!() };
    message.asker.who.name = "rob".into();
    h.feed(Input::Message(message)).says("🥇 ann · 3.0 s\n🥈 **rob** · 5.0 s");
    h.say("cat", "!24 stats @ann").says("Solved: 3").says("best 3.0 s · recent median 9.0 s");
}

#[test]
fn the_winners_rank_allows_for_the_runner_ups_points() {
    let mut h = Harness::new();
    h.win("bob", 45);
    h.say("ann", "!24 easy");
    h.say("ann", &h.solution());
    h.solve("bob").says("15 this week (#2)");
}

#[test]
fn thirty_hands_a_day_score_when_won_alone() {
    let mut h = Harness::new();
    for _ in 0..30 {
        h.win("ann", 0).says("+15 points");
    }
    h.win("ann", 0).says("No points");
    assert_eq!((h.points("ann"), h.player("ann").unwrap().solved), (450, 31));

    h.win("bob", 0);
    h.win("ann", 0).says("+15 points");
    h.wait(600);
    h.win("ann", 0).says("No points");
    h.jump_to("2026-03-12T00:00Z");
    h.win("ann", 0).says("+15 points");
}

#[test]
fn a_dm_has_no_cap() {
    let mut h = Harness::in_dm("ann");
    for _ in 0..31 {
        h.win("ann", 0).says("+15 points");
    }
}

#[test]
fn a_personal_best_and_a_run_are_called_out() {
    let mut h = Harness::new();
    h.win("ann", 10).omits("Personal best");
    h.win("ann", 5).says("Personal best").omits("in a row");
    h.win("ann", 5).omits("Personal best").says("3 wins in a row");
    h.win("bob", 5);
    h.win("ann", 5).omits("in a row");
}

#[test]
fn a_hunt_in_between_does_not_shield_a_run() {
    let mut h = Harness::new();
    h.win("ann", 5);
    h.say("ann", "!24 hunt");
    h.wait(60);
    h.win("bob", 5);
    assert_eq!(h.player("ann").unwrap().run, 0);
}

#[test]
fn beating_the_record_on_a_hand_is_called_out_and_takes_it_over() {
    let mut h = Harness::new();
    h.say("ann", "!24 easy");
    let unplayed = h.database.sessions.clone();
    for (name, seconds, is_record) in [("ann", 10, false), ("bob", 20, false), ("cat", 5, true)] {
        // Going back to the stored round is the one way to score the same hand again.
        h.database.sessions.clone_from(&unplayed);
        h.jump_to("2026-03-11T12:00Z");
        h.restart_after(seconds);
        assert_eq!(h.solve(name).says("Solved").text.contains("Record on this hand"), is_record);
    }
    let scores = h.database.scores(h.place.scope).unwrap();
    let holders = scores.players().filter(|(_, player)| !player.records.is_empty());
    assert_eq!(holders.map(|(id, _)| id).collect::<Vec<_>>(), [person("cat").id]);
}

#[test]
fn a_hand_that_nobody_wins_ends_no_run_of_someone_who_did_not_try() {
    let mut h = Harness::new();
    h.win("ann", 2);
    h.say("bob", "!24");
    h.say("bob", "!24 skip").says("Given up");
    assert_eq!(h.player("ann").unwrap().run, 1);
    h.win("bob", 2);
    assert_eq!(h.player("ann").unwrap().run, 0);
}
