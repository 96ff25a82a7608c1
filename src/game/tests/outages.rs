//! A gap in the connection, or a restart, decides no game.

use super::pattern::event;
use super::press::Press;
use super::{Harness, channel, person};
use crate::game::formats::{AnyFormat, Side};
use crate::game::play::Ending;
use crate::game::{Event, Input};

/// Someone types where the bot does not hear it.
fn type_unheard(h: &mut Harness, name: &str, text: &str) {
    drop(h.message(name, text));
}

#[test]
fn a_duel_goes_to_the_answer_that_was_typed_during_a_gap() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @bob time 15");
    h.say("bob", "!24 accept");
    h.wait(12);
    h.disconnect();
    h.wait(1).is_silent();
    let solution = h.solution();
    type_unheard(&mut h, "bob", &solution);
    h.wait(4).is_silent();
    h.reconnect().ticks();
    assert_eq!(h.wait(2).winners(), [("bob", 13_000)]);
}

#[test]
fn a_pause_during_an_outage_keeps_the_time_that_was_left_before_it() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.wait(40);
    h.disconnect();
    h.wait(30);
    h.say("ann", "!24 pause");
    h.reconnect();
    assert_eq!(h.say("ann", "!24 next").deal().seconds_left, 20);
}

#[test]
fn nobody_ends_a_hand_before_its_history_is_judged() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone");
    let solution = h.solution();
    h.disconnect();
    type_unheard(&mut h, "bob", &solution);
    h.is_lagging = true;
    h.reconnect();
    h.press("ann", Press::GoOn).is_silent();
    h.catch_up().won_by("bob");
}

#[test]
fn history_brings_back_neither_an_old_choice_nor_a_forgotten_player() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 teams");
    h.say("bob", "!24 join red");
    h.press("bob", Press::Join(Some(Side::Blue)));
    h.disconnect();
    type_unheard(&mut h, "cat", "!24 join");
    h.wait(1);
    h.slash("cat", "forget confirm");
    let lobby = h.restart_after(5).edited();
    let AnyFormat::Teams(teams) = &lobby.lobby().format else { panic!() };
    assert_eq!(teams.roster.ids(), [person("bob").id]);
    assert!(teams.roster.on_side(Some(Side::Red)).is_empty());
}

#[test]
fn answers_from_a_gap_are_ranked_by_when_they_were_sent() {
    let mut h = Harness::new();
    h.say("ann", "!24 easy");
    let solution = h.solution();
    h.disconnect();
    for (seconds, name) in [(5, "ann"), (1, "bob"), (20, "cat")] {
        h.wait(seconds);
        type_unheard(&mut h, name, &solution);
    }
    // The history is slow, and dan is heard before it.
    h.is_lagging = true;
    h.reconnect();
    h.say("dan", &solution).ticks();
    h.wait(10).is_silent();
    h.catch_up();
    let ended = h.wait(2);
    assert_eq!(ended.winners(), [("ann", 5000), ("bob", 6000)]);
    assert_eq!(ended.also_solved(), ["cat"]);
}

#[test]
fn a_knockout_gives_back_the_time_in_which_nobody_could_press_a_button() {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout time 20");
    h.say("ann", "!24 join");
    h.say("bob", "!24 join");
    h.disconnect();
    type_unheard(&mut h, "cat", "!24 join");
    h.wait(100).is_silent();
    h.reconnect();
    h.say("ann", "!24 next").deals();
    let answer = format!("answer {}", h.solution());
    h.wait(5);
    h.slash("ann", &answer);
    h.disconnect();
    h.wait(60).is_silent();
    assert_eq!(h.reconnect().edited().deal().seconds_left, 15);
    h.wait(14).is_silent();
    for name in ["bob", "cat"] {
        h.slash(name, &answer);
    }
    assert_eq!(h.wait(1).winners().len(), 3);
}

#[test]
fn a_replayed_gap_needs_no_history_and_still_gives_the_time_back() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.wait(50);
    h.disconnect();
    let solution = h.solution();
    type_unheard(&mut h, "bob", &solution);
    h.wait(30);
    assert!(!h.feed(Input::ShardResumed { shard: 0, total: 1 }).is_ticked());
    h.wait(9).is_silent();
    h.wait(1).ends(Ending::TimeUp);
}

#[test]
fn only_the_games_of_the_shard_that_is_down_stand_still() {
    let mut h = Harness::new();
    for server in [2 << 22, 1 << 22] {
        h.place = channel(server, server);
        h.say("ann", "!24");
    }
    h.feed(Input::ShardDown { shard: 1, total: 2 });
    assert_eq!(h.wait(600).count(event!(Event::Result(_))), 1);
    h.say("ann", "!24 hint").gives_hint(1);
}

#[test]
fn after_a_restart_nothing_is_judged_twice_and_no_command_is_carried_out() {
    let mut h = Harness::new();
    h.say("ann", "!24 easy");
    let (wrong, solution) = (h.wrong_answer(), h.solution());
    h.say("bob", &wrong).misses_the_target();
    h.wait(55);
    h.kill();
    h.wait(2);
    for (name, text) in [("ann", "!24 skip"), ("ann", "!24 help"), ("bob", &solution)] {
        type_unheard(&mut h, name, text);
    }
    h.wait(3600);
    assert!(h.start().ticks().posts.is_empty());
    assert_eq!(h.wait(2).winners(), [("bob", 57_000)]);
    assert_eq!(h.player("bob").unwrap().wrong, 1);
}

#[test]
fn a_second_restart_before_the_connection_takes_no_time_away() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.wait(20);
    h.disconnect();
    h.wait(100);
    h.restart_after(100);
    h.wait(39).is_silent();
    h.wait(1).ends(Ending::TimeUp);
}

#[test]
fn a_sprint_loses_no_time_to_a_gap() {
    let mut h = Harness::new();
    let answer = format!("answer {}", h.slash("ann", "sprint").solution().to_ascii());
    h.wait(4);
    h.restart_after(300);
    h.wait(6);
    assert_eq!(h.slash("ann", &answer).deal().seconds_left, 110);
    h.press("ann", Press::Skip).deals();
}
