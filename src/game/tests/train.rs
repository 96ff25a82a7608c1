//! `train`.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::heard::Heard;
use super::pattern::event;
use super::{Harness, Thumb};
use crate::game::formats::AnyFormat;
use crate::game::formats::train::{STRETCH_SECONDS, Train, TrainEvent};
use crate::game::{CommandError, Notice};

/// A simulated player gives up after so long.
const PATIENCE_SECONDS: f64 = 90.0;

fn par(dealt: &Heard) -> f64 {
    dealt.deal().puzzle.difficulty.unwrap().expected_seconds
}

/// The training as the last deal shows it.
#[track_caller]
fn train(dealt: &Heard) -> &Train {
    let AnyFormat::Train(train) = &dealt.deal().format else {
        panic!("no training in:\n{dealt:?}")
    };
    train
}

fn answer(dealt: &Heard, h: &mut Harness) -> Heard {
    h.wait(12);
    h.slash("ann", &dealt.solution().to_ascii())
}

/// The median par of hands 16 to 20, for someone who takes about `slowness` times par.
fn par_reached(name: &str, slowness: f64, h: &mut Harness, rng: &mut StdRng) -> f64 {
    let mut dealt = h.slash(name, "train");
    let mut pars = Vec::new();
    for _ in 0..20 {
        pars.push(par(&dealt));
        let seconds = par(&dealt) * slowness * rng.random_range(-0.7..0.7_f64).exp();
        let thought = jiff::SignedDuration::from_secs_f64(seconds.min(PATIENCE_SECONDS));
        h.wait_millis(thought.as_millis().try_into().unwrap());
        let words =
            if seconds > PATIENCE_SECONDS { "skip".into() } else { dealt.solution().to_ascii() };
        dealt = h.slash(name, &words);
    }
    h.wait(10);
    h.slash(name, "stop").says(event!(TrainEvent::Over(..)));
    pars[15..].sort_by(f64::total_cmp);
    pars[17]
}

#[test]
fn players_of_three_skills_get_hands_near_their_own_level_within_twenty() {
    let (mut h, mut rng) = (Harness::new(), StdRng::seed_from_u64(24));
    for (skill, slowness) in [("beginner", 3.5), ("average", 1.3), ("expert", 0.5)] {
        for player in 0..4 {
            let reached = par_reached(&format!("{skill}{player}"), slowness, &mut h, &mut rng);
            let ratio = reached / (STRETCH_SECONDS / slowness);
            assert!((0.625..1.6).contains(&ratio), "{skill} got hands of par {reached}");
        }
    }
}

#[test]
fn a_missed_hand_comes_back_until_it_is_solved_even_in_a_later_session() {
    let mut h = Harness::new();
    let missed = h.slash("ann", "train").deal().puzzle.hand;
    h.slash("ann", "skip");
    h.slash("ann", "stop")
        .says(event!(TrainEvent::Over(train, _) if train.training.missed.len() == 1));
    h.restart_after(86_400);

    let mut dealt = h.slash("ann", "train");
    let mut returns = Vec::new();
    for number in 1..=12 {
        let is_back = dealt.deal().puzzle.hand == missed;
        let key = dealt.deal().puzzle.classic_key().unwrap();
        assert_eq!(train(&dealt).training.missed.contains(&key), is_back);
        returns.extend(is_back.then_some(number));
        dealt = if number == 4 { h.slash("ann", "skip") } else { answer(&dealt, &mut h) };
    }
    assert_eq!(returns, [4, 8]);
}

#[test]
fn each_hand_is_followed_by_its_time_against_par_and_its_idea() {
    let mut h = Harness::new();
    let dealt = h.slash("ann", "train");
    let next = answer(&dealt, &mut h);
    let Train { last: Some((last, puzzle)), played: 1, .. } = train(next.in_private()) else {
        panic!("{next:?}")
    };
    assert_eq!((last.millis, puzzle.hand), (Some(12_000), dealt.deal().puzzle.hand));
    h.slash("ann", "stop")
        .says(event!(TrainEvent::Over(train, _) if (train.solved, train.played) == (1, 1)));
    assert_eq!(h.points("ann"), 0);
    let learning = h.slash("ann", "stats").stats().player.learning.clone();
    assert_eq!((learning.collection.count(), learning.level_times()[0].millis), (1, 12_000));
}

#[test]
fn it_ends_ten_minutes_after_the_last_move() {
    let mut h = Harness::new();
    let dealt = h.slash("ann", "train");
    h.wait(590).is_silent();
    h.slash("ann", "hint").in_private().gives_hint(1);
    h.wait(590).is_silent();
    Thumb::on("ann", &dealt, &h).tap("+", &mut h);
    h.wait(599).is_silent();
    h.wait(1).says(event!(TrainEvent::Over(..)));
}

#[test]
fn options_that_have_no_par_are_refused() {
    for words in ["hard", "cards 5", "target 36", "time 30", "bluff", "3 3 8 8"] {
        Harness::new()
            .say("ann", &format!("!24 train {words}"))
            .says(event!(CommandError::Conflict(_)));
    }
}

#[test]
fn it_does_not_start_afresh_while_the_scores_are_away() {
    let mut h = Harness::new();
    h.database.is_down = true;
    h.slash("ann", "train").says(event!(Notice::ScoresUnavailable));
    assert_eq!(h.engine.games_running(), 0);
}
