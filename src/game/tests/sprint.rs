//! `sprint`, in the channel and in private.

use super::heard::{Heard, is_private};
use super::{Harness, Thumb, channel};
use crate::solver::Level;

fn answer(dealt: &Heard, seconds: i64, h: &mut Harness) -> Heard {
    h.wait(seconds);
    h.slash("ann", &dealt.solution().to_ascii())
}

fn best(h: &Harness) -> u32 {
    h.player("ann").map_or(0, |player| player.best_sprint)
}

#[test]
fn each_verdict_brings_the_next_hand_and_the_hands_get_harder() {
    let mut h = Harness::new();
    let mut dealt = h.slash("ann", "sprint");
    let mut levels = Vec::new();
    for solved in 1..=14 {
        levels.extend(dealt.deal().level);
        dealt = answer(&dealt, 8, &mut h);
        dealt.whispers("Right, in 8.0 s").says(&format!("{solved} solved"));
    }
    assert!(levels.is_sorted() && levels[0] == Level::Easy && levels[12] >= Level::Hard);
    h.wait(7).is_silent();
    let left = format!("`{}` → `{}`", dealt.deal().puzzle.hand, dealt.solution());
    h.wait(1).says("**ann** solved **14** hands").says("Personal best").says(&left);
    assert_eq!((best(&h), h.points("ann")), (14, 0));
    h.say("bob", "!24 top sprint").says("🥇 ann");
}

#[test]
fn a_skip_costs_ten_seconds_and_a_wrong_answer_nothing() {
    let mut h = Harness::new();
    h.say("ann", "!24 sprint");
    h.wait(4);
    h.say("ann", &h.wrong_answer()).says("makes");
    let skipped = h.deal().puzzle.hand.to_string();
    assert_eq!(h.say("ann", "!24 skip").says("−10 s").deal().seconds_left, 106);
    h.wait(106).says("solved **0** hands").says(&skipped);
}

#[test]
fn a_program_gains_nothing_by_answering_at_once() {
    let mut h = Harness::new();
    let mut dealt = h.slash("ann", "sprint");
    for _ in 0..80 {
        dealt = answer(&dealt, 0, &mut h);
    }
    dealt.says("solved **80** hands");
}

#[test]
fn a_run_with_options_is_not_ranked_and_a_worse_one_keeps_the_best() {
    let mut h = Harness::new();
    for (words, solved, last_word) in [
        ("sprint", 2, "Personal best"),
        ("sprint time 300", 3, "not ranked"),
        ("sprint", 1, "Best so far: 2"),
    ] {
        let first = h.slash("ann", words);
        (0..solved).fold(first, |dealt, _| answer(&dealt, 5, &mut h));
        h.wait(300).says(last_word);
    }
    assert_eq!(best(&h), 2);
}

#[test]
fn by_prefix_it_takes_the_channel_and_only_its_starter_plays() {
    let mut h = Harness::new();
    h.say("ann", "!24 sprint");
    h.say("bob", &h.solution()).is_silent();
    h.slash("bob", "skip").whispers("plays this one alone");
    h.say("cat", "!24").says("sprint, 0 solved");
    h.wait(3);
    assert_eq!(h.say("ann", &h.solution()).says("Right").says("1 solved").posts.len(), 1);
}

#[test]
fn by_slash_it_is_tapped_in_private_beside_the_channels_round() {
    let mut h = Harness::new();
    let dealt = h.slash("ann", "sprint");
    h.say("bob", "!24").says("Make 24").omits("sprint");
    let mut thumb = Thumb::on("ann", dealt.says("Tap a number"), &h);
    assert_eq!(thumb.labels()[2], ["Undo", "Answer", "Skip", "Stop"]);
    let next = thumb.enter(&dealt.solution(), &mut h);
    next.whispers("1 solved").omits("Tap a number");
    assert!(thumb.screen.in_place);
    h.solve("ann").says("**ann** made 24");
    thumb.enter(&next.solution(), &mut h).whispers("2 solved");
    let end = thumb.press("Stop", &mut h);
    assert!(end.says("solved **2** hands").posts.iter().all(is_private));
    thumb.press("Play again", &mut h).whispers("0 solved");
}

#[test]
fn a_private_run_goes_on_after_a_restart_and_keeps_its_result_after_a_long_one() {
    let mut h = Harness::new();
    let dealt = answer(&h.slash("ann", "sprint"), 5, &mut h);
    h.restart_after(10).is_silent();
    Thumb::on("ann", &dealt, &h).enter(&dealt.solution(), &mut h).whispers("2 solved");
    h.restart_after(3600);
    h.wait(1);
    assert_eq!((best(&h), h.game.games_running()), (2, 0));
}

#[test]
fn a_player_has_at_most_three_private_games() {
    let mut h = Harness::new();
    for (number, words) in [(1, "0 solved"), (2, "0 solved"), (3, "0 solved"), (4, "Stop one")] {
        h.place = channel(1, number);
        h.slash("ann", "sprint").whispers(words);
    }
    h.wait(120);
    h.slash("ann", "sprint").whispers("0 solved");
}

#[test]
fn forget_ends_a_private_run_and_leaves_no_record() {
    let mut h = Harness::new();
    answer(&h.slash("ann", "sprint"), 5, &mut h);
    h.say("ann", "!24 forget confirm");
    assert!(h.player("ann").is_none() && h.database.sessions.is_empty());
}

#[test]
fn hands_that_can_be_learnt_by_heart_are_not_recorded() {
    for (options, solved) in [("max 1 cards 3 target 3", 0), ("max 4", 0), ("max 9", 1)] {
        let mut h = Harness::new();
        let dealt = h.slash("ann", &format!("sprint {options}"));
        answer(&dealt, 5, &mut h).says("1 solved");
        assert_eq!(h.player("ann").map_or(0, |player| player.solved), solved, "{options}");
    }
}
