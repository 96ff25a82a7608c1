//! `knockout`, and the lobby that it shares with `teams`.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::heard::Heard;
use super::{Harness, Thumb};
use crate::game::formats::AnyFormat;

fn names(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("p{number}")).collect()
}

fn begin(players: &[impl AsRef<str>]) -> (Harness, Heard) {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout");
    for name in players {
        h.press(name.as_ref(), "Join").whispers("You are in");
    }
    let dealt = h.press("ann", "Start");
    (h, dealt)
}

fn still_in(h: &Harness) -> Vec<String> {
    let Some(AnyFormat::Knockout(game)) = h.game.session(h.place).map(|game| &game.format) else {
        return Vec::new();
    };
    game.roster.members.iter().map(|(who, _)| who.name.clone()).collect()
}

/// These players are right, in this order. Returns all up to the next deal.
fn play_hand(right: &[impl AsRef<str>], h: &mut Harness) -> Heard {
    h.wait(2);
    let (round, solution) = (h.deal().round, h.solution());
    for name in right {
        h.slash(name.as_ref(), &solution).says("Right");
    }
    let mut heard = Heard::default();
    while h.deal().round == round && h.game.games_running() > 0 {
        heard.add(h.wait(1));
    }
    heard
}

#[test]
fn three_become_two_and_the_final_is_first_to_two() {
    let (mut h, dealt) = begin(&["ann", "bob", "cat"]);
    dealt.says("3 left");
    play_hand(&["cat", "bob", "ann"], &mut h).says("One player is out").says("cat against bob");
    h.slash("ann", &h.solution()).whispers("still in this knockout");
    play_hand(&["bob", "cat"], &mut h).says("bob **1–0** cat");
    play_hand(&["cat"], &mut h).says("cat **1–1** bob");
    play_hand(&["bob"], &mut h).says("**bob** wins, the last of 3");
    h.slash("bob", "stats").says("Knockouts won: 1");
    h.slash("cat", "stats").omits("Knockouts");
}

#[test]
fn each_hand_puts_out_the_slowest_third_and_the_hands_get_harder() {
    let (mut h, _) = begin(&names(28));
    let (mut sizes, mut levels) = (Vec::new(), Vec::new());
    while h.game.games_running() > 0 {
        let players = still_in(&h);
        assert_eq!(players, names(players.len()));
        sizes.push(players.len());
        levels.extend(h.deal().level);
        play_hand(&players, &mut h);
    }
    assert_eq!(sizes, [28, 19, 13, 9, 6, 4, 3, 2, 2]);
    assert!(levels.is_sorted() && levels[0] < levels[8], "{levels:?}");
}

#[test]
fn it_ends_with_one_winner_whoever_leaves_or_goes_silent_and_across_restarts() {
    let mut rng = StdRng::seed_from_u64(17);
    for (size, games) in [(3, 12), (28, 4), (200, 1)] {
        for _ in 0..games {
            let (mut h, _) = begin(&names(size));
            let mut heard = play_hand(&names(size), &mut h);
            while h.game.games_running() > 0 {
                let mut players = still_in(&h);
                players.shuffle(&mut rng);
                if players.len() > 1 && rng.random_bool(0.3) {
                    h.slash(&players.remove(0), "forget confirm");
                }
                if rng.random_bool(0.5) {
                    h.restart_after(5);
                }
                players.retain(|_| rng.random_bool(0.7));
                heard.add(play_hand(&players, &mut h));
            }
            assert_eq!(heard.text.matches("wins, the last of").count(), 1, "{}", heard.text);
            let scores = h.database.scores(h.place.scope).unwrap();
            let titles = |name: &String| Some(scores.player(super::person(name).id)?.knockouts_won);
            assert_eq!(names(size).iter().filter_map(titles).sum::<u32>(), 1);
        }
    }
}

#[test]
fn when_all_go_silent_the_fastest_of_the_last_solved_hand_wins() {
    let (mut h, _) = begin(&["ann", "bob", "cat", "dan"]);
    play_hand(&["dan", "bob", "ann", "cat"], &mut h);
    h.wait(1000).says("Nobody is out").says("**dan** wins");
}

#[test]
fn there_is_no_title_if_nobody_ever_solved_a_hand_or_it_is_stopped() {
    let (mut h, _) = begin(&["ann", "bob", "cat"]);
    h.wait(1000).says("without a winner");

    let (mut h, _) = begin(&["ann", "bob", "cat"]);
    play_hand(&["ann", "bob"], &mut h);
    h.say("bob", "!24 stop").says("whoever started");
    h.say("ann", "!24 skip").says("no hand can be given up");
    h.say("ann", "!24 stop").says("without a winner");
}

#[test]
fn it_can_be_tapped() {
    let (mut h, dealt) = begin(&["ann", "bob", "cat"]);
    Thumb::on("dan", &dealt, &h).press("Tap", &mut h).whispers("still in this knockout");
    Thumb::open_pad("cat", &dealt, &mut h).enter(&dealt.solution(), &mut h).whispers("Right");
    h.wait(60).says("**cat** wins");
}

#[test]
fn a_lobby_needs_three_and_begins_by_itself_even_after_a_restart() {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout");
    h.say("ann", "!24 join");
    h.say("ann", "!24 join").says("Players (1): ann");
    h.wait(2);
    h.press("ann", "Start").whispers("needs 3");
    h.wait(60).says("is off");

    h.say("ann", "!24 knockout");
    h.press("ann", "Join");
    h.press("bob", "Join");
    h.restart_after(20);
    h.press("cat", "Join").says("Players (3): ann, bob");
    h.press("bob", "Start").whispers("whoever started");
    h.wait(40).says("3 left");
    h.press("dan", "Join").whispers("has begun");
}

#[test]
fn a_lobby_takes_two_hundred() {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout");
    for name in names(200) {
        h.slash(&name, "join");
    }
    h.press("late", "Join").whispers("is full");
    h.press("p7", "Join").says("Players (200)").says("192 more");
}

#[test]
fn a_lobby_that_a_restart_kept_from_being_posted_is_posted_then() {
    let mut h = Harness::new();
    h.win("ann", 2);
    h.is_lagging = true;
    h.say("ann", "!24 knockout");
    h.is_lagging = false;
    h.restart_after(1).says("[Join]");
    h.restart_after(1).is_silent();
}
