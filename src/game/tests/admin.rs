//! Settings, blocks and allowed channels.

use super::{Harness, channel, person};
use crate::game::protocol::Admin;
use crate::game::settings::SettingChange;
use crate::game::{ChannelId, Command, Input, Via};
use crate::solver::Level;

#[test]
fn a_member_without_manage_server_changes_nothing() {
    let mut h = Harness::new();
    h.win("ann", 0);
    for admin in
        [Admin::Set(SettingChange::Prefix("?".into())), Admin::ResetScores { confirmed: true }]
    {
        h.request("bob", Via::Slash, Command::Admin(admin), None).whispers("Manage Server");
    }
    h.say("ann", "!24 top").says("15 points");
}

#[test]
fn settings_take_effect_in_their_own_server() {
    let mut h = Harness::new();
    h.set(SettingChange::Prefix("?m".into())).whispers("Prefix: `?m`");
    h.set(SettingChange::Seconds(20));
    h.set(SettingChange::Level(Some(Level::Hard))).whispers("Level: hard");
    h.set(SettingChange::Solve(false));
    h.say("ann", "!24").is_silent();
    h.say("ann", "?m solve 1 2 3 4").says("off");
    h.say("ann", "?M");
    assert_eq!(h.deal().seconds_left, 20);
    h.place = channel(2, 20);
    h.say("ann", "!24");
    assert_eq!(h.deal().seconds_left, 60);
}

#[test]
fn a_bad_value_is_refused_with_what_would_do() {
    let mut h = Harness::new();
    let cases = [
        (SettingChange::Prefix("play".into()), "at least one sign"),
        (SettingChange::Prefix("@everyone".into()), "at least one sign"),
        (SettingChange::TimeZone("Mars/Olympus".into()), "Europe/Paris"),
        (SettingChange::DisallowChannel(ChannelId(5)), "not on the list"),
    ];
    for (setting, advice) in cases {
        h.set(setting).whispers("Not changed").says(advice);
    }
}

#[test]
fn an_offset_outlasts_a_restart_and_an_abbreviation_is_answered_with_zones() {
    let mut h = Harness::new();
    h.set(SettingChange::TimeZone("+05:30".into()));
    h.set(SettingChange::TimeZone("PST".into())).whispers("`America/Los_Angeles`, ");
    h.restart_after(0);
    h.jump_to("2026-03-11T18:30Z");
    h.slash("ann", "settings").says("`UTC+05:30`");
    h.slash("ann", "daily").says("12 March");
}

#[test]
fn a_blocked_player_can_only_ask_to_be_forgotten() {
    let mut h = Harness::new();
    h.set(SettingChange::Block(person("bob").id));
    h.say("ann", "!24");
    h.solve("bob").is_silent();
    h.press("bob", "Hint").whispers("blocked");
    h.say("bob", "!24 forget").says("erases");
    h.set(SettingChange::Unblock(person("bob").id));
    h.solve("bob").says("Solved!");
}

#[test]
fn scores_can_be_removed_and_after_a_confirmation_reset() {
    let mut h = Harness::new();
    h.win("ann", 0);
    h.win("bob", 0);
    h.admin(Admin::RemoveScores(person("bob")));
    h.admin(Admin::ResetScores { confirmed: false }).whispers("for good");
    assert_eq!((h.points("ann"), h.points("bob")), (15, 0));
    h.admin(Admin::ResetScores { confirmed: true });
    assert!(h.database.players.is_empty());
}

#[test]
fn threads_follow_their_parent_and_a_running_game_may_finish() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.set(SettingChange::AllowChannel(ChannelId(11)));
    h.solve("ann").says("Solved!");
    h.say("ann", "!24").is_silent();
    h.slash("ann", "play").whispers("<#11>");
    h.threads.insert(ChannelId(12), ChannelId(11));
    h.place = channel(1, 12);
    h.say("ann", "!24").says("Make 24");
}

#[test]
fn a_parent_that_is_not_found_is_asked_for_again() {
    let mut h = Harness::new();
    h.set(SettingChange::AllowChannel(ChannelId(11)));
    h.threads.insert(ChannelId(10), ChannelId(11));
    h.is_lagging = true;
    h.slash("ann", "play").is_silent();
    h.backlog.retain(|input| !matches!(input, Input::Parent(..)));
    h.feed(Input::Parent(h.place, None)).whispers("busy");
    h.slash("ann", "play");
    h.catch_up().says("Make 24");
}

#[test]
fn a_lost_channel_stops_waiting_for_its_parent() {
    let mut h = Harness::new();
    h.set(SettingChange::AllowChannel(ChannelId(11)));
    h.is_lagging = true;
    h.slash("ann", "play").is_silent();
    h.feed(Input::ChannelLost(h.place)).whispers("busy");
}

#[test]
fn a_request_that_waits_for_the_scores_does_not_strand_its_thread() {
    let mut h = Harness::new();
    h.set(SettingChange::AllowChannel(ChannelId(11)));
    h.threads.insert(ChannelId(10), ChannelId(11));
    h.restart_after(0);
    h.is_lagging = true;
    h.admin(Admin::RemoveScores(person("bob")));
    h.say("ann", "!24");
    h.catch_up().says("are removed").says("Make 24");
}
