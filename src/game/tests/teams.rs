//! `match teams`.

use super::heard::Heard;
use super::pattern::{event, find};
use super::press::Press;
use super::{Harness, Thumb};
use crate::game::formats::teams::{Teams, TeamsEvent};
use crate::game::formats::{AnyFormat, Side};

#[track_caller]
pub fn teams(format: &AnyFormat) -> &Teams {
    let AnyFormat::Teams(teams) = format else { panic!("{format:?} has no teams") };
    teams
}

/// Who plays for Red, and who for Blue.
#[track_caller]
fn line_up(heard: &Heard) -> [Vec<&str>; 2] {
    let roster = &teams(&heard.lobby().format).roster;
    Side::ALL.map(|side| roster.on_side(Some(side)).iter().map(|who| &*who.name).collect())
}

#[track_caller]
fn final_score(heard: &Heard) -> [u32; 2] {
    find!(heard, TeamsEvent::Over(teams, _) => teams.wins)
}

/// ann plays for Red, and bob for Blue.
fn begin(hands: u32) -> Harness {
    let mut h = Harness::new();
    h.say("ann", &format!("!24 match {hands} teams"));
    h.press("ann", Press::Join(Some(Side::Red))).whispers(event!(TeamsEvent::PlaysFor(Side::Red)));
    h.press("ann", Press::GoOn).whispers(event!(TeamsEvent::SideIsEmpty));
    let joined = h.say("bob", "!24 join");
    joined.ticks().says(event!(TeamsEvent::PlaysFor(Side::Blue)));
    assert_eq!(line_up(&joined.edited()), [["ann"], ["bob"]]);
    h.wait(6);
    h.press("ann", Press::GoOn).deals_match_hand(1, hands);
    h
}

#[test]
fn each_hand_goes_to_the_side_of_its_winner_across_a_restart() {
    let mut h = begin(3);
    assert_eq!(teams(h.solve("bob").standing()).wins, [0, 1]);
    h.restart_after(1);
    let dealt = h.wait(5);
    Thumb::open_pad("ann", &dealt, &mut h).enter(&dealt.solution(), &mut h);
    assert_eq!(teams(h.wait(7).standing()).wins, [1, 1]);
    assert_eq!(final_score(&h.solve("bob")), [1, 2]);
    assert!(line_up(&h.press("cat", Press::NewGame)).iter().all(Vec::is_empty));
}

#[test]
fn equal_scores_are_a_draw() {
    let mut h = begin(3);
    for winner in ["ann", "bob"] {
        h.solve(winner);
        h.wait(5);
    }
    assert_eq!(final_score(&h.wait(60)), [1, 1]);
}

#[test]
fn latecomers_may_join_but_nobody_changes_sides() {
    let mut h = begin(2);
    h.press("cat", Press::Join(Some(Side::Red))).whispers(event!(TeamsEvent::PlaysFor(Side::Red)));
    h.press("ann", Press::Join(Some(Side::Blue))).whispers(event!(TeamsEvent::PlaysFor(Side::Red)));
    assert_eq!(teams(h.solve("cat").standing()).wins, [1, 0]);
    h.wait(5);
    // A right answer puts dan on the smaller side.
    assert_eq!(final_score(&h.solve("dan")), [1, 1]);
}

#[test]
fn in_the_lobby_a_player_may_change_sides_and_an_empty_side_calls_it_off() {
    let mut h = Harness::new();
    h.say("ann", "!24 teams");
    h.press("ann", Press::Join(Some(Side::Red)));
    let changed = h.press("ann", Press::Join(Some(Side::Blue))).edited();
    assert_eq!(line_up(&changed), [vec![], vec!["ann"]]);
    h.wait(60).says(event!(TeamsEvent::CalledOff)).does_not_offer(Press::Join(Some(Side::Red)));
}
