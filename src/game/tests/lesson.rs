//! What a teacher controls: the hands of a match, and who may cut `everyone` short.

use super::Harness;

#[test]
fn a_match_over_own_hands_keeps_their_order_and_gives_no_points() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 3 8 8; 1 5 5 5; 2 3 4 = 9").says("hand 1 of 3").says("`3 3 8 8`");
    h.solve("bob");
    h.restart_after(1);
    h.wait(5).says("`1 5 5 5`").says("no points");
    h.solve("bob");
    h.wait(5).says("Make 9").says("`2 3 4`");
    h.solve("cat").says("🥇 **bob**").says("🥈 **cat**").omits("Play again");
    assert_eq!(h.points("bob"), 0);
}

#[test]
fn a_list_with_a_bad_hand_is_refused_at_once() {
    let too_many = ["1 2 3 4"; 26].join("; ");
    for (list, reason) in [
        ("3 3 8 8; 1 1 1 1", "`1 1 1 1` has no solution"),
        ("3 3 8 8; 7", "2 to 6 cards"),
        ("3 3 8 8; 1 5 5 5 hard", "can't combine"),
        (&too_many, "at most 25"),
    ] {
        let mut h = Harness::new();
        h.say("ann", &format!("!24 match {list}")).says(reason);
        assert_eq!(h.game.games_running(), 0);
    }
}

#[test]
fn two_pupils_can_neither_skip_nor_stop_nor_give_a_public_hint() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 everyone");
    for words in ["skip", "stop", "hint"] {
        for pupil in ["bob", "cat"] {
            h.say(pupil, &format!("!24 {words}")).says("whoever started");
        }
    }
    h.wait(6);
    h.press("bob", "Hint").whispers("Hint 1");
    h.say("ann", "!24 hint").says("Hint 1");
    h.say("ann", "!24 skip").says("Given up");
    h.slash("mod", "stop").says("Match over");
}

#[test]
fn the_deal_counts_who_has_answered() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone");
    h.slash("bob", &h.wrong_answer()).says("Answered so far: 1");
    h.slash("bob", &h.solution()).omits("(edited)");
    h.slash("cat", &h.solution()).says("Answered so far: 2");
}

#[test]
fn a_later_hand_ends_three_seconds_after_all_who_tried_the_last_are_right() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 everyone");
    h.slash("bob", &h.solution());
    h.slash("cat", &h.wrong_answer());
    h.wait(59).is_silent();
    h.wait(6).says("hand 2 of 3");
    h.slash("bob", &h.solution());
    h.wait(20).is_silent();
    h.slash("cat", &h.solution());
    h.wait(2).is_silent();
    h.slash("dan", &h.solution());
    h.wait(1).says("3 players solved it");
}

#[test]
fn the_result_puts_the_solution_first_and_names_ten() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone 3 3 8 8");
    h.wait(2);
    for pupil in 0..28 {
        h.slash(&format!("pupil{pupil}"), &h.solution());
    }
    let result = h.wait(58).text;
    assert!(result.find("8 ÷ (3 − 8 ÷ 3)").unwrap() < result.find("pupil").unwrap(), "{result}");
    assert_eq!(result.matches("pupil").count(), 10);
}
