//! `match`.

use super::Harness;

#[test]
fn hands_follow_each_other_and_end_on_a_podium() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 easy").says("hand 1 of 3");
    h.solve("bob").says("**After 1 of 3:** bob 15").says("hand 1 of 3 · easy · ended");
    h.say("cat", "!24").says("on its way");
    h.wait(4).is_silent();
    h.wait(1).says("hand 2 of 3 · easy");
    h.solve("ann");
    h.wait(5);
    h.solve("ann").says("🥇 **ann** · 30 points\n🥈 **bob** · 15 points");
    h.press("cat", "Play again").says("hand 1 of 3 · easy");
}

#[test]
fn it_stops_after_two_hands_in_a_row_that_nobody_tried() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 10");
    h.wait(65);
    h.say("bob", &h.wrong_answer());
    h.wait(1000).says("4 of 10 hands · nobody tried");
}

#[test]
fn skip_gives_up_one_hand_and_stop_all_of_them() {
    let mut h = Harness::new();
    h.say("ann", "!24 match");
    h.say("ann", "!24 skip").says("Given up").omits("Match over");
    h.slash("ann", "stop").says("Match over").says("1 of 5 hands");
    h.wait(1000).is_silent();
}

#[test]
fn a_match_that_waits_for_its_dealer_can_be_stopped() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3");
    h.solve("bob");
    h.is_lagging = true;
    h.wait(10);
    h.say("ann", "!24 stop").says("Match over");
    h.catch_up().omits("hand 2");
}
