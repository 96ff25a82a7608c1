//! Draws hands until one meets the options, within a fixed budget.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::game::basics::{HandKey, Options, Puzzle, hand_of};
use crate::puzzle::cards::Card;
use crate::solver::{Level, difficulty};

/// How often a bare deal is of each level.
const MIX: [(Level, u32); 4] =
    [(Level::Easy, 40), (Level::Medium, 38), (Level::Hard, 16), (Level::Expert, 6)];
/// Where no level was measured, a level word picks among this many hands.
const SAMPLE: usize = 7;

/// What the dealer is sent for.
#[derive(Clone, Debug, Default)]
pub struct Order {
    pub options: Options,
    pub demands: Demands,
    /// Hands to avoid if the options leave any other, the latest last.
    pub recent: Vec<HandKey>,
}

/// What a way of playing needs of its hands, whatever the options are.
#[derive(Clone, Debug, PartialEq)]
pub struct Demands {
    /// How many distinct solutions a solvable hand may have.
    pub solutions: RangeInclusive<usize>,
    /// How often a hand has no solution at all.
    pub unsolvable_share: f64,
}

impl Default for Demands {
    fn default() -> Self {
        Self { solutions: 1..=usize::MAX, unsolvable_share: 0.0 }
    }
}

impl Demands {
    pub fn may_be_unsolvable(&self) -> bool {
        self.unsolvable_share > 0.0
    }

    /// Only solvable hands have a level, so where some are not, none is shown.
    pub fn shown_level(&self, puzzle: &Puzzle) -> Option<Level> {
        puzzle.level.filter(|_| !self.may_be_unsolvable())
    }
}

/// How many hands may be drawn. One more card costs the solver about thirty times the work.
fn budget(cards: u32) -> usize {
    match cards {
        ..=4 => 3000,
        5 => 300,
        _ => 24,
    }
}

pub fn deal(order: &Order, rng: &mut impl Rng) -> Option<Puzzle> {
    let Order { options, demands, .. } = order;
    if let Some(hand) = options.hand {
        return Some(Puzzle::chosen(hand, options.target));
    }
    if options.level.is_some() && !options.is_classic() {
        return by_solution_count(order, rng);
    }
    // A solvable hand must exist in any case, or "no solution" would always win.
    let solvable = freshest(order, true, rng)?;
    if demands.may_be_unsolvable() && rng.random_bool(demands.unsolvable_share) {
        return freshest(order, false, rng).or(Some(solvable));
    }
    Some(solvable)
}

/// A new hand of the level that the mix calls for or, failing that, the nearest thing to one.
fn freshest(order: &Order, solvable: bool, rng: &mut impl Rng) -> Option<Puzzle> {
    let Order { options, demands, recent } = order;
    // Among hands that may be unsolvable, leaning to easy ones would mark those that are not.
    let leaning = (options.level.is_none() && options.is_classic() && !demands.may_be_unsolvable())
        .then(|| MIX.choose_weighted(rng, |&(_, weight)| weight).ok().map(|&(level, _)| level))
        .flatten();

    let mut best: Option<(usize, Puzzle)> = None;
    let mut left = budget(options.cards);
    while let Some(puzzle) = draw(order, solvable, &mut left, rng) {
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

fn by_solution_count(order: &Order, rng: &mut impl Rng) -> Option<Puzzle> {
    let Order { options, recent, .. } = order;
    let mut left = budget(options.cards);
    let (mut fresh, mut repeat) = (Vec::new(), None);
    while fresh.len() < SAMPLE
        && let Some(puzzle) = draw(order, true, &mut left, rng)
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
fn draw(order: &Order, solvable: bool, left: &mut usize, rng: &mut impl Rng) -> Option<Puzzle> {
    let Order { options, demands, .. } = order;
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
            && (demands.solutions.contains(&puzzle.count) || !solvable);
        if fits {
            return Some(puzzle);
        }
    }
}
