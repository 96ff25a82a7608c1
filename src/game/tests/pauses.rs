//! `pause` and `next` in a match.

use super::Harness;
use super::pattern::event;
use super::press::Press;
use crate::game::protocol::AfterHand;
use crate::game::{Event, Notice};

fn in_first_hand() -> Harness {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3");
    h
}

#[test]
fn the_starter_holds_it_after_the_open_hand_and_goes_on() {
    let mut h = in_first_hand();
    h.say("bob", "!24 pause").says(event!(Notice::StarterOnly));
    h.say("ann", "!24 pause").says(event!(Notice::ClockPaused));
    assert!(matches!(h.solve("bob").after_hand(), AfterHand::Paused(..)));
    h.restart_after(300);
    h.wait(300).is_silent();
    h.press("bob", Press::GoOn).whispers(event!(Notice::StarterOnly));
    h.press("ann", Press::GoOn).deals_match_hand(2, 3);
    assert!(matches!(h.solve("bob").after_hand(), AfterHand::NextHand(_)));
    h.wait(5).deals_match_hand(3, 3);
}

#[test]
fn a_hold_ends_after_fifteen_minutes_however_often_it_is_asked_for() {
    let mut h = in_first_hand();
    h.solve("bob");
    h.say("ann", "!24 pause");
    h.wait(600).is_silent();
    h.say("ann", "!24 pause");
    h.wait(299).is_silent();
    h.wait(1).deals_match_hand(2, 3);
}

#[test]
fn next_takes_back_a_hold_that_has_not_begun() {
    let mut h = in_first_hand();
    h.say("ann", "!24 pause");
    h.wait(1);
    h.say("ann", "!24 next").deals_match_hand(1, 3);
    assert!(matches!(h.solve("bob").after_hand(), AfterHand::NextHand(_)));
}

#[test]
fn only_the_starters_next_ends_the_usual_pause() {
    let mut h = in_first_hand();
    h.solve("bob");
    h.say("bob", "!24 next").says(event!(Notice::HandComing));
    h.say("ann", "!24 next").deals_match_hand(2, 3);
}

#[test]
fn alone_the_pause_is_two_seconds() {
    let mut h = in_first_hand();
    h.say("ann", &h.solution());
    h.wait_millis(3499).omits(event!(Event::Deal(_)));
    h.wait_millis(1).deals_match_hand(2, 3);
}

#[test]
fn a_sprint_cannot_be_paused() {
    let mut h = Harness::new();
    h.say("ann", "!24 sprint");
    h.say("ann", "!24 pause").says(event!(Notice::NothingToPause));
}
