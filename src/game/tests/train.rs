//! `train`.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::heard::Heard;
use super::{Harness, Thumb};
use crate::game::formats::train::STRETCH_SECONDS;

/// A simulated player gives up after so long.
const PATIENCE_SECONDS: f64 = 90.0;

fn par(dealt: &Heard) -> f64 {
    dealt.deal().puzzle.difficulty.unwrap().expected_seconds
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
    h.slash(name, "stop").says("Training over");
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
    h.slash("ann", "stop").says("will come back: 1");
    h.restart_after(86_400);

    let mut dealt = h.slash("ann", "train");
    let mut returns = Vec::new();
    for number in 1..=12 {
        let is_back = dealt.deal().puzzle.hand == missed;
        assert_eq!(dealt.text.contains("you missed it before"), is_back);
        returns.extend(is_back.then_some(number));
        dealt = if number == 4 { h.slash("ann", "skip") } else { answer(&dealt, &mut h) };
    }
    assert_eq!(returns, [4, 8]);
}

#[test]
fn each_hand_is_followed_by_its_time_against_par_and_its_idea() {
    let mut h = Harness::new();
    let dealt = h.slash("ann", "train");
    answer(&dealt, &mut h).whispers("✅ 12.0 s · Par").says("💡").says("hand 2");
    h.slash("ann", "stop").says("solved 1 of 1");
    assert_eq!(h.points("ann"), 0);
    h.slash("ann", "stats").says("1 of 1,362").says("12.0 s · par");
}

#[test]
fn it_ends_ten_minutes_after_the_last_move() {
    let mut h = Harness::new();
    let dealt = h.slash("ann", "train");
    h.wait(590).is_silent();
    h.slash("ann", "hint").whispers("Hint 1");
    h.wait(590).is_silent();
    Thumb::on("ann", &dealt, &h).press("+", &mut h);
    h.wait(599).is_silent();
    h.wait(1).says("Training over");
}

#[test]
fn options_that_have_no_par_are_refused() {
    for words in ["hard", "cards 5", "target 36", "time 30", "bluff", "3 3 8 8"] {
        Harness::new().say("ann", &format!("!24 train {words}")).says("can't combine");
    }
}

#[test]
fn it_does_not_start_afresh_while_the_scores_are_away() {
    let mut h = Harness::new();
    h.database.is_down = true;
    h.slash("ann", "train").says("can't reach the scores");
    assert_eq!(h.game.games_running(), 0);
}
