//! The report of a match.

use super::calendar::DAY;
use super::heard::Heard;
use super::{Harness, channel, person};
use crate::view;

/// Tess sets two hands. Ann solves both, and Bob tries the first in vain.
fn after_a_lesson() -> Harness {
    let mut h = Harness::new();
    h.say("tess", "!24 match everyone time 20 3 3 8 8; 1 2 3 4");
    h.press("ann", "Hint");
    h.slash("bob", "answer 3+3+8+8");
    h.wait(12);
    h.slash("ann", "answer 8/(3-8/3)");
    h.wait(16);
    h.slash("ann", "answer 1*2*3*4");
    h.wait(30).says("[Report]");
    h
}

fn csv(h: &Harness, heard: &Heard) -> String {
    String::from_utf8(view::render(&heard.posts[0], &h.surroundings()).document.unwrap().bytes)
        .unwrap()
}

#[test]
fn it_has_a_summary_and_a_row_for_each_player_and_hand() {
    let mut h = after_a_lesson();
    h.restart_after(60);
    let report = h.press("tess", "Report");
    report
        .whispers("`3 3 8 8` · 1 of 2 right")
        .says("**Solved fewer than half**\nbob · 0 of 2 right");
    let rows = [
        "\u{feff}name,hand,right,seconds,tries,hints,answer",
        "ann,3 3 8 8 → 24,yes,12,1,1,8 ÷ (3 − 8 ÷ 3)",
        "ann,1 2 3 4 → 24,yes,3,1,0,1 × 2 × 3 × 4",
        "bob,3 3 8 8 → 24,no,,1,0,",
        "bob,1 2 3 4 → 24,no,,0,0,",
        "",
    ];
    assert_eq!(csv(&h, &report), rows.join("\r\n"));
}

#[test]
fn only_its_starter_and_the_moderators_of_its_channel_see_it_and_only_in_private() {
    let mut h = after_a_lesson();
    h.press("ann", "Report").whispers("Only whoever started");
    h.say("tess", "!24 report").says("The report is private").omits("bob");
    h.slash("mod", "report").whispers("bob");
    h.place = channel(1, 11);
    h.slash("mod", "report").whispers("no such report");
    h.slash("tess", "report").whispers("bob");
    h.place = channel(2, 10);
    h.press("tess", "Report").whispers("no such report");
}

#[test]
fn it_is_deleted_after_a_day() {
    let mut h = after_a_lesson();
    h.wait(DAY - 60);
    h.press("tess", "Report").says("bob");
    h.wait(60);
    h.press("tess", "Report").whispers("kept for a day");
    h.game.sweep(h.clocks());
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
    h.slash("tess", "report").says("Players: 2");
    assert_eq!(h.game.feature_state(h.place.scope).unwrap().reports.0.len(), 30);
}
