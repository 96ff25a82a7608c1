//! One hand, from the deal to the result.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{Harness, channel};
use crate::game::protocol::Ticket;
use crate::game::settings::{SettingChange, WrongAnswers};
use crate::game::{Input, Reaction};

#[test]
fn chat_gets_silence_and_a_wrong_answer_its_reason() {
    let mut h = Harness::new();
    h.say("bob", "8+8+3+3").is_silent();
    h.say("ann", "!24 3 3 8 8").says("`3 3 8 8`").says("no points");
    h.say("bob", "no idea lol").is_silent();
    h.say("bob", "8+8+3+3").says("makes 22");
    h.say("bob", "8*3").says("leaves out 3 and 8");
    h.solve("ann").says("(ticked)").says("the only way").says("(edited)");
    assert_eq!(h.player("ann"), None);
}

#[test]
fn the_deadline_shows_the_solutions_and_closes_the_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 1 5 5 5");
    h.wait_millis(59_999).is_silent();
    h.wait_millis(1).says("Time's up").says("5 × (5 − 1 ÷ 5)").says("(edited)");
    h.solve("ann").omits("Solved");
    assert_eq!(h.game.games_running(), 0);
}

#[test]
fn an_answer_at_the_deadline_opens_a_grace_across_it() {
    let mut h = Harness::new();
    h.say("ann", "!24 easy");
    h.wait_millis(59_999);
    h.say("ann", &h.solution()).says("(ticked)");
    h.wait_millis(1499).is_silent();
    h.say("bob", &h.solution()).says("(ticked)");
    h.wait_millis(1).says("**ann** made 24 in 60.0 s").says("Also right: bob").omits("Time's up");
}

#[test]
fn in_the_grace_others_get_half_and_nobody_scores_twice() {
    let mut h = Harness::new();
    h.say("ann", "!24 expert");
    h.wait_millis(14_200);
    h.say("ann", &h.solution());
    h.say("bob", &h.solution());
    h.say("ann", &h.solution()).is_silent();
    h.say("cat", &h.wrong_answer()).is_silent();
    assert_eq!(h.wait(2).says("+69 points, 69 this week (#1)").posts.len(), 1);
    assert_eq!(["ann", "bob", "cat"].map(|name| h.points(name)), [69, 35, 0]);
}

#[test]
fn the_first_sender_wins_in_whatever_order_answers_arrive() {
    let mut h = Harness::new();
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..20 {
        h.say("ann", "!24");
        let mut names = ["ann", "bob", "cat", "dan", "eve"];
        names.shuffle(&mut rng);
        let mut answers = names.map(|name| h.message(name, &h.solution()));
        answers.shuffle(&mut rng);
        for answer in answers {
            h.feed(answer);
        }
        h.wait(2).says(&format!("**{}** made 24", names[0]));
    }
}

#[test]
fn a_dm_has_no_grace() {
    let mut h = Harness::in_dm("ann");
    h.say("ann", "!24");
    h.say("ann", &h.solution()).says("Solved!");
}

#[test]
fn asking_during_a_round_shows_the_same_hand_on_the_same_clock() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    let first = h.deal();
    h.wait(20);
    h.say("bob", "!24 hard time 600");
    assert_eq!((h.deal().round, h.deal().seconds_left), (first.round, 40));
    assert_eq!(h.wait(40).says("Time's up").text.matches("(edited)").count(), 2);
}

#[test]
fn asking_during_the_grace_deals_once_after_the_result() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.say("ann", &h.solution());
    h.say("bob", "!24 hard").is_silent();
    h.say("cat", "!24").is_silent();
    let heard = h.wait(2);
    assert_eq!(heard.posts.len(), 2);
    assert!(heard.text.find("Solved!").unwrap() < heard.text.find("hard · 30 points").unwrap());
}

/// A hand that is in the channel, though the game has not been told so yet.
fn with_unreported_deal() -> Harness {
    let mut h = Harness::new();
    h.say("ann", "!24 top");
    h.is_lagging = true;
    h.say("ann", "!24 easy");
    let dealt = h.backlog.pop_front().unwrap();
    h.feed(dealt).says("Make 24");
    h
}

#[test]
fn an_answer_that_overtakes_the_deal_counts_with_its_own_time() {
    let mut h = with_unreported_deal();
    h.wait(3);
    h.say("bob", &h.solution()).is_silent();
    h.wait(7);
    h.catch_up().says("(ticked)");
    h.wait(2).says("**bob** made 24 in 3.0 s");
}

#[test]
fn the_clock_starts_when_the_deal_is_posted() {
    let mut h = with_unreported_deal();
    h.wait(30);
    h.catch_up();
    h.wait(59).is_silent();
    h.wait(1).says("Time's up");
}

#[test]
fn a_deal_that_could_not_be_posted_is_no_round() {
    let mut h = with_unreported_deal();
    h.slash("bob", &h.solution()).is_silent();
    h.feed(Input::Posted { place: h.place, ticket: Ticket::Deal(h.deal().round), message: None })
        .whispers("No hand is in play");
    h.catch_up().says("(deleted)");
    h.say("ann", "!24").says("Make 24");
}

#[test]
fn a_deal_that_is_never_reported_frees_the_channel_and_is_taken_back() {
    let mut h = with_unreported_deal();
    let heard = h.wait(180);
    heard.is_silent();
    assert_eq!((heard.withdrawn, h.game.games_running()), (vec![h.deal().round], 0));
    h.catch_up().says("(deleted)");
}

#[test]
fn an_answer_sent_before_the_deal_does_not_count() {
    let mut h = Harness::new();
    let early = h.message("bob", "8/(3-8/3)");
    h.say("ann", "!24 3 3 8 8");
    h.feed(early).is_silent();
}

#[test]
fn a_lost_channel_ends_quietly_and_a_right_answer_still_scores() {
    let mut h = Harness::new();
    h.say("ann", "!24 easy");
    h.say("ann", &h.solution());
    h.feed(Input::ChannelLost(h.place)).is_silent();
    assert_eq!((h.points("ann"), h.game.games_running()), (15, 0));
}

#[test]
fn shutting_down_posts_the_solutions_and_answers_those_who_wait() {
    let mut h = Harness::new();
    h.say("ann", "!24 3 3 8 8");
    h.place = channel(1, 11);
    h.say("ann", "!24");
    h.say("ann", &h.solution());
    h.slash("bob", "play").is_silent();
    let effects = h.game.end_games(|_| true, h.clocks());
    h.carry_out(effects).says("8 ÷ (3 − 8 ÷ 3)").says("Solved!").says("(private)");
    assert_eq!(h.game.games_running(), 0);
}

#[test]
fn wrong_answers_are_met_as_the_server_likes() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.set(SettingChange::WrongAnswers(WrongAnswers::Reaction));
    assert_eq!(h.say("bob", &h.wrong_answer()).reactions, [Reaction::Wrong]);
    h.set(SettingChange::WrongAnswers(WrongAnswers::Silence));
    h.say("bob", &h.wrong_answer()).is_silent();
    h.slash("bob", &h.wrong_answer()).whispers("makes");
}
