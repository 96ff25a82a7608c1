//! `bluff`.

use std::collections::HashSet;

use super::Harness;
use super::dealing::deal_many;

fn deal_until(h: &mut Harness, words: &str, solvable: bool) -> String {
    loop {
        h.wait(60);
        let shown = h.say("ann", words).text;
        if h.deal().puzzle.is_solvable() == solvable {
            return shown;
        }
    }
}

#[test]
fn about_one_hand_in_five_has_no_solution() {
    let unsolvable = deal_many("bluff", 200).iter().filter(|puzzle| !puzzle.is_solvable()).count();
    assert!((25..=55).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn nothing_tells_the_two_kinds_of_hand_apart() {
    let mut h = Harness::new();
    h.surface = crate::view::Surface::Terminal { prompt: false };
    let views = [true, false].map(|solvable| {
        let deal = deal_until(&mut h, "!24 bluff", solvable);
        let hand = h.deal().puzzle.hand.to_string();
        let hint = h.slash("bob", "hint").text;
        let solve = h.slash("bob", &format!("solve {hand}")).text;
        [deal.replace(&hand, ""), hint, solve]
    });
    assert_eq!(HashSet::from(views.clone()).len(), 1, "{views:?}");
}

#[test]
fn options_that_no_solvable_hand_meets_are_no_bluff() {
    let mut h = Harness::new();
    for _ in 0..20 {
        h.say("ann", "!24 bluff max 1").says("no such hand");
        h.wait(2);
    }
}

#[test]
fn a_true_call_wins() {
    let mut h = Harness::new();
    deal_until(&mut h, "!24 bluff", false);
    h.say("cat", "no solution?").is_silent();
    h.say("bob", "No solution!").says("(ticked)");
    h.wait(2).says("Bluff called").says("+15 points");
}

#[test]
fn a_false_call_shuts_out_only_the_caller() {
    let mut h = Harness::new();
    deal_until(&mut h, "!24 bluff", true);
    h.press("bob", "No solution").whispers("False call");
    h.solve("bob").says("out of this hand").omits("Solved");
    h.solve("cat").says("Solved!");
}

#[test]
fn a_false_call_ends_a_hand_in_a_dm() {
    let mut h = Harness::in_dm("ann");
    deal_until(&mut h, "!24 bluff", true);
    h.say("ann", "no solution").says("Nobody is left");
}

#[test]
fn a_class_does_not_learn_that_a_call_was_false() {
    let mut h = Harness::new();
    deal_until(&mut h, "!24 bluff everyone", true);
    for _ in 0..2 {
        h.say("bob", "no solution").says("keep it secret").omits("False call").omits("Your false");
    }
}

#[test]
fn outside_a_bluff_the_call_is_chat() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.say("bob", "no solution").is_silent();
    h.say("bob", "!24 no solution").says("has a solution");
    h.solve("bob").says("Solved!");
}
