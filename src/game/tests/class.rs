//! `everyone`.

use super::Harness;
use super::pattern::event;
use crate::game::settings::{SettingChange, WrongAnswers};
use crate::game::{Notice, Priority};

#[test]
fn it_runs_to_the_deadline_and_all_who_are_right_score_in_full() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone medium");
    h.wait(2);
    h.slash("bob", &h.solution()).whispers(event!(Notice::Right { .. }));
    h.wait(43).is_silent();
    h.slash("cat", &h.solution()).whispers(event!(Notice::Right { millis: 45_000 }));
    h.slash("bob", &h.solution()).whispers(event!(Notice::AlreadyRight));
    let end = h.wait(15);
    assert_eq!(end.winners(), [("bob", 2000), ("cat", 45_000)]);
    let points = end.result().winners.iter().map(|it| it.credit.as_ref().unwrap().points);
    assert_eq!(points.collect::<Vec<_>>(), [30, 25]);
}

#[test]
fn an_answer_in_the_open_counts_but_gets_no_verdict() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone");
    for (name, answer, answered) in [("bob", h.solution(), 1), ("cat", h.wrong_answer(), 2)] {
        let heard = h.say(name, &answer);
        heard.says(event!(Notice::AnswerPrivately));
        assert_eq!((heard.posts.len(), heard.reactions.len()), (1, 0));
        assert_eq!(heard.edited().deal().answered, answered);
    }
    assert_eq!(h.wait(60).won_by("bob").winners().len(), 1);
}

#[test]
fn a_right_answer_in_the_open_is_not_marked_as_wrong() {
    let mut h = Harness::new();
    h.set(SettingChange::WrongAnswers(WrongAnswers::Reaction));
    h.say("ann", "!24 everyone");
    assert_eq!(h.say("bob", &h.solution()).posts[0].priority, Priority::Optional);
}
