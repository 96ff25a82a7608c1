//! Works out which hands of a deck can make the target, for all of them at once.
//!
//! Walk down a solution from its last step, always into the side with more cards. The cards that
//! are passed on the way are the *outer* ones, and the rest are *inner*. With up to six cards, the
//! walk always comes to a point with two or three outer cards. There the outer cards have turned
//! the target into a *goal*, and the inner cards make it. In `(5 × 2 − 3) × 3 + 3`, the outer cards
//! `3 3` turn 24 into the goal 7, and the inner cards `2 3 5` make 7.
//!
//! A pile's goals and values are the same in every hand that holds it. So they are worked out once,
//! and any outer pile and inner pile that share a number form a solvable hand.

use std::mem;

use rustc_hash::FxHashMap;

use super::HandsWanted;
use super::numbers::PileNumbers;
use super::pile::CardPile;
use crate::solver::fraction::Fraction;

/// The solvable hands of a deck, and what that says about which hands are wanted.
pub(super) struct Census {
    /// The hands that are solvable, and without fractions if that is wanted, with their estimated
    /// numbers of solutions. Some have five or six equal cards, which no deck deals.
    solvable: FxHashMap<CardPile, usize>,
    /// Whether a hand that is among them fits, if that is the same for all.
    solvable_fits: Option<bool>,
    /// Whether any other hand fits.
    unsolvable_fits: bool,
}

impl Census {
    pub fn take(wanted: &HandsWanted) -> Self {
        let unsolvable_fits = wanted.solutions.contains(&0);
        // A hand that needs a fraction must not pass for one that has no solution.
        let whole = wanted.whole && !unsolvable_fits;
        let solvable_fits = match wanted.solutions.end() {
            0 => Some(false),
            _ => (whole == wanted.whole && !wanted.needs_count()).then_some(true),
        };
        Self { solvable: solvable_hands(wanted, whole), solvable_fits, unsolvable_fits }
    }

    /// Whether a hand fits, if that is known without a trial.
    pub fn knows_fit(&self, hand: CardPile) -> Option<bool> {
        if self.solvable.contains_key(&hand) {
            self.solvable_fits
        } else {
            Some(self.unsolvable_fits)
        }
    }

    /// How many values match between any three cards and the rest. For six cards it is a rough
    /// estimate of the number of distinct solutions, and seldom more than twice as high.
    pub fn estimated_solutions(&self, hand: CardPile) -> usize {
        self.solvable.get(&hand).copied().unwrap_or(0)
    }
}

fn solvable_hands(wanted: &HandsWanted, whole: bool) -> FxHashMap<CardPile, usize> {
    let (cards, piles) = (wanted.cards as usize, |cards| CardPile::all(cards, wanted.highest));
    let mut numbers = PileNumbers::new(wanted.target, whole);
    for size in 1..=3.min(cards - 1) {
        for pile in piles(size) {
            numbers.learn(pile, size < 3);
        }
    }

    // Each time, the side with fewer numbers is the one to keep in memory.
    let mut solvable = FxHashMap::default();
    let mut outer = PileIndex::new(piles(2), |pile| &numbers.goals[&pile]);
    for inner in piles(cards - 2) {
        numbers.for_each_value(inner, |value| outer.count_match(value, inner));
        for (outer, _) in outer.take_matches() {
            solvable.insert(inner.with(outer), 0);
        }
    }
    if cards > 3 {
        let mut inner = PileIndex::new(piles(cards - 3), |pile| &numbers.values[&pile]);
        for outer in piles(3) {
            numbers.for_each_goal(outer, |goal| inner.count_match(goal, outer));
            for (inner, shared) in inner.take_matches() {
                *solvable.entry(inner.with(outer)).or_default() += shared;
            }
        }
    }
    solvable
}

/// Finds piles by their numbers. Another pile, the *visitor*, brings its numbers one by one, and
/// the index counts how many of them each pile shares.
struct PileIndex {
    piles: Vec<CardPile>,
    /// For each pile, the count so far.
    shared: Vec<usize>,
    holders: FxHashMap<Fraction, Holders>,
}

#[derive(Default)]
struct Holders {
    /// The places in the index of the piles that have some number.
    places: Vec<usize>,
    /// So that a visitor who brings the number twice is counted once.
    last_visitor: CardPile,
}

impl PileIndex {
    fn new<'a>(piles: Vec<CardPile>, numbers_of: impl Fn(CardPile) -> &'a [Fraction]) -> Self {
        let mut holders: FxHashMap<Fraction, Holders> = FxHashMap::default();
        for (place, &pile) in piles.iter().enumerate() {
            for &number in numbers_of(pile) {
                holders.entry(number).or_default().places.push(place);
            }
        }
        Self { shared: vec![0; piles.len()], piles, holders }
    }

    /// Counts one of the visitor's numbers for each pile that has it too.
    fn count_match(&mut self, number: Fraction, visitor: CardPile) {
        if let Some(holders) = self.holders.get_mut(&number)
            && mem::replace(&mut holders.last_visitor, visitor) != visitor
        {
            for &place in &holders.places {
                self.shared[place] += 1;
            }
        }
    }

    /// The piles that share numbers with the visitor, and how many. The counts start again.
    fn take_matches(&mut self) -> impl Iterator<Item = (CardPile, usize)> {
        let counts = self.shared.iter_mut().map(mem::take);
        self.piles.iter().copied().zip(counts).filter(|&(_, shared)| shared > 0)
    }
}
