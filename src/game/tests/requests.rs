//! Votes, hints, buttons and the cooldown.

use super::{Harness, channel};
use crate::game::protocol::{Answer, Move};
use crate::game::{ChatMessage, Command, Input, Via};

#[test]
fn a_skip_needs_the_starter_two_members_or_a_moderator() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.say("ann", "!24 skip").says("Given up");

    h.say("dan", "!24");
    h.say("bob", "!24 skip").says("must agree");
    h.say("bob", "!24 skip").says("asked already");
    h.say("cat", "!24 stop").says("must agree");
    h.press("cat", "Give up").says("Given up");

    h.say("dan", "!24");
    h.say("mod", "!24 stop").says("must agree");
    h.slash("mod", "stop").says("Stopped");
}

#[test]
fn a_vote_lapses_with_its_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 2");
    h.say("bob", "!24 skip");
    h.wait(65).says("hand 2 of 2");
    h.say("cat", "!24 skip").says("must agree");
}

#[test]
fn a_solved_hand_cannot_be_given_up() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.say("bob", &h.solution());
    h.press("ann", "Give up").whispers("over");
    h.wait(2).says("Solved!");
}

#[test]
fn a_private_hint_costs_only_its_reader() {
    let mut h = Harness::new();
    h.say("ann", "!24 everyone medium");
    h.press("bob", "Hint").whispers("Hint 1 of 3");
    h.press("bob", "Hint").whispers("Hint 2 of 3");
    h.slash("bob", &h.solution());
    h.slash("cat", &h.solution());
    h.press("cat", "Hint").whispers("Hint 1 of 3");
    h.wait(60);
    assert_eq!((h.points("bob"), h.points("cat")), (15, 30));
    assert_eq!(h.player("bob").unwrap().best_millis, None);
}

#[test]
fn a_public_hint_needs_a_vote_and_costs_everyone() {
    let mut h = Harness::new();
    h.say("ann", "!24 medium");
    h.say("bob", "!24 hint").says("must agree");
    h.say("cat", "!24 hint").says("Hint 1 of 3");
    h.say("ann", "!24 hint").says("Hint 2 of 3");
    h.say("ann", "!24 hint").says("Hint 3 of 3");
    h.press("bob", "Hint").whispers("Hint 3 of 3");
    h.solve("dan").says("+8 points");
}

#[test]
fn an_old_button_never_acts_on_the_new_round() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    let old = Some(h.deal().round);
    h.wait(60);
    h.press("ann", "Answer").whispers("That round is over");
    h.press("ann", "Next hand").says("Make 24");
    for play in
        [Move::Skip, Move::Hint, Move::OpenForm, Move::Answer(Answer::addressed(h.solution()))]
    {
        h.request("ann", Via::Button, Command::Play(play), old).whispers("That round is over");
        h.wait(2).is_silent();
    }
}

#[test]
fn an_answer_by_form_is_judged_in_private_and_wins_in_public() {
    let mut h = Harness::new();
    h.say("ann", "!24 3 3 8 8");
    h.press("bob", "Answer").whispers("Make 24: 3 3 8 8");
    h.slash("bob", "answer hello").whispers("no arithmetic");
    h.slash("bob", "answer 8/(3-8/3)").whispers("Right");
    h.wait(2).says("**bob** made 24").omits("(private)");
}

#[test]
fn an_event_that_is_delivered_twice_counts_once() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    let Input::Message(ChatMessage { asker, .. }) = h.message("bob", "") else { unreachable!() };
    let text = h.wrong_answer();
    let copy = || {
        let (asker, text) = (asker.clone(), text.clone());
        Input::Message(ChatMessage { asker, text, addressed: false, mentions: Vec::new() })
    };
    h.feed(copy()).says("makes");
    h.feed(copy()).is_silent();
}

#[test]
fn the_cooldown_holds_back_commands_but_never_answers() {
    let mut h = Harness::new();
    for _ in 0..3 {
        h.say("ann", "!24").says("Make 24");
    }
    h.say("ann", "!24 help").is_silent();
    h.slash("ann", "help").whispers("slower");
    h.say("bob", "!24 help").says("How to play");
    h.press("ann", "Answer").whispers("Make 24");
    h.solve("ann").says("Solved!");
    h.say("ann", "!24 help").says("How to play");
    h.say("ann", "!24 help").is_silent();
}

#[test]
fn cards_in_play_are_not_solved_anywhere_in_their_server() {
    let mut h = Harness::new();
    h.say("ann", "!24 3 3 8 8");
    h.place = channel(1, 11);
    h.say("bob", "!24 solve 8 3 8 3").says("in play");
    h.say("bob", "!24 8 8 3 3").says("in play");
    h.place = channel(2, 20);
    h.say("bob", "!24 solve 8 3 8 3").says("||`8 ÷ (3 − 8 ÷ 3)`||");
}
