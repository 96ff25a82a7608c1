//! Draws hands until one meets the options, within a fixed budget.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::modes::{bluff, hunt};
use super::puzzle::{HandKey, hand_of};
use super::{Options, Puzzle, Style};
use crate::puzzle::cards::Card;
use crate::solver::{Level, difficulty};

/// How often a bare deal is of each level.
const MIX: [(Level, u32); 4] =
    [(Level::Easy, 40), (Level::Medium, 38), (Level::Hard, 16), (Level::Expert, 6)];
/// Where no level was measured, a level word picks among this many hands.
const SAMPLE: usize = 7;

/// How many hands may be drawn. One more card costs the solver about thirty times the work.
fn budget(cards: u32) -> usize {
    match cards {
        ..=4 => 3000,
        5 => 300,
        _ => 24,
    }
}

/// A hand for these options, other than the `recent` ones if the options leave any.
pub(super) fn deal(options: &Options, recent: &[HandKey], rng: &mut impl Rng) -> Option<Puzzle> {
    if let Some(hand) = options.hand {
        return Some(Puzzle::chosen(hand, options.target));
    }
    if options.level.is_some() && !options.is_classic() {
        return by_solution_count(options, recent, rng);
    }
    // Even a bluff needs a solvable hand to exist, or "no solution" would always win.
    let solvable = freshest(options, true, recent, rng)?;
    if options.bluff && rng.random_bool(bluff::UNSOLVABLE_SHARE) {
        return freshest(options, false, recent, rng).or(Some(solvable));
    }
    Some(solvable)
}

/// A new hand of the level that the mix calls for or, failing that, the nearest thing to one.
fn freshest(
    options: &Options,
    solvable: bool,
    recent: &[HandKey],
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    // A bluff keeps to the deck's own odds: leaning to easy hands would mark the solvable ones.
    let leaning = (options.level.is_none() && options.is_classic() && !options.bluff)
        .then(|| MIX.choose_weighted(rng, |&(_, weight)| weight).ok().map(|&(level, _)| level))
        .flatten();

    let mut best: Option<(usize, Puzzle)> = None;
    let mut left = budget(options.cards);
    while let Some(puzzle) = draw(options, solvable, &mut left, rng) {
        let key = HandKey::of(puzzle.hand);
        let flaw = match recent.iter().rposition(|&seen| seen == key) {
            // Any repeat is worse than a hand of another level, and the latest is the worst.
            Some(place) => place + 2,
            None => usize::from(leaning.is_some() && puzzle.level != leaning),
        };
        if flaw == 0 {
            return Some(puzzle);
        }
        if best.as_ref().is_none_or(|(least, _)| flaw < *least) {
            best = Some((flaw, puzzle));
        }
    }
    best.map(|(_, puzzle)| puzzle)
}

fn by_solution_count(options: &Options, recent: &[HandKey], rng: &mut impl Rng) -> Option<Puzzle> {
    let mut left = budget(options.cards);
    let (mut fresh, mut repeat) = (Vec::new(), None);
    while fresh.len() < SAMPLE
        && let Some(puzzle) = draw(options, true, &mut left, rng)
    {
        if recent.contains(&HandKey::of(puzzle.hand)) {
            repeat = Some(puzzle);
        } else {
            fresh.push(puzzle);
        }
    }
    fresh.sort_by_key(|puzzle| std::cmp::Reverse(puzzle.count));
    let step = Level::ALL.iter().position(|&level| Some(level) == options.level)?;
    let place = fresh.len().saturating_sub(1) * step / (Level::ALL.len() - 1);
    fresh.into_iter().nth(place).or(repeat)
}

/// The next hand that meets the options, while draws are `left`.
fn draw(options: &Options, solvable: bool, left: &mut usize, rng: &mut impl Rng) -> Option<Puzzle> {
    let level = options.level.filter(|_| options.is_classic());
    loop {
        *left = left.checked_sub(1)?;
        let cards = Card::draw(options.cards as usize, options.highest, rng);
        let hand = hand_of(&cards).ok().filter(|_| cards.len() == options.cards as usize)?;
        if level.is_some() && difficulty(&hand).map(|rated| rated.level) != level {
            continue;
        }
        let puzzle = Puzzle::solve(cards, options.target).ok()?;
        let fits = puzzle.is_solvable() == solvable
            && (puzzle.has_whole || !options.whole || !solvable)
            && (options.style != Style::Hunt || hunt::SOLUTIONS.contains(&puzzle.count));
        if fits {
            return Some(puzzle);
        }
    }
}
