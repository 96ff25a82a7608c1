//! `everyone`.

use super::Harness;
use crate::game::Priority;
use crate::game::settings::{SettingChange, WrongAnswers};

#[test]
fn it_runs_to_the_deadline_and_all_who_are_right_score_in_full() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone medium");
    h.wait(2);
    h.slash("bob", &h.solution()).whispers("Right");
    h.wait(43).is_silent();
    h.slash("cat", &h.solution()).whispers("Right, in 45.0 s");
    h.slash("bob", &h.solution()).whispers("already");
    h.wait(15).says("🥇 bob · 2.0 s · +30\n🥈 cat · 45.0 s · +25");
}

#[test]
fn an_answer_in_the_open_counts_but_gets_no_verdict() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone");
    let (to_right, to_wrong) = (h.say("bob", &h.solution()), h.say("cat", &h.wrong_answer()));
    assert_eq!(to_right.text.replace("so far: 1", "so far: 2"), to_wrong.text);
    h.wait(60).says("1 player solved it");
}

#[test]
fn a_right_answer_in_the_open_is_not_marked_as_wrong() {
    let mut h = Harness::new();
    h.set(SettingChange::WrongAnswers(WrongAnswers::Reaction));
    h.say("ann", "!24 everyone");
    assert_eq!(h.say("bob", &h.solution()).posts[0].priority, Priority::Optional);
}
