//! Past weeks and months, their winners, and the champion's role.

use super::calendar::{DAY, HOUR};
use super::{Harness, person};
use crate::game::features::calendar::Trouble;
use crate::game::protocol::Admin;
use crate::game::{Input, Request, RoleId, Via};

/// Ann is ahead of Bob in the week of 9 March. It is Wednesday noon.
fn played() -> Harness {
    let mut h = Harness::new();
    h.win("ann", 2);
    h.win("bob", 50);
    h
}

fn holders(h: &Harness, role: u64) -> Vec<&'static str> {
    let holds = |name: &&str| h.guild.roles.contains(&(RoleId(role), person(name).id));
    ["ann", "bob"].into_iter().filter(holds).collect()
}

#[test]
fn past_boards_and_winners_need_no_schedule() {
    let mut h = played();
    h.slash("cat", "top champions").says("Nobody yet");
    h.slash("cat", "top last week").says("Nobody scored");
    h.restart_after(5 * DAY);
    h.win("bob", 2);
    h.say("cat", "!24 top last week").says("🥇 ann").says("🥈 bob · 12 points");
    h.restart_after(60 * DAY);
    h.say("cat", "!24 top last month").says("Nobody scored");
    let board =
        "March 2026 · bob · 27 points\nWeek of 16 March · bob · 15 points\nWeek of 9 March · ann";
    h.say("cat", "!24 top champions").says(board);
    h.slash("bob", "stats").says("Weeks won: 1 · months: 1");
}

#[test]
fn forget_and_remove_scores_clear_past_winners() {
    let mut h = played();
    h.wait(7 * DAY);
    h.win("bob", 2);
    h.wait(7 * DAY);
    h.win("cat", 2);
    h.say("ann", "!24 forget confirm");
    h.slash("cat", "top champions").says("bob").omits("ann");
    h.admin(Admin::RemoveScores(person("bob")));
    h.restart_after(1);
    h.slash("cat", "top champions").says("Nobody yet");
}

#[test]
fn a_title_that_a_wrong_clock_gave_is_corrected() {
    let mut h = played();
    h.clock_error = jiff::SignedDuration::from_hours(400 * 24);
    h.slash("cat", "top champions").says("ann");
    h.clock_error = jiff::SignedDuration::ZERO;
    h.slash("cat", "top champions").says("Nobody yet");
    h.win("bob", 2);
    h.wait(7 * DAY);
    h.slash("cat", "top champions").says("Week of 9 March · bob").omits("ann");
}

#[test]
fn the_streak_board_ranks_runs_that_still_stand() {
    let mut h = Harness::new();
    for players in [&["cat"][..], &["ann"], &["ann", "bob"]] {
        h.wait(DAY);
        for name in players {
            h.slash(name, "daily");
            h.slash(name, &format!("daily {}", h.daily_solution()));
        }
    }
    h.say("dan", "!24 top streak").says("🥇 ann · 🔥 2 days\n🥈 bob · 🔥 1 day").omits("cat");
}

#[test]
fn monday_crowns_the_week_before_the_daily_and_the_first_crowns_the_month() {
    let mut h = played();
    h.set_up("schedule", &[("time", "9")]);
    h.wait(4 * DAY).omits("Champions");
    let monday = h.wait(DAY);
    monday.says("**Week of 9 March**\n🥇 ann · 15 points\n🥈 bob");
    assert!(monday.text.find("Champions") < monday.text.find("Daily hand"));
    h.wait(14 * DAY);
    h.win("bob", 2);
    h.wait(2 * DAY).says("**March 2026**\n🥇 bob · 27 points");
}

#[test]
fn the_role_moves_with_each_new_champion_and_leaves_with_the_setting() {
    let mut h = played();
    h.set_up("champion-role", &[("role", "7")]).says("Champion's role: <@&7>");
    h.wait(4 * DAY);
    assert_eq!(holders(&h, 7), [""; 0]);
    h.wait(DAY);
    assert_eq!(holders(&h, 7), ["ann"]);
    h.win("bob", 2);
    h.restart_after(7 * DAY);
    h.wait(5);
    assert_eq!(holders(&h, 7), ["bob"]);
    h.say("ann", "!24 3 3 8 8");
    h.wait(7 * DAY);
    assert_eq!(holders(&h, 7), ["bob"], "a week without points changes nothing");
    h.set_up("champion-role", &[("role", "8")]);
    h.wait(5);
    assert_eq!((holders(&h, 7), holders(&h, 8)), (vec![], vec!["bob"]));
    h.set_up("champion-role", &[]).omits("Champion's role");
    assert!(h.guild.roles.is_empty());
}

#[test]
fn a_role_that_cannot_be_moved_stops_no_post_and_is_tried_again() {
    let mut h = played();
    h.set_up("schedule", &[("time", "0:00")]);
    h.set_up("champion-role", &[("role", "7")]);
    h.wait(4 * DAY);
    h.guild.trouble = Some(Trouble::NoAnswer);
    h.wait(12 * HOUR).says("Champions").says("Daily hand");
    h.slash("mod", "settings").says("⚠️ Discord did not answer");
    h.guild.trouble = None;
    h.wait(HOUR);
    assert_eq!(holders(&h, 7), ["ann"]);
    h.slash("mod", "settings").omits("⚠️");
}

#[test]
fn a_champion_who_is_forgotten_loses_the_role_and_leaves_no_id() {
    let mut h = played();
    h.set_up("champion-role", &[("role", "7")]);
    h.wait(5 * DAY);
    h.restart_after(1);
    for name in ["ann", "mod"] {
        let id = format!("\"{}\"", person(name).id);
        assert!(h.database.servers[&h.place.scope].contains(&id));
        h.say(name, "!24 forget confirm");
        assert!(!h.database.servers[&h.place.scope].contains(&id));
    }
    assert!(h.guild.roles.is_empty());
}

#[test]
fn a_champion_whose_scores_are_removed_loses_the_role_at_once() {
    let mut h = played();
    h.set_up("champion-role", &[("role", "7")]);
    h.wait(5 * DAY);
    assert_eq!(holders(&h, 7), ["ann"]);
    h.admin(Admin::RemoveScores(person("ann")));
    h.wait(5);
    assert!(!holders(&h, 7).contains(&"ann"));
}

#[test]
fn choosing_a_role_needs_manage_roles() {
    let mut h = Harness::new();
    for name in ["champion-role", "ping-role"] {
        let (mut asker, command) =
            (h.asker("mod", Via::Slash), h.admin_command(name, &[("role", "7")]));
        asker.powers.manage_roles = false;
        h.feed(Input::Request(Request { asker, command, round: None })).whispers("Manage Roles");
    }
}
