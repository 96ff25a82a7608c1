//! Slow players, who mostly tap and seldom finish in time, in games of several hands.
//!
//! Such a game must end as idle only after two hands in which nobody took part, and whoever took
//! part in a hand must be able to finish it.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::game::formats::{AnyFormat, Format};
use crate::game::play::pad::PadKey;
use crate::game::protocol::AfterHand;
use crate::game::tests::heard::Heard;
use crate::game::tests::press::Press;
use crate::game::tests::{Harness, Thumb, event, person};
use crate::game::{Event, Notice};

const SECONDS: i64 = 20;
const HANDS: u32 = 12;
const GAMES: [&str; 5] =
    ["match 12", "match 12 everyone", "match 12 hunt", "match 12 teams", "duel @bob"];
const BUTTONS: [Press; 3] = [Press::Pad(PadKey::Open), Press::Pad(PadKey::Open), Press::Form];

#[test]
fn no_game_ends_as_idle_while_someone_takes_part() {
    let mut rng = StdRng::seed_from_u64(23);
    let (mut ended_as_idle, mut finished_late) = (0, 0);
    for game in GAMES.iter().cycle().take(60) {
        let mut h = if rng.random() { Harness::new() } else { Harness::in_group() };
        let mut shown = begin(game, &mut h);
        let mut idle_hands = 0;
        loop {
            let deal = shown.deal().clone();
            let name = *["ann", "bob"].choose(&mut rng).unwrap();
            let button = BUTTONS.choose(&mut rng).copied().filter(|_| rng.random_bool(0.7));
            let mut thumb = Thumb::on(name, &Heard::of(shown.posts.clone()), &h);
            let before = rng.random_range(0..SECONDS);
            h.wait(before);
            if let Some(button) = button {
                thumb.press(button, &mut h);
            }
            idle_hands = if button.is_some() { 0 } else { idle_hands + 1 };
            let ended = h.wait(SECONDS - before);
            if button.is_some() && rng.random() {
                let answer = &deal.puzzle.easiest()[0];
                let late = match button {
                    Some(Press::Form) => thumb.submit(&answer.to_ascii(), &mut h),
                    _ => thumb.enter(answer, &mut h),
                };
                assert_eq!(late.whispers(event!(Notice::SolvedLate)).also_solved(), [name]);
                finished_late += 1;
            }
            let most = if matches!(deal.format, AnyFormat::Duel(_)) { 15 } else { HANDS };
            let is_over = matches!(ended.after_hand(), AfterHand::Finale);
            assert_eq!(
                is_over,
                idle_hands == 2 || deal.format.hands_played() + 1 == most,
                "{game}"
            );
            if is_over {
                ended_as_idle += usize::from(idle_hands == 2);
                break;
            }
            shown = until_dealt(&mut h);
        }
        assert!(h.engine.games_of(person("ann").id).is_empty());
    }
    assert!(
        (10..50).contains(&ended_as_idle) && finished_late > 100,
        "{ended_as_idle}, {finished_late}"
    );
}

fn begin(game: &str, h: &mut Harness) -> Heard {
    let mut shown = h.slash("ann", &format!("{game} time {SECONDS}"));
    if shown.has(event!(Event::Lobby(_))) {
        for (name, words) in [("ann", "join"), ("bob", "join"), ("bob", "accept")] {
            shown = h.slash(name, words);
        }
    }
    if shown.has(event!(Event::Deal(_))) { shown } else { until_dealt(h) }
}

fn until_dealt(h: &mut Harness) -> Heard {
    (0..100).map(|_| h.wait(1)).find(|heard| heard.has(event!(Event::Deal(_)))).unwrap()
}
