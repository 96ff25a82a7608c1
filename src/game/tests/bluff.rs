//! `bluff`.

use super::Harness;
use super::dealing::deal_many;
use super::heard::Heard;
use super::pattern::event;
use super::press::Press;
use crate::game::contests::bluff::BluffEvent;
use crate::game::play::Ending;
use crate::game::{Event, Notice};

fn deal_until(h: &mut Harness, words: &str, solvable: bool) -> Heard {
    loop {
        h.wait(60);
        let shown = h.say("ann", words);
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
    let [solvable, unsolvable] = [true, false].map(|solvable| {
        let dealt = deal_until(&mut h, "!24 bluff", solvable);
        let deal = dealt.deal();
        h.slash("bob", "hint").whispers(event!(BluffEvent::NoHints));
        h.slash("bob", &format!("solve {}", deal.puzzle.hand)).says(event!(Notice::CardsInPlay));
        (deal.level, deal.stake, deal.seconds_left, dealt.buttons.clone())
    });
    assert_eq!(solvable, unsolvable);
}

#[test]
fn options_that_no_solvable_hand_meets_are_no_bluff() {
    let mut h = Harness::new();
    for _ in 0..20 {
        h.say("ann", "!24 bluff max 1").says(event!(Notice::NoSuchHand(_)));
        h.wait(2);
    }
}

#[test]
fn a_true_call_wins() {
    let mut h = Harness::new();
    deal_until(&mut h, "!24 bluff", false);
    h.say("cat", "no solution?").is_silent();
    h.say("bob", "No solution!").ticks();
    assert_eq!(
        h.wait(2).ends(Ending::Solved).won_by("bob").awards(15).result().winners[0].answer,
        None
    );
}

#[test]
fn a_false_call_shuts_out_only_the_caller() {
    let mut h = Harness::new();
    deal_until(&mut h, "!24 bluff", true);
    h.press("bob", Press::NoSolution)
        .whispers(event!(BluffEvent::FalseCall(who) if who.name == "bob"));
    h.solve("bob").says(event!(BluffEvent::ShutOut)).omits(event!(Event::Result(_)));
    h.solve("cat").ends(Ending::Solved);
}

#[test]
fn a_false_call_ends_a_hand_in_a_dm() {
    let mut h = Harness::in_dm("ann");
    deal_until(&mut h, "!24 bluff", true);
    h.say("ann", "no solution").ends(Ending::AllOut);
}

#[test]
fn a_class_does_not_learn_that_a_call_was_false() {
    let mut h = Harness::new();
    deal_until(&mut h, "!24 bluff everyone", true);
    for _ in 0..2 {
        h.say("bob", "no solution")
            .says(event!(Notice::AnswerPrivately))
            .omits(event!(BluffEvent::FalseCall(_) | BluffEvent::ShutOut));
    }
}

#[test]
fn outside_a_bluff_the_call_is_chat() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.say("bob", "no solution").is_silent();
    h.say("bob", "!24 no solution").says(event!(Notice::HasSolution));
    h.solve("bob").ends(Ending::Solved);
}
