//! Which hands are dealt.

use std::collections::HashSet;
use std::sync::Arc;

use super::Harness;
use super::facts::hand;
use super::pattern::event;
use crate::game::Notice;
use crate::game::basics::Puzzle;
use crate::game::contests::AnyContest;
use crate::game::settings::SettingChange;
use crate::solver::{Level, Solutions};

pub fn deal_many(words: &str, count: usize) -> Vec<Arc<Puzzle>> {
    let mut h = Harness::new();
    let deal = |_| {
        h.say("ann", &format!("!24 {words}")).deals();
        h.wait(60);
        h.deal().puzzle
    };
    (0..count).map(deal).collect()
}

#[test]
fn options_are_met() {
    for level in Level::ALL {
        assert!(deal_many(&level.to_string(), 5).iter().all(|p| p.level() == Some(level)));
    }
    let has_whole = |puzzle: &Arc<Puzzle>| Solutions::find(&puzzle.hand, puzzle.target).has_whole();
    assert!(deal_many("expert whole", 20).iter().all(has_whole));
    for puzzle in deal_many("cards 5 max 6 target 36 hard", 3) {
        assert!(puzzle.is_solvable() && puzzle.hand.values().iter().all(|&value| value <= 6));
        assert_eq!((puzzle.cards.len(), puzzle.target.get(), puzzle.level()), (5, 36, None));
    }
}

#[test]
fn impossible_options_are_called_so_and_leave_the_channel_free() {
    for words in ["cards 3 target 99999", "max 1", "max 1 cards 5", "max 2 expert", "max 2 hunt"] {
        let mut h = Harness::new();
        h.say("ann", &format!("!24 {words}")).says(event!(Notice::NoSuchHand(_)));
        assert_eq!(h.engine.games_running(), 0);
    }
}

#[test]
fn an_own_hand_without_a_solution_is_called_so_at_once() {
    let mut h = Harness::new();
    h.say("ann", "!24 1 1 1 1")
        .says(event!(Notice::Unsolvable(puzzle) if puzzle.hand == hand("1 1 1 1")));
    assert_eq!(h.engine.games_running(), 0);
}

#[test]
fn a_bare_deal_is_solvable_fresh_and_leans_to_easy() {
    let puzzles = deal_many("", 300);
    for window in puzzles.windows(101) {
        assert_eq!(window.iter().map(|puzzle| puzzle.hand).collect::<HashSet<_>>().len(), 101);
    }
    let counts =
        Level::ALL.map(|level| puzzles.iter().filter(|p| p.level() == Some(level)).count());
    let [easy, medium, hard, expert] = counts;
    assert_eq!(counts.iter().sum::<usize>(), 300);
    assert!(easy + medium > 210 && hard > expert && expert > 5, "{counts:?}");
}

#[test]
fn where_hands_are_few_the_oldest_comes_back() {
    let hands: Vec<_> = deal_many("cards 3 max 2 target 4", 6).iter().map(|p| p.hand).collect();
    let kinds = hands.iter().collect::<HashSet<_>>().len();
    assert!((2..6).contains(&kinds), "{hands:?}");
    assert_eq!(hands[kinds..], hands[..6 - kinds]);
}

#[test]
fn the_servers_level_gives_way_to_what_a_player_asks_for() {
    let mut h = Harness::new();
    h.set(SettingChange::Level(Some(Level::Expert)));
    let mut deal = |words| {
        h.wait(60);
        h.say("ann", words).deal().clone()
    };
    assert_eq!(deal("!24").level, Some(Level::Expert));
    assert_eq!(deal("!24 easy").level, Some(Level::Easy));
    assert!(deal("!24 max 3").puzzle.hand.values().iter().all(|&value| value <= 3));
    assert!(matches!(deal("!24 hunt").contest, AnyContest::Hunt(_)));
}
