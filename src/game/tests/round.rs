//! One hand, from the deal to the result.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::facts::hand;
use super::heard::is_private;
use super::pattern::event;
use super::{Harness, channel};
use crate::evaluator::{Miss, Verdict, WrongValue};
use crate::game::play::{Ending, Stake};
use crate::game::settings::{SettingChange, WrongAnswers};
use crate::game::{Event, Input, Notice, PostId, Reaction, Sent};
use crate::solver::Level;

#[test]
fn chat_gets_silence_and_a_wrong_answer_its_reason() {
    let mut h = Harness::new();
    h.say("bob", "8+8+3+3").is_silent();
    let deal = h.say("ann", "!24 3 3 8 8").deal().clone();
    assert_eq!((deal.puzzle.hand, deal.stake), (hand("3 3 8 8"), Stake::OwnHand));
    h.say("bob", "no idea lol").is_silent();
    let wrong = h.say("bob", "8+8+3+3");
    let Verdict::WrongValue(WrongValue { miss: Miss::OtherValue(sum) }) = wrong.verdict() else {
        panic!("{wrong:?}")
    };
    assert_eq!(sum.value(), Some(22.into()));
    let short = h.say("bob", "8*3");
    assert!(matches!(short.verdict(), Verdict::WrongCards(cards) if cards.left_out == [3, 8]));
    assert_eq!(h.solve("ann").ticks().won_by("ann").retires_a_deal().result().puzzle.count(), 1);
    assert_eq!(h.player("ann"), None);
}

#[test]
fn the_deadline_shows_the_solutions_and_closes_the_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 1 5 5 5");
    h.wait_millis(59_999).is_silent();
    let end = h.wait_millis(1);
    end.ends(Ending::TimeUp).retires_a_deal();
    assert_eq!(end.result().puzzle.easiest()[0].to_string(), "5 × (5 − 1 ÷ 5)");
    assert!(h.solve("ann").posts.is_empty());
    assert_eq!(h.engine.games_running(), 0);
}

#[test]
fn an_answer_at_the_deadline_opens_a_grace_across_it() {
    let mut h = Harness::new();
    h.say("ann", "!24 easy");
    h.wait_millis(59_999);
    h.say("ann", &h.solution()).ticks();
    h.wait_millis(1499).is_silent();
    h.say("bob", &h.solution()).ticks();
    let end = h.wait_millis(1);
    assert_eq!(end.ends(Ending::Solved).winners(), [("ann", 59_999), ("bob", 61_498)]);
    assert_eq!(end.posts.len(), 1);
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
    let end = h.wait(2);
    assert_eq!((end.awards(69).credit().week, end.posts.len()), (Some((69, 1)), 1));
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
        h.wait(2).won_by(names[0]);
    }
}

#[test]
fn a_dm_has_no_grace() {
    let mut h = Harness::in_dm("ann");
    h.say("ann", "!24");
    h.say("ann", &h.solution()).ends(Ending::Solved);
}

#[test]
fn asking_during_a_round_shows_the_same_hand_on_the_same_clock() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    let first = h.deal();
    h.wait(20);
    h.say("bob", "!24 hard time 600");
    assert_eq!((h.deal().round, h.deal().seconds_left), (first.round, 40));
    assert_eq!(h.wait(40).ends(Ending::TimeUp).retired.len(), 2);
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
    assert!(matches!(heard.ends(Ending::Solved).posts[0].event, Event::Result(_)));
    assert_eq!((heard.deal().level, heard.deal().stake), (Some(Level::Hard), Stake::Points(30)));
}

/// A hand that is in the channel, though the game has not been told so yet.
fn with_unreported_deal() -> Harness {
    let mut h = Harness::new();
    h.say("ann", "!24 top");
    h.is_lagging = true;
    h.say("ann", "!24 easy");
    let dealt = h.backlog.pop_front().unwrap();
    h.feed(dealt).deals();
    h
}

#[test]
fn an_answer_that_overtakes_the_deal_counts_with_its_own_time() {
    let mut h = with_unreported_deal();
    h.wait(3);
    h.say("bob", &h.solution()).is_silent();
    h.wait(7);
    h.catch_up().ticks();
    assert_eq!(h.wait(2).winners(), [("bob", 3000)]);
}

#[test]
fn the_clock_starts_when_the_deal_is_posted() {
    let mut h = with_unreported_deal();
    h.wait(30);
    h.catch_up();
    h.wait(59).is_silent();
    h.wait(1).ends(Ending::TimeUp);
}

#[test]
fn a_deal_that_could_not_be_posted_is_no_round() {
    let mut h = with_unreported_deal();
    h.slash("bob", &h.solution()).is_silent();
    h.feed(Input::Posted { place: h.place, id: PostId(h.deal().round.0), outcome: Sent::Refused })
        .whispers(event!(Notice::NoRound));
    h.catch_up();
    h.say("ann", "!24").deals();
}

#[test]
fn a_deal_that_is_never_reported_frees_the_channel_and_is_taken_back() {
    let mut h = with_unreported_deal();
    let heard = h.wait(180);
    heard.is_silent();
    assert_eq!((heard.withdrawn, h.engine.games_running()), (vec![h.deal().round], 0));
    h.catch_up().deletes_a_message();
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
    assert_eq!((h.points("ann"), h.engine.games_running()), (15, 0));
}

#[test]
fn shutting_down_posts_the_solutions_and_answers_those_who_wait() {
    let mut h = Harness::new();
    h.say("ann", "!24 3 3 8 8");
    h.place = channel(1, 11);
    h.say("ann", "!24");
    h.say("ann", &h.solution());
    h.slash("bob", "play").is_silent();
    let effects = h.engine.end_games(|_| true, h.clocks());
    let last = h.carry_out(effects);
    last.ends(Ending::Shutdown).ends(Ending::Solved);
    last.says(event!(Event::Result(over) if over.result.puzzle.hand == hand("3 3 8 8")));
    assert!(last.posts.iter().any(is_private));
    assert_eq!(h.engine.games_running(), 0);
}

#[test]
fn wrong_answers_are_met_as_the_server_likes() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.set(SettingChange::WrongAnswers(WrongAnswers::Reaction));
    let wrong = h.say("bob", &h.wrong_answer());
    assert!(matches!(wrong.misses_the_target().reactions[..], [(Reaction::Wrong, _)]));
    h.set(SettingChange::WrongAnswers(WrongAnswers::Silence));
    h.say("bob", &h.wrong_answer()).is_silent();
    h.slash("bob", &h.wrong_answer()).in_private().misses_the_target();
}
