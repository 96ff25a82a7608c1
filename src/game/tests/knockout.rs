//! `knockout`, and the lobby that it shares with `teams`.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::heard::Heard;
use super::pattern::{event, find};
use super::press::Press;
use super::{Harness, Thumb};
use crate::game::formats::AnyFormat;
use crate::game::formats::knockout::{Knockout, KnockoutEvent};
use crate::game::play::pad::PadKey;
use crate::game::protocol::AfterHand;
use crate::game::{Event, Notice};

fn names(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("p{number}")).collect()
}

fn begin(players: &[impl AsRef<str>]) -> (Harness, Heard) {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout");
    for name in players {
        h.press(name.as_ref(), Press::Join(None)).whispers(event!(Notice::Joined));
    }
    let dealt = h.press("ann", Press::GoOn);
    (h, dealt)
}

#[track_caller]
fn knockout(format: &AnyFormat) -> &Knockout {
    let AnyFormat::Knockout(game) = format else { panic!("{format:?} is no knockout") };
    game
}

#[track_caller]
fn members(format: &AnyFormat) -> Vec<&str> {
    knockout(format).roster.members.iter().map(|(who, _)| &*who.name).collect()
}

/// Each finalist with the hands that they have won.
#[track_caller]
fn final_score(heard: &Heard) -> Vec<(&str, usize)> {
    let game = knockout(heard.standing());
    game.roster.members.iter().map(|(who, _)| (&*who.name, game.final_wins(who.id))).collect()
}

#[track_caller]
fn champion(heard: &Heard) -> Option<&str> {
    find!(heard, KnockoutEvent::Over { winner, .. } => winner.as_ref().map(|who| &*who.name))
}

fn still_in(h: &Harness) -> Vec<String> {
    let Some(AnyFormat::Knockout(game)) = h.engine.session(h.place).map(|game| &game.format) else {
        return Vec::new();
    };
    game.roster.members.iter().map(|(who, _)| who.name.clone()).collect()
}

/// These players are right, in this order. Returns all up to the next deal.
fn play_hand(right: &[impl AsRef<str>], h: &mut Harness) -> Heard {
    h.wait(2);
    let (round, solution) = (h.deal().round, h.solution());
    for name in right {
        h.slash(name.as_ref(), &solution).says(event!(Notice::Right { .. }));
    }
    let mut heard = Heard::default();
    while h.deal().round == round && h.engine.games_running() > 0 {
        heard.add(h.wait(1));
    }
    heard
}

#[test]
fn three_become_two_and_the_final_is_first_to_two() {
    let (mut h, dealt) = begin(&["ann", "bob", "cat"]);
    assert_eq!(members(&dealt.deal().format), ["ann", "bob", "cat"]);
    let first = play_hand(&["cat", "bob", "ann"], &mut h);
    assert_eq!(knockout(first.standing()).just_out, 1);
    assert_eq!(members(&first.deal().format), ["cat", "bob"]);
    h.slash("ann", &h.solution()).whispers(event!(KnockoutEvent::NotIn));
    assert_eq!(final_score(&play_hand(&["bob", "cat"], &mut h)), [("bob", 1), ("cat", 0)]);
    assert_eq!(final_score(&play_hand(&["cat"], &mut h)), [("cat", 1), ("bob", 1)]);
    assert_eq!(
        champion(play_hand(&["bob"], &mut h).says(event!(KnockoutEvent::Over { entered: 3, .. }))),
        Some("bob")
    );
    assert_eq!(h.slash("bob", "stats").stats().player.knockouts_won, 1);
    assert_eq!(h.slash("cat", "stats").stats().player.knockouts_won, 0);
}

#[test]
fn each_hand_puts_out_the_slowest_third_and_the_hands_get_harder() {
    let (mut h, _) = begin(&names(28));
    let (mut sizes, mut levels) = (Vec::new(), Vec::new());
    while h.engine.games_running() > 0 {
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
            while h.engine.games_running() > 0 {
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
            let wins = heard.count(event!(KnockoutEvent::Over { winner: Some(_), .. }));
            assert_eq!(wins, 1, "{heard:?}");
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
    let rest = h.wait(1000);
    assert_eq!(champion(&rest), Some("dan"));
    let keeps_all =
        |after: &_| matches!(after, AfterHand::NextHand(it) if knockout(it).just_out == 0);
    rest.says(event!(Event::Result(over) if keeps_all(&over.after)));
}

#[test]
fn there_is_no_title_if_nobody_ever_solved_a_hand_or_it_is_stopped() {
    let (mut h, _) = begin(&["ann", "bob", "cat"]);
    assert_eq!(champion(&h.wait(1000)), None);

    let (mut h, _) = begin(&["ann", "bob", "cat"]);
    play_hand(&["ann", "bob"], &mut h);
    h.say("bob", "!24 stop").says(event!(Notice::StarterOnly));
    h.say("ann", "!24 skip").says(event!(KnockoutEvent::NoHelp));
    assert_eq!(champion(&h.say("ann", "!24 stop")), None);
}

#[test]
fn it_can_be_tapped() {
    let (mut h, dealt) = begin(&["ann", "bob", "cat"]);
    Thumb::on("dan", &dealt, &h)
        .press(Press::Pad(PadKey::Open), &mut h)
        .whispers(event!(KnockoutEvent::NotIn));
    Thumb::open_pad("cat", &dealt, &mut h)
        .enter(&dealt.solution(), &mut h)
        .whispers(event!(Notice::Right { .. }));
    assert_eq!(champion(&h.wait(60)), Some("cat"));
}

#[test]
fn a_lobby_needs_three_and_begins_by_itself_even_after_a_restart() {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout");
    h.say("ann", "!24 join");
    assert_eq!(members(&h.say("ann", "!24 join").edited().lobby().format), ["ann"]);
    h.wait(2);
    h.press("ann", Press::GoOn).whispers(event!(KnockoutEvent::TooFew));
    h.wait(60).says(event!(KnockoutEvent::CalledOff));

    h.say("ann", "!24 knockout");
    h.press("ann", Press::Join(None));
    h.press("bob", Press::Join(None));
    h.restart_after(20);
    let lobby = h.press("cat", Press::Join(None)).edited();
    assert_eq!(members(&lobby.lobby().format), ["ann", "bob", "cat"]);
    h.press("bob", Press::GoOn).whispers(event!(Notice::StarterOnly));
    // The lobby got back the time for which the bot was away.
    h.wait(59).is_silent();
    assert_eq!(members(&h.wait(1).deal().format), ["ann", "bob", "cat"]);
    h.press("dan", Press::Join(None)).whispers(event!(KnockoutEvent::HasBegun));
}

#[test]
fn a_lobby_takes_two_hundred() {
    let mut h = Harness::new();
    h.say("ann", "!24 knockout");
    for name in names(200) {
        h.slash(&name, "join");
    }
    h.press("late", Press::Join(None)).whispers(event!(Notice::LobbyFull));
    assert_eq!(members(&h.press("p7", Press::Join(None)).edited().lobby().format), names(200));
}

#[test]
fn a_lobby_that_a_restart_kept_from_being_posted_is_posted_then() {
    let mut h = Harness::new();
    h.win("ann", 2);
    h.is_lagging = true;
    h.say("ann", "!24 knockout");
    h.is_lagging = false;
    h.restart_after(1).offers(Press::Join(None));
    h.restart_after(1).is_silent();
}
