//! `match`.

use super::pattern::event;
use super::press::Press;
use super::{Harness, person};
use crate::game::formats::AnyFormat;
use crate::game::formats::matches::MatchEvent;
use crate::game::play::Ending;
use crate::game::{Event, Notice};
use crate::solver::Level;

#[test]
fn hands_follow_each_other_and_end_on_a_podium() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 easy").deals_match_hand(1, 3);
    let first = h.solve("bob");
    let AnyFormat::Match(game) = first.standing() else { panic!("{first:?}") };
    assert_eq!((game.progress.played, game.hands), (1, 3));
    assert_eq!(game.standings, [(person("bob"), 15)]);
    let [retired] = &first.retired[..] else { panic!("{first:?}") };
    assert!(matches!(&retired.format, AnyFormat::Match(game) if game.progress.played == 0));
    assert_eq!(retired.level, Some(Level::Easy));
    h.say("cat", "!24").says(event!(Notice::HandComing));
    h.wait(4).is_silent();
    assert_eq!(h.wait(1).deals_match_hand(2, 3).deal().level, Some(Level::Easy));
    h.solve("ann");
    h.wait(5);
    assert_eq!(h.solve("ann").podium(), [("ann", 30), ("bob", 15)]);
    let again = h.press("cat", Press::NewGame);
    assert_eq!(again.deals_match_hand(1, 3).deal().level, Some(Level::Easy));
}

#[test]
fn it_stops_after_two_hands_in_a_row_that_nobody_tried() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 10");
    h.wait(65);
    h.say("bob", &h.wrong_answer());
    let game = h.wait(1000).finished_match().clone();
    assert_eq!((game.progress.played, game.hands, game.progress.is_deserted()), (4, 10, true));
}

#[test]
fn skip_gives_up_one_hand_and_stop_all_of_them() {
    let mut h = Harness::new();
    h.say("ann", "!24 match");
    h.say("ann", "!24 skip").ends(Ending::Skipped).omits(event!(MatchEvent::Podium(..)));
    let game = h.slash("ann", "stop").finished_match().clone();
    assert_eq!((game.progress.played, game.hands), (1, 5));
    h.wait(1000).is_silent();
}

#[test]
fn a_match_that_waits_for_its_dealer_can_be_stopped() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3");
    h.solve("bob");
    h.is_lagging = true;
    h.wait(10);
    h.say("ann", "!24 stop").says(event!(MatchEvent::Podium(..)));
    h.catch_up().omits(event!(Event::Deal(_)));
}
