//! Whoever speaks to the game gets an answer, in whatever way they try it.

use super::Harness;
use crate::game::{Input, Reaction};

#[test]
fn working_sent_one_step_a_message_meets_silence_and_then_wins() {
    let mut h = Harness::new();
    h.say("ann", "!24 2 3 5 9");
    h.say("bob", "9-5=4").is_silent();
    h.say("bob", "2x3=6").is_silent();
    h.say("cat", "4x6=24").omits("(ticked)");
    h.restart_after(1);
    h.say("bob", "4x6=24").says("(ticked)");
    h.wait(2).says("**bob** made 24");
}

#[test]
fn steps_work_with_the_prefix_by_slash_and_in_the_daily() {
    let mut h = Harness::new();
    h.say("ann", "!24 2 3 5 9");
    h.say("bob", "!24 9-5=4").is_silent();
    h.slash("bob", "answer 2x3=6").whispers("True so far");
    h.say("bob", "!24 4x6=24").says("(ticked)");
    h.wait(2);

    h.slash("ann", "daily");
    let scores = h.database.scores(h.place.scope).unwrap();
    let mut steps = scores.daily().unwrap().puzzle.easiest()[0].steps();
    let last = steps.pop().unwrap();
    for step in steps {
        h.slash("ann", &format!("daily {step}")).whispers("True so far");
    }
    h.slash("ann", &format!("daily {last}")).says("You solved").omits("🟥");
}

#[test]
fn steps_that_overtake_the_deal_are_taken_in_order() {
    let mut h = Harness::new();
    h.say("ann", "!24 top");
    h.is_lagging = true;
    h.say("ann", "!24 2 3 5 9");
    let dealt = h.backlog.pop_front().unwrap();
    h.feed(dealt);
    for step in ["9-5=4", "2x3=6", "4x6=24"] {
        h.say("bob", step).is_silent();
    }
    h.catch_up().says("(ticked)");
}

#[test]
fn missing_brackets_are_named_but_not_placed() {
    let mut h = Harness::new();
    h.say("ann", "!24 1 2 3 4");
    h.say("bob", "1+2+3x4=24").says("Brackets are missing").omits("(");
}

#[test]
fn a_right_answer_is_told_for_ten_seconds_that_it_is_too_late() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.wait(69);
    assert_eq!(h.say("bob", &h.solution()).says("too late").reactions, [Reaction::TooLate]);
    h.slash("cat", &h.solution()).whispers("too late");
    h.say("bob", &h.wrong_answer()).is_silent();
    h.say("bob", "so close").is_silent();
    h.wait(2);
    h.say("bob", &h.solution()).is_silent();
    assert_eq!(h.player("bob"), None);
}

#[test]
fn a_late_answer_is_no_wrong_answer_to_the_next_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 2");
    let late = h.solution();
    h.wait(66).says("hand 2 of 2");
    h.say("bob", &late).says("too late");
    h.solve("bob");
    assert_eq!(h.player("bob").unwrap().wrong, 0);
}

#[test]
fn the_same_hand_dealt_again_at_once_can_be_won() {
    let mut h = Harness::new();
    for _ in 0..2 {
        h.say("ann", "!24 3 3 8 8");
        h.slash("bob", "answer 8/(3-8/3)").whispers("Right, in");
        h.wait(2);
    }
}

#[test]
fn the_dailys_answer_in_a_channel_gets_the_way_and_no_verdict() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    let hand = h.database.scores(h.place.scope).unwrap().daily().unwrap().puzzle.hand;
    let (right, wrong) = (h.daily_solution(), hand.to_string().replace(' ', "-"));
    let pointer = h.say("ann", &right);
    pointer.says("Keep the daily secret").says("[Play the daily]");
    for text in [wrong, format!("!24 {right}"), format!("!24 daily {right}")] {
        assert_eq!(h.say("ann", &text).text, pointer.text);
    }
    h.say("ann", "back in 5+5 minutes").is_silent();
    assert!(h.player("ann").unwrap().daily.unwrap().is_open());
}

#[test]
fn the_daily_can_be_given_up_once_and_counts_as_solved_otherwise() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    h.slash("ann", "hint").whispers("no hints");
    h.press("ann", "Give up").whispers("You gave up").says("solution");
    h.slash("ann", &format!("daily {}", h.daily_solution())).whispers("You gave up");

    h.slash("bob", "daily");
    h.slash("bob", &format!("daily {}", h.daily_solution()));
    h.slash("bob", "stats").says("Solved: 1");
    assert_eq!(h.player("ann").unwrap().solved, 0);
}

#[test]
fn a_hint_during_the_daily_says_which_hand_it_is_for() {
    let mut h = Harness::new();
    h.say("bob", "!24 3 3 8 8");
    h.slash("bob", "hint").whispers("for `3 3 8 8`").omits("daily");
    h.slash("ann", "daily");
    h.slash("ann", "hint").whispers("for `3 3 8 8`").says("not for your daily");
}

#[test]
fn a_hand_is_read_as_people_write_it() {
    let cases = [
        ("solve 1 1 1 2 = 24", "`1 1 1 2` has no solution."),
        ("solve 1 1 1 2 = 5", "for 5:"),
        ("solve (2,3,5,9)", "`2 3 5 9` has"),
        ("solve 1346", "`1 3 4 6` has one solution"),
    ];
    for (words, shown) in cases {
        Harness::new().say("ann", &format!("!24 {words}")).says(shown);
    }
}

#[test]
fn a_command_may_touch_the_prefix_but_a_number_or_unit_stays_chat() {
    let mut h = Harness::new();
    h.say("ann", "!24help").says("How to play");
    for chat in ["!240", "!24h", "!24hours to go", "!24/7"] {
        h.say("bob", chat).is_silent();
    }
}

#[test]
fn in_a_dm_commands_need_no_prefix_and_other_text_gets_one_pointer() {
    let mut h = Harness::in_dm("ann");
    h.say("ann", "hello").says("`help` for the rules");
    for chat in ["hello", "that was fun", "", "👍", "25"] {
        h.say("ann", chat).is_silent();
    }
    let commands =
        [("help", "How to play"), ("hard", "· hard"), ("hnit", "`hint`?"), ("Hint", "Hint 1")];
    for (words, shown) in commands {
        h.wait(2);
        h.say("ann", words).says(shown);
    }
    h.say("ann", "I have 2 cats").is_silent();
    h.say("ann", &h.solution()).says("Solved!");
    h.wait(20);
    h.say("ann", "8*3").says("No hand is in play");
}

#[test]
fn every_usual_way_to_say_it_calls_a_bluff() {
    for call in ["none", "impossible", "not possible", "can't be done", "Can’t be done!"] {
        let mut h = Harness::new();
        h.say("ann", "!24 bluff 1 1 1 1");
        h.say("bob", call).says("(ticked)");
    }
}

#[test]
fn words_that_newcomers_try_do_what_was_meant() {
    let cases = [
        ("score", "no results"),
        ("rank", "no results"),
        ("hard mode", "· hard"),
        ("match 10 rounds", "hand 1 of 10"),
        ("top today", "Today's daily"),
        ("help duel", "first to win three hands"),
        ("help", "`(1+2+3)*4`"),
        ("banana", "I don't know `banana`"),
        ("hnit", "I don't know `hnit`. Did you mean `hint`?"),
    ];
    for (words, shown) in cases {
        Harness::new().say("ann", &format!("!24 {words}")).says(shown);
    }
    for words in ["end", "quit"] {
        let mut h = Harness::new();
        h.say("ann", "!24");
        h.say("ann", &format!("!24 {words}")).says("Stopped");
    }
    let mut h = Harness::new();
    let Input::Message(mut message) = h.message("ann", "how do i play?") else { unreachable!() };
    message.addressed = true;
    h.feed(Input::Message(message)).says("How to play");
}

#[test]
fn again_repeats_the_last_game_and_solution_shows_the_last_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 solution").says("as in `3 3 8 8`");
    h.say("ann", "!24 match 1 hard target 36");
    h.say("bob", "!24 solution").says("still in play");
    h.wait(60);
    h.say("bob", "!24 solution").says(&format!("`{}` has", h.deal().puzzle.hand)).says("for 36");
    h.say("bob", "!24 again").says("**Make 36** · hand 1 of 1 · hard");
}

#[test]
fn a_plea_is_posted_once_and_its_button_carries_it() {
    for (word, outcome) in [("skip", "Given up"), ("stop", "Stopped"), ("hint", "Hint 1")] {
        let mut h = Harness::new();
        h.say("ann", "!24");
        h.say("bob", &format!("!24 {word}")).says("[Agree]");
        h.press("bob", "Agree").whispers("asked already");
        h.press("cat", "Agree").says(outcome).omits("(private)");
    }
}

#[test]
fn a_plea_to_stop_can_be_seconded_between_hands() {
    let mut h = Harness::new();
    h.say("ann", "!24 match");
    h.solve("ann");
    h.say("bob", "!24 stop").says("[Agree]");
    h.restart_after(1);
    h.press("cat", "Agree").says("Match over");
}

#[test]
fn both_players_hear_that_a_duel_found_no_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @bob max 1");
    h.press("bob", "Accept").says("no such hand. Try a higher `max`").omits("(private)");
    assert_eq!(h.game.games_running(), 0);
}

#[test]
fn a_result_gives_the_par() {
    let mut h = Harness::new();
    h.say("ann", "!24 1 1 4 6");
    let par = h.deal().puzzle.difficulty.unwrap().expected_seconds.round();
    h.solve("ann").says(&format!("Par {par} s"));
    h.say("ann", "!24 cards 5");
    h.solve("ann").omits("Par");
}
