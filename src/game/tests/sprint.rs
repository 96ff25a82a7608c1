//! `sprint`, in the channel and in private.

use super::heard::{Heard, is_private};
use super::pattern::{event, find};
use super::press::Press;
use super::{Harness, Thumb, channel};
use crate::game::Notice;
use crate::game::formats::AnyFormat;
use crate::game::formats::sprint::{Sprint, SprintEvent, SprintResult};
use crate::game::play::pad::PadKey;
use crate::solver::Level;

fn answer(dealt: &Heard, seconds: i64, h: &mut Harness) -> Heard {
    h.wait(seconds);
    h.slash("ann", &dealt.solution().to_ascii())
}

/// The run as the last deal shows it.
#[track_caller]
fn run(dealt: &Heard) -> &Sprint {
    let AnyFormat::Sprint(run) = &dealt.deal().format else { panic!("no sprint in:\n{dealt:?}") };
    run
}

#[track_caller]
fn outcome(heard: &Heard) -> &SprintResult {
    find!(heard, SprintEvent::Over(result) => result)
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
        let run = run(dealt.in_private());
        assert_eq!((run.last.as_ref().unwrap().millis, run.solved), (Some(8000), solved));
    }
    assert!(levels.is_sorted() && levels[0] == Level::Easy && levels[12] >= Level::Hard);
    h.wait(7).is_silent();
    let end = h.wait(1);
    let SprintResult { sprint, is_ranked, earlier_best, .. } = outcome(&end);
    assert_eq!((&*sprint.player.name, sprint.solved), ("ann", 14));
    assert_eq!((*is_ranked, *earlier_best), (true, Some(0)));
    let [left] = &sprint.missed[..] else { panic!("{end:?}") };
    assert_eq!(
        (left.hand, &left.solution),
        (dealt.deal().puzzle.hand, &dealt.solution().to_string())
    );
    assert_eq!((best(&h), h.points("ann")), (14, 0));
    h.say("bob", "!24 top sprint").ranks(&[(1, "ann", 14)]);
}

#[test]
fn a_skip_costs_ten_seconds_and_a_wrong_answer_nothing() {
    let mut h = Harness::new();
    h.say("ann", "!24 sprint");
    h.wait(4);
    h.say("ann", &h.wrong_answer()).misses_the_target();
    let skipped = h.deal().puzzle.hand;
    let next = h.say("ann", "!24 skip");
    assert_eq!((run(&next).last.as_ref().unwrap().millis, next.deal().seconds_left), (None, 106));
    let sprint = outcome(&h.wait(106)).sprint.clone();
    assert_eq!((sprint.solved, sprint.missed[0].hand), (0, skipped));
}

#[test]
fn a_program_gains_nothing_by_answering_at_once() {
    let mut h = Harness::new();
    let mut dealt = h.slash("ann", "sprint");
    for _ in 0..80 {
        dealt = answer(&dealt, 0, &mut h);
    }
    assert_eq!(outcome(&dealt).sprint.solved, 80);
}

#[test]
fn a_run_with_options_is_not_ranked_and_a_worse_one_keeps_the_best() {
    let mut h = Harness::new();
    for (words, solved, best_to_beat) in
        [("sprint", 2, Some(0)), ("sprint time 300", 3, None), ("sprint", 1, Some(2))]
    {
        let first = h.slash("ann", words);
        (0..solved).fold(first, |dealt, _| answer(&dealt, 5, &mut h));
        let end = h.wait(300);
        let SprintResult { sprint, is_ranked, earlier_best, .. } = outcome(&end);
        assert_eq!((sprint.solved, *is_ranked), (solved, best_to_beat.is_some()));
        assert_eq!(earlier_best.filter(|_| *is_ranked), best_to_beat);
    }
    assert_eq!(best(&h), 2);
}

#[test]
fn by_prefix_it_takes_the_channel_and_only_its_starter_plays() {
    let mut h = Harness::new();
    h.say("ann", "!24 sprint");
    h.say("bob", &h.solution()).is_silent();
    h.slash("bob", "skip").whispers(event!(Notice::PlayedAlone(who) if who.name == "ann"));
    assert_eq!(run(&h.say("cat", "!24")).solved, 0);
    h.wait(3);
    let next = h.say("ann", &h.solution());
    assert_eq!(run(&next).last.as_ref().unwrap().millis, Some(3000));
    assert_eq!((run(&next).solved, next.posts.len()), (1, 1));
}

#[test]
fn by_slash_it_is_tapped_in_private_beside_the_channels_round() {
    let mut h = Harness::new();
    let dealt = h.slash("ann", "sprint");
    assert!(matches!(h.say("bob", "!24").deal().format, AnyFormat::Single(_)));
    let mut thumb = Thumb::on("ann", dealt.in_private(), &h);
    assert_eq!(thumb.rows()[2], [PadKey::Undo, PadKey::Fresh].map(Press::Pad));
    assert_eq!(thumb.rows()[3], [Press::Form, Press::Skip, Press::Stop]);
    let next = thumb.enter(&dealt.solution(), &mut h);
    assert_eq!(run(next.in_private()).solved, 1);
    assert!(thumb.screen.in_place);
    h.solve("ann").won_by("ann");
    let third = thumb.enter(&next.solution(), &mut h);
    assert_eq!(run(third.in_private()).solved, 2);
    let end = thumb.press(Press::Stop, &mut h);
    assert_eq!(outcome(&end).sprint.solved, 2);
    assert!(end.posts.iter().all(is_private));
    assert_eq!(run(thumb.press(Press::NewGame, &mut h).in_private()).solved, 0);
}

#[test]
fn a_private_run_goes_on_after_a_restart_however_long() {
    let mut h = Harness::new();
    let dealt = answer(&h.slash("ann", "sprint"), 5, &mut h);
    h.restart_after(10).is_silent();
    let third = Thumb::on("ann", &dealt, &h).enter(&dealt.solution(), &mut h);
    assert_eq!(run(third.in_private()).solved, 2);
    h.restart_after(3600);
    h.wait(60);
    assert_eq!(h.engine.games_running(), 1);
    h.wait(120);
    assert_eq!((best(&h), h.engine.games_running()), (2, 0));
}

#[test]
fn a_player_has_at_most_three_private_games() {
    let mut h = Harness::new();
    for number in 1..=3 {
        h.place = channel(1, number);
        assert_eq!(run(h.slash("ann", "sprint").in_private()).solved, 0);
    }
    h.place = channel(1, 4);
    h.slash("ann", "sprint").whispers(event!(Notice::TooManyPrivateGames));
    h.wait(120);
    assert_eq!(run(h.slash("ann", "sprint").in_private()).solved, 0);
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
        assert_eq!(run(&answer(&dealt, 5, &mut h)).solved, 1);
        assert_eq!(h.player("ann").map_or(0, |player| player.solved), solved, "{options}");
    }
}
