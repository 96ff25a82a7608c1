//! Whoever presses a hand's buttons is playing it, and gets to finish.

use super::heard::Heard;
use super::pattern::event;
use super::press::Press;
use super::{Harness, Thumb, person};
use crate::game::formats::AnyFormat;
use crate::game::play::Ending;
use crate::game::play::pad::PadKey;
use crate::game::{Event, Notice};

const OPEN: Press = Press::Pad(PadKey::Open);

/// Ann has won a hand on which Bob has his pad open.
fn won_while_bob_taps(words: &str) -> (Harness, Heard, Thumb) {
    let mut h = Harness::new();
    let dealt = h.say("ann", words);
    let bob = Thumb::open_pad("bob", &dealt, &mut h);
    h.solve("ann");
    (h, dealt, bob)
}

#[test]
fn a_match_goes_on_while_anyone_presses_a_button_and_ends_when_nobody_does() {
    for button in [OPEN, Press::Form, Press::Hint] {
        let mut h = Harness::new();
        h.say("ann", "!24 match 10");
        for number in 2..=4 {
            h.press("bob", button);
            h.wait(65).deals_match_hand(number, 10);
        }
        assert_eq!(h.wait(130).finished_match().progress.played, 5);
    }
}

#[test]
fn a_slow_player_finishes_on_the_pad_even_after_others_have_played_new_hands() {
    let (mut h, dealt, mut bob) = won_while_bob_taps("!24");
    for _ in 0..4 {
        h.win("ann", 10);
    }
    h.say("ann", "!24").deals();
    h.wait(7);
    bob.press(Press::Pad(PadKey::Fresh), &mut h).whispers(event!(Event::LatePad(..)));
    let finished = bob.enter(&dealt.solution(), &mut h);
    assert_eq!(finished.whispers(event!(Notice::SolvedLate)).also_solved(), ["bob"]);
    assert_eq!(finished.edited().winners()[0].0, "ann");
    let record = h.player("bob").unwrap();
    assert_eq!((record.solved, record.points, record.best_millis), (1, 0, None));
    assert_eq!(h.say("bob", "!24 stats").stats().player.learning.collection.count(), 1);
}

#[test]
fn the_time_to_finish_ends_after_a_minute_or_with_the_games_next_hand() {
    let (mut h, _, mut bob) = won_while_bob_taps("!24");
    h.wait(61);
    bob.press(Press::Pad(PadKey::Undo), &mut h).whispers(event!(Notice::RoundOver));

    let (mut h, _, mut bob) = won_while_bob_taps("!24 match 3");
    bob.press(Press::Pad(PadKey::Undo), &mut h).whispers(event!(Event::LatePad(..)));
    let next = h.wait(5).deal().round;
    bob.press(Press::Pad(PadKey::Undo), &mut h)
        .whispers(event!(Event::Pad(deal, _) if deal.round == next));
}

#[test]
fn a_late_answer_counts_once_and_only_for_someone_who_could_have_won() {
    let (mut h, ..) = won_while_bob_taps("!24");
    let solution = h.solution();
    assert_eq!(h.say("cat", &solution).says(event!(Notice::SolvedLate)).also_solved(), ["cat"]);
    for name in ["cat", "ann"] {
        assert!(h.say(name, &solution).says(event!(Notice::TooLate)).edits.is_empty());
    }
    h.slash("eve", "solve");
    h.say("eve", &solution).says(event!(Notice::TooLate));
    h.wait(20);
    h.say("dan", &solution).is_silent();
    assert_eq!(h.say("bob", &solution).also_solved(), ["cat", "bob"]);

    h.say("ann", "!24");
    h.say("ann", "!24 skip");
    h.say("ann", &h.solution()).says(event!(Notice::TooLate));

    h.wait(60);
    h.say("ann", "!24 duel @bob");
    h.say("bob", "!24 accept");
    h.solve("ann");
    h.say("cat", &h.solution()).says(event!(Notice::TooLate));
}

#[test]
fn a_result_that_is_posted_late_still_gains_those_who_finished_meanwhile() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.posts_fail = true;
    h.solve("ann");
    h.say("bob", &h.solution());
    h.posts_fail = false;
    assert_eq!(h.wait(5).also_solved(), ["bob"]);
}

#[test]
fn forget_takes_a_player_out_of_the_hands_that_have_ended() {
    let (mut h, ..) = won_while_bob_taps("!24");
    h.say("ann", "!24 forget confirm");
    assert!(h.say("bob", &h.solution()).edits.is_empty());
}

#[test]
fn a_hand_for_everyone_runs_its_whole_time_however_few_played_the_last() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 everyone time 20");
    h.slash("bob", &h.solution());
    h.wait(25).deals_match_hand(2, 3);
    h.slash("bob", &h.solution());
    assert!(h.wait(19).posts.is_empty());
    h.wait(1).won_by("bob");
}

#[test]
fn only_its_starter_ends_a_hand_for_everyone_and_not_by_a_late_next_for_the_pause() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 3 everyone").offers(Press::GoOn).does_not_offer(Press::Skip);
    h.slash("bob", &h.solution());
    h.wait(1);
    h.say("ann", "!24 next").omits(event!(Event::Result(_)));
    h.press("bob", Press::GoOn).whispers(event!(Notice::StarterOnly));
    h.press("ann", Press::GoOn).ends(Ending::Solved).won_by("bob");
    h.wait(15);
    h.say("ann", "!24 next").ends(Ending::Skipped);
}

#[test]
fn in_a_dm_a_hand_for_everyone_waits_for_nobody() {
    let mut h = Harness::in_dm("ann");
    h.say("ann", "everyone");
    h.say("ann", &h.solution());
    h.wait(3).won_by("ann");
}

#[test]
fn with_teams_a_hand_for_everyone_goes_to_the_larger_share_of_solvers() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 5 teams everyone");
    for (name, side) in [("ann", "red"), ("bob", "red"), ("cat", "red"), ("dan", "blue")] {
        h.say(name, &format!("!24 join {side}"));
    }
    h.wait(60);
    let hands: [(&[&str], _); 3] = [
        (&["ann", "bob", "dan"], [0, 1]),
        (&["cat"], [1, 1]),
        (&["dan", "ann", "bob", "cat"], [2, 2]),
    ];
    for (solvers, wins) in hands {
        for name in solvers {
            h.slash(name, &h.solution());
        }
        // The lobby has told the game whom to wait for.
        let heard = h.wait(if solvers.len() == 4 { 3 } else { 65 });
        assert!(matches!(heard.standing(), AnyFormat::Teams(teams) if teams.wins == wins));
    }
}

#[test]
fn teams_wait_for_a_latecomer_who_has_begun_the_hand() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 5 teams everyone");
    h.say("ann", "!24 join");
    h.say("bob", "!24 join");
    h.wait(60);
    h.press("cat", OPEN);
    h.slash("ann", &h.solution());
    h.slash("bob", &h.solution());
    h.wait(30).is_silent();
    h.slash("cat", &h.solution());
    assert_eq!(h.wait(3).winners().len(), 3);
}

#[test]
fn a_pause_stops_the_clock_of_the_open_hand_across_a_restart() {
    let mut h = Harness::new();
    h.say("ann", "!24 match 2");
    h.wait(20);
    assert!(h.say("ann", "!24 pause").says(event!(Notice::ClockPaused)).edited().deal().is_paused);
    h.wait(300).is_silent();
    h.restart_after(1);
    h.wait(300).is_silent();
    assert_eq!(h.say("ann", "!24 next").edited().deal().seconds_left, 40);
    h.wait(39).is_silent();
    h.wait(6).ends(Ending::TimeUp).deals_match_hand(2, 2);
}

#[test]
fn a_paused_hand_goes_on_by_itself_and_its_time_is_no_way_to_a_record() {
    let mut h = Harness::new();
    h.say("ann", "!24");
    h.say("ann", "!24 pause");
    assert_eq!(h.wait(900).edited().deal().seconds_left, 60);
    assert_eq!(h.solve("ann").winners(), [("ann", 900_000)]);
}

#[test]
fn open_pads_turn_to_the_next_hand_by_themselves_until_the_game_ends() {
    let (mut h, _, mut bob) = won_while_bob_taps("!24 match 3");
    for _ in 0..2 {
        let next = h.wait(5);
        assert_eq!(next.turned_pads.iter().map(|it| it.0).collect::<Vec<_>>(), [person("bob").id]);
        bob.look_at(&next, &h);
        bob.enter(&next.solution(), &mut h);
        h.wait(2).won_by("bob");
    }
    assert!(h.say("ann", "!24 match 2").turned_pads.is_empty());
}

#[test]
fn the_pad_can_be_reset_and_gives_hints() {
    let mut h = Harness::new();
    let mut bob = Thumb::open_pad("bob", &h.say("ann", "!24 3 3 8 8"), &mut h);
    bob.tap("3 + 8 × 8", &mut h);
    bob.press(Press::Pad(PadKey::Fresh), &mut h);
    assert_eq!(bob.values(), ["3", "3", "8", "8"]);
    bob.press(Press::Hint, &mut h).gives_hint(1);
}

#[test]
fn a_game_for_one_takes_bare_commands_from_its_player_and_clears_its_deals_away() {
    let mut h = Harness::new();
    h.say("ann", "!24 train");
    for (name, text) in
        [("bob", "skip"), ("bob", "stop"), ("ann", "top"), ("ann", "stop it now please")]
    {
        h.say(name, text).is_silent();
    }
    h.say("ann", "hint").gives_hint(1);
    assert!(h.say("ann", "Skip").deals().deletes_a_message().retired.is_empty());
    h.wait(2);
    h.say("ann", "stop").deletes_a_message();
    assert_eq!(h.engine.games_running(), 0);
    h.wait(10);
    h.say("ann", "!24");
    h.say("ann", "skip").is_silent();
}
