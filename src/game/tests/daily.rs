//! `daily`.

use super::Harness;
use super::heard::{Heard, is_private};
use crate::game::features::FeatureCommand;
use crate::game::features::daily::DailyCommand;
use crate::game::settings::SettingChange;
use crate::game::{Command, Input, Snowflake, Via};

fn play_at(h: &mut Harness, name: &str, time: &str) -> Heard {
    h.jump_to(time);
    h.slash(name, "daily").says("your clock starts now");
    h.wait(10);
    h.slash(name, &format!("daily {}", h.daily_solution()))
}

#[test]
fn the_channel_sees_a_button_and_a_result_but_never_the_cards() {
    let mut h = Harness::new();
    let invitation = h.say("ann", "!24 daily");
    let hand = h.database.scores(h.place.scope).unwrap().daily().unwrap().puzzle.hand.to_string();
    invitation.omits(&hand);
    h.press("ann", "Play the daily").whispers(&hand);
    h.say("bob", &format!("!24 solve {hand}")).says("in play");
    h.wait(30);
    h.press("ann", "Play the daily").whispers("your clock is at 30.0 s");
    h.slash("ann", "answer 1+1").whispers("That");
    let solved = h.slash("ann", &format!("answer {}", h.daily_solution()));
    solved.whispers("🟥🟩 · 30.0 s").says("#1 so far").says("(edited)").says("🥇 ann").omits(&hand);
    assert_eq!(h.points("ann"), 0);
}

#[test]
fn a_hundred_solvers_make_one_message_even_across_a_restart() {
    let mut h = Harness::new();
    let mut heard = Heard::default();
    for number in 0..100 {
        if number == 50 {
            h.restart_after(1);
        }
        let name = format!("p{number}");
        heard.add(h.slash(&name, "daily"));
        h.wait(200 - number);
        heard.add(h.slash(&name, &format!("daily {}", h.daily_solution())));
    }
    assert_eq!(heard.posts.iter().filter(|post| !is_private(post)).count(), 1);
    heard.says("Solved by 100 players:\n🥇 p99");
    h.say("bob", "!24 daily").says("Play the daily").omits("Solved by");
}

#[test]
fn whoever_finishes_while_the_standings_are_on_their_way_is_added() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    h.slash("bob", "daily");
    h.is_lagging = true;
    for name in ["ann", "bob"] {
        h.slash(name, &format!("daily {}", h.daily_solution())).omits("2 players");
    }
    assert!(h.catch_up().says("(edited)").says("2 players").posts.is_empty());
}

#[test]
fn the_clock_starts_only_once_the_cards_were_shown() {
    let mut h = Harness::new();
    h.say("ann", "!24 daily");
    h.is_lagging = true;
    h.slash("ann", "daily");
    let Some(Input::Posted { place, ticket, .. }) = h.backlog.pop_front() else { panic!() };
    h.feed(Input::Posted { place, ticket, message: None });
    assert_eq!(h.player("ann").unwrap().daily, None);

    h.wait(100);
    h.slash("ann", "daily");
    let Some(Input::Posted { place, ticket, .. }) = h.backlog.pop_front() else { panic!() };
    h.wait(20);
    h.feed(Input::Posted { place, ticket, message: Some(Snowflake::at(h.now)) });
    h.wait(7);
    h.slash("ann", &format!("daily {}", h.daily_solution()));
    assert_eq!(h.player("ann").unwrap().daily.unwrap().millis, Some(7000));
}

#[test]
fn an_answer_needs_a_reveal_on_the_same_day() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    let solution = h.daily_solution();
    h.slash("bob", &format!("daily {solution}")).whispers("Open today's hand first");
    h.jump_to("2026-03-12T00:00Z");
    let late = DailyCommand::Answer(Some("2026-03-11".parse().unwrap()), solution);
    h.request("ann", Via::Button, Command::Feature(FeatureCommand::Daily(late)), None)
        .says("The hand of 11 March")
        .omits("You solved");
}

#[test]
fn a_streak_counts_calendar_days_in_the_servers_zone() {
    let cases = [
        ("UTC", "2026-03-11T13:00Z", "2026-03-12T08:00Z", true),
        ("UTC", "2026-03-11T00:01Z", "2026-03-12T23:58Z", true),
        ("UTC", "2026-03-11T23:58Z", "2026-03-13T00:01Z", false),
        ("Europe/Paris", "2026-03-28T23:50+01", "2026-03-29T23:50+02", true),
        ("Europe/Paris", "2026-03-28T23:50+01", "2026-03-30T00:10+02", false),
        ("Europe/Paris", "2026-10-24T00:10+02", "2026-10-25T23:50+01", true),
        ("Asia/Tokyo", "2026-12-31T23:50+09", "2027-01-01T00:10+09", true),
    ];
    for (zone, first, second, is_kept) in cases {
        let mut h = Harness::new();
        h.set(SettingChange::TimeZone(zone.into()));
        play_at(&mut h, "ann", first);
        let heard = play_at(&mut h, "ann", second);
        assert_eq!(heard.says("You solved").text.contains("🔥 2 days"), is_kept, "{second}");
    }
}

#[test]
fn the_first_play_of_a_day_brings_the_recap_and_anyone_keeps_the_group_streak() {
    let mut h = Harness::new();
    play_at(&mut h, "ann", "2026-03-11T13:00Z");
    play_at(&mut h, "bob", "2026-03-12T13:00Z").omits("🔥 2 days");
    h.jump_to("2026-03-13T13:00Z");
    h.say("cat", "!24 daily")
        .says("The hand of 12 March")
        .says("Fastest of 1: bob")
        .says("streak: 2 days");
    h.say("cat", "!24 daily").omits("The hand of");
    h.say("bob", "!24 forget confirm");
    play_at(&mut h, "cat", "2026-03-13T14:00Z").says("The hand of 12 March").omits("bob");
}

#[test]
fn a_change_of_time_zone_gives_no_second_go_and_mixes_no_days() {
    let mut h = Harness::new();
    play_at(&mut h, "bob", "2026-03-11T12:00Z");
    h.set(SettingChange::TimeZone("Pacific/Kiritimati".into()));
    play_at(&mut h, "ann", "2026-03-11T13:00Z").says("12 March");
    for zone in ["Pacific/Honolulu", "UTC", "Pacific/Kiritimati"] {
        h.wait(10);
        h.set(SettingChange::TimeZone(zone.into()));
        h.slash("ann", "daily").whispers("You solved the daily of 12 March");
        h.slash("cat", "top daily").says("ann").omits("bob");
    }
}

#[test]
fn in_a_dm_it_is_played_in_plain_chat() {
    let mut h = Harness::in_dm("ann");
    h.say("ann", "!24 daily").says("your clock starts now");
    h.say("ann", "hmm").omits("You solved");
    assert_eq!(h.say("ann", &h.daily_solution()).says("You solved").posts.len(), 1);
}
