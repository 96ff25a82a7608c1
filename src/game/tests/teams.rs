//! `match teams`.

use super::{Harness, Thumb};

/// ann plays for Red, and bob for Blue.
fn begin(hands: u32) -> Harness {
    let mut h = Harness::new();
    h.say("ann", &format!("!24 match {hands} teams"));
    h.press("ann", "Red").whispers("You play for 🔴 Red");
    h.press("ann", "Start").whispers("Each side needs a player");
    h.say("bob", "!24 join").says("Blue (1): bob");
    h.wait(6);
    h.press("ann", "Start").says(&format!("hand 1 of {hands}"));
    h
}

#[test]
fn each_hand_goes_to_the_side_of_its_winner_across_a_restart() {
    let mut h = begin(3);
    h.solve("bob").says("Red **0–1** 🔵 Blue");
    h.restart_after(1);
    let dealt = h.wait(5);
    Thumb::open_pad("ann", &dealt, &mut h).enter(&dealt.solution(), &mut h);
    h.wait(7).says("Red **1–1** 🔵 Blue");
    h.solve("bob").says("Blue wins!").says("**1–2**");
    h.press("cat", "Play again").says("Red (0)");
}

#[test]
fn equal_scores_are_a_draw() {
    let mut h = begin(3);
    for winner in ["ann", "bob"] {
        h.solve(winner);
        h.wait(5);
    }
    h.wait(60).says("It's a draw").says("**1–1**");
}

#[test]
fn latecomers_may_join_but_nobody_changes_sides() {
    let mut h = begin(2);
    h.press("cat", "Red").whispers("You play for 🔴 Red");
    h.press("ann", "Blue").whispers("You play for 🔴 Red");
    h.solve("cat").says("**1–0**");
    h.wait(5);
    // A right answer puts dan on the smaller side.
    h.solve("dan").says("**1–1**");
}

#[test]
fn in_the_lobby_a_player_may_change_sides_and_an_empty_side_calls_it_off() {
    let mut h = Harness::new();
    h.say("ann", "!24 teams");
    h.press("ann", "Red");
    h.press("ann", "Blue").says("Red (0)").says("Blue (1): ann");
    h.wait(60).says("The match is off").omits("[Red]");
}
