//! No choice of options and no way of quitting beats playing well.

use super::{Harness, person};
use crate::game::Input;
use crate::game::settings::SettingChange;

fn begin_duel(h: &mut Harness, options: &str) {
    h.wait(10);
    h.say("ann", &format!("!24 duel @bob {options}"));
    h.press("bob", "Accept").says("duel, hand 1");
}

#[test]
fn options_that_leave_few_hands_are_practice_and_leave_no_trace() {
    for words in ["hunt expert max 7", "cards 3 max 1 target 3", "max 4", "match 1 max 3"] {
        let mut h = Harness::new();
        let heard = h.say("ann", &format!("!24 {words}"));
        if !heard.text.contains("no such hand") {
            heard.says("practice, no points");
            h.say("bob", &h.wrong_answer());
            h.restart_after(5);
            h.solve("ann").omits("+1");
            h.wait(60);
        }
        assert!(h.database.players.is_empty(), "{words}");
    }
}

#[test]
fn a_deal_shows_what_its_starter_can_really_get() {
    let mut h = Harness::new();
    for _ in 0..30 {
        h.win("ann", 0);
    }
    h.say("ann", "!24 easy").says("no more points today").omits("10 points");
    h.solve("ann").says("No points");
    h.say("bob", "!24 easy").says("10 points");
}

#[test]
fn only_an_attempt_with_the_dealt_cards_is_company() {
    let mut h = Harness::new();
    for _ in 0..30 {
        h.win("ann", 0);
    }
    h.say("ann", "!24 easy");
    for text in ["!24 1+1", "!24 no solution", "!24 answer 8*3*"] {
        h.say("alt", text);
    }
    h.solve("ann").says("No points");
    h.say("ann", "!24 easy");
    h.say("bob", &h.wrong_answer());
    h.solve("ann").says("+15 points");
}

#[test]
fn only_a_winner_sets_a_record() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.wait(5);
    h.say("ann", &h.solution());
    h.solve("bob");
    assert_eq!(["ann", "bob"].map(|name| h.player(name).unwrap().best_millis), [Some(5000), None]);
}

#[test]
fn a_hasty_answer_scores_but_sets_no_record() {
    let mut h = Harness::new();
    for (name, millis, best) in [("ann", 1499, None), ("bob", 1500, Some(1500))] {
        h.say(name, "!24 easy");
        h.wait_millis(millis);
        h.solve(name).says("+15 points");
        let player = h.player(name).unwrap();
        assert_eq!((player.best_millis, player.records.len()), (best, usize::from(best.is_some())));
    }
}

#[test]
fn a_hasty_answer_ranks_last_in_the_daily_and_in_a_class() {
    let mut h = Harness::new();
    for (name, millis) in [("ann", 300), ("bob", 40_000)] {
        h.slash(name, "daily");
        h.wait_millis(millis);
        h.slash(name, &format!("daily {}", h.daily_solution()));
    }
    h.say("cat", "!24 top daily").says("🥇 bob · 40.0 s\n🥈 ann · 0.3 s");

    h.say("cat", "!24 everyone");
    h.slash("ann", &h.solution());
    h.wait(20);
    h.slash("bob", &h.solution());
    h.wait(40).says("🥇 bob").says("🥈 ann");
}

#[test]
fn a_challenge_lists_its_options_and_says_whether_it_is_rated() {
    let cases = [
        ("", "hands, rated.\nPress"),
        ("cards 6 target 997 time 5", "not rated.\nOptions: `cards 6` `target 997` `time 5`"),
        ("time 14", "not rated"),
        ("time 15 hard", "hands, rated.\nOptions: `hard` `time 15`"),
        ("bluff max 9 whole", "too few hands fit the options.\nOptions: `bluff` `max 9` `whole`"),
    ];
    for (options, shown) in cases {
        Harness::new().say("ann", &format!("!24 duel @bob {options}")).says(shown);
    }
    let mut h = Harness::new();
    h.set(SettingChange::Seconds(10));
    h.say("ann", "!24 duel @bob").says("not rated");
}

#[test]
fn only_a_standard_duel_is_rated_and_only_the_others_have_hints() {
    for options in ["cards 3", "target 36", "time 14", "max 4"] {
        let mut h = Harness::new();
        begin_duel(&mut h, options);
        h.restart_after(1);
        h.press("ann", "Hint").whispers("Hint 1");
        h.say("bob", "!24 stop").says("**ann** wins").says("not rated");
        assert!(h.player("ann").is_none_or(|player| player.rating.is_none()), "{options}");
    }
    let mut h = Harness::new();
    begin_duel(&mut h, "");
    h.say("cat", "!24").omits("[Hint]");
    h.slash("ann", "hint").whispers("no hints");
}

#[test]
fn a_duellist_who_is_behind_cannot_escape_by_silence_or_by_forget() {
    let mut h = Harness::new();
    begin_duel(&mut h, "");
    h.solve("ann");
    h.wait(200).says("**ann** wins!").says("ann 1016 (+16)");

    let mut h = Harness::new();
    begin_duel(&mut h, "");
    h.solve("ann");
    h.say("bob", "!24 forget confirm").says("**ann** wins by forfeit");
    assert_eq!((h.player("ann").unwrap().duels_won, h.player("bob")), (1, None));
}

#[test]
fn every_solution_in_a_hunt_message_counts() {
    let mut h = Harness::new();
    h.say("ann", "!24 hunt easy");
    let all: Vec<String> = h.deal().puzzle.easiest().iter().map(crate::Expr::to_ascii).collect();
    h.say("ann", &all[0]);
    h.say("bob", &all[..3].join("\n")).says("+30 points");
    assert_eq!((h.points("ann"), h.points("bob")), (15, 30));
}

#[test]
fn forget_lifts_no_shut_out_and_gives_no_hint_back() {
    let mut h = Harness::new();
    h.say("ann", "!24 bluff 3 3 8 8");
    h.say("bob", "no solution");
    h.say("bob", "!24 forget confirm");
    assert!(!h.database.sessions[&h.place].contains("bob"));
    h.restart_after(1);
    h.say("bob", &h.solution()).says("out of this hand");
    h.wait(60);

    h.say("ann", "!24 medium");
    h.press("cat", "Hint");
    h.press("cat", "Hint");
    h.say("cat", "!24 forget confirm");
    h.solve("cat").says("+15 points");
}

#[test]
fn forget_does_not_start_a_dailys_clock_again() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    h.say("ann", "!24 forget confirm");
    h.feed(Input::Erased(person("bob").id, h.now));
    h.restart_after(60);
    h.slash("ann", "daily").whispers("A new one comes tomorrow");
    h.slash("bob", "daily").whispers("your clock starts now");
    h.wait(24 * 3600);
    h.slash("ann", "daily").says("your clock starts now");
}
