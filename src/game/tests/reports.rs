//! The report of a match.

use super::calendar::DAY;
use super::facts::hand;
use super::heard::Heard;
use super::pattern::{event, find};
use super::press::Press;
use super::{Harness, channel, person};
use crate::game::features::reports::ReportEvent;
use crate::game::formats::log::{Effort, MatchLog};

/// Tess sets two hands. Ann solves both, and Bob tries the first in vain.
pub fn after_a_lesson() -> Harness {
    let mut h = Harness::new();
    h.say("tess", "!24 match everyone time 20 3 3 8 8; 1 2 3 4");
    h.press("ann", Press::Hint);
    h.slash("bob", "answer 3+3+8+8");
    h.wait(12);
    h.slash("ann", "answer 8/(3-8/3)");
    h.wait(16);
    h.slash("ann", "answer 1*2*3*4");
    h.wait(30).offers(Press::Report);
    h
}

#[track_caller]
fn log(heard: &Heard) -> &MatchLog {
    find!(heard.in_private(), ReportEvent::Report(log) => log)
}

#[track_caller]
fn players(heard: &Heard) -> Vec<&str> {
    log(heard).names.values().map(String::as_str).collect()
}

#[test]
fn it_has_what_each_player_did_with_each_hand() {
    let mut h = after_a_lesson();
    h.restart_after(60);
    let report = h.press("tess", Press::Report);
    assert_eq!(players(&report), ["ann", "bob"]);
    let [first, second] = &log(&report).hands[..] else { panic!("{report:?}") };
    assert_eq!([first.hand, second.hand], [hand("3 3 8 8"), hand("1 2 3 4")]);
    let right = |millis, hints, answer: &str| Effort {
        is_right: true,
        millis: Some(millis),
        tries: 1,
        hints,
        answer: Some(answer.into()),
    };
    let (ann, bob) = (person("ann").id, person("bob").id);
    let in_vain = Effort { tries: 1, ..Effort::default() };
    let efforts = [(ann, right(12_000, 1, "8 ÷ (3 − 8 ÷ 3)")), (bob, in_vain)];
    assert_eq!(first.efforts, efforts.into());
    assert_eq!(second.efforts, [(ann, right(3000, 0, "1 × 2 × 3 × 4"))].into());
}

#[test]
fn only_its_starter_and_the_moderators_of_its_channel_see_it_and_only_in_private() {
    let mut h = after_a_lesson();
    h.press("ann", Press::Report).whispers(event!(ReportEvent::NotYours));
    h.say("tess", "!24 report")
        .says(event!(ReportEvent::AskPrivately(_)))
        .omits(event!(ReportEvent::Report(_)));
    assert_eq!(players(&h.slash("mod", "report")), ["ann", "bob"]);
    h.place = channel(1, 11);
    h.slash("mod", "report").whispers(event!(ReportEvent::Gone));
    assert_eq!(players(&h.slash("tess", "report")), ["ann", "bob"]);
    h.place = channel(2, 10);
    h.press("tess", Press::Report).whispers(event!(ReportEvent::Gone));
}

#[test]
fn it_is_deleted_after_a_day() {
    let mut h = after_a_lesson();
    h.wait(DAY - 60);
    assert_eq!(players(&h.press("tess", Press::Report)), ["ann", "bob"]);
    h.wait(60);
    h.press("tess", Press::Report).whispers(event!(ReportEvent::Gone));
    h.engine.sweep(h.clocks());
    h.catch_up();
    assert!(!h.database.servers[&h.place.scope].contains("bob"));
}

#[test]
fn forget_reaches_it_even_while_the_bot_is_off() {
    let mut h = after_a_lesson();
    let before = h.database.servers.clone();
    h.say("bob", "!24 forget confirm");
    for _ in 0..2 {
        let row = &h.database.servers[&h.place.scope];
        assert!(row.contains("\"ann\"") && !row.contains("bob"));
        assert!(!row.contains(&format!("\"{}\"", person("bob").id)));
        h.database.servers.clone_from(&before);
        h.restart_after(1);
    }
}

#[test]
fn a_flood_of_matches_pushes_out_only_its_own_reports() {
    let mut h = after_a_lesson();
    for _ in 0..40 {
        h.say("bob", "!24 match 1");
        h.solve("bob");
    }
    assert_eq!(players(&h.slash("tess", "report")), ["ann", "bob"]);
    assert_eq!(h.engine.feature_state(h.place.scope).unwrap().reports.0.len(), 30);
}
