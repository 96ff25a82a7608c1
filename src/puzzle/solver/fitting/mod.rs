//! Finds the hands of a deck that fit a game's options, in the order that a shuffle would deal
//! them.
//!
//! An example is "five cards, the target 100, solvable without fractions". Most options are met by
//! most hands, so at first hands are simply drawn (`shuffle`) and solved one by one (`trial`). If
//! that takes too long, one pass over the whole deck (`census`) finds which hands can make the
//! target at all, and only those are tried any further.

mod census;
mod numbers;
mod pile;
mod shuffle;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::Rng;

use self::census::Census;
use self::pile::CardPile;
use self::shuffle::Shuffle;
use crate::{Hand, Target};

/// Work is counted in the solver's steps. The census is taken once trials have cost this much, which
/// is less than it costs itself, but more than ordinary options need for 50 hands.
const WORK_BEFORE_CENSUS: usize = 400_000;
/// The most work for the trials of six cards. Smaller hands need no limit.
const BUDGET: usize = 10_000_000;

/// One hand by the deck's odds, sorted. The deck has four of each value from 1 to `highest`, which
/// is at most 13, and must be able to deal a hand of so many cards.
pub fn random_hand(cards: u32, highest: u32, rng: &mut impl Rng) -> Hand {
    CardPile::draw(cards as usize, highest, rng).hand()
}

/// Every hand of such a deck, once.
pub fn deck_hands(cards: u32, highest: u32) -> impl Iterator<Item = Hand> {
    CardPile::all(cards as usize, highest).into_iter().map(CardPile::hand)
}

/// What a hand must be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandsWanted {
    /// From 3 to 6. No hand fits any other number.
    pub cards: u32,
    /// The deck has four of each value from 1 to this, which counts as 13 if it is more.
    pub highest: u32,
    /// The number to make.
    pub target: Target,
    /// A hand that has solutions must have one without fractions.
    pub whole: bool,
    /// How many distinct solutions it has, such as [`Self::SOLVABLE`] or `3..=30`.
    pub solutions: RangeInclusive<usize>,
}

impl HandsWanted {
    /// At least one solution.
    pub const SOLVABLE: RangeInclusive<usize> = 1..=usize::MAX;
    /// No solution.
    pub const UNSOLVABLE: RangeInclusive<usize> = 0..=0;

    /// Whether the search may give up, which it does only for the largest hands.
    fn has_budget(&self) -> bool {
        self.cards == 6
    }

    /// Whether it matters how many solutions a solvable hand has.
    fn needs_count(&self) -> bool {
        let (&fewest, &most) = (self.solutions.start(), self.solutions.end());
        fewest > 1 || !matches!(most, 0 | usize::MAX)
    }
}

/// Why [`FittingHands`] has no more to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEnd {
    /// Every hand that fits was given.
    NoMoreExist,
    /// There may be others. This never happens with fewer than six cards, or to a search for
    /// [`HandsWanted::SOLVABLE`] or [`HandsWanted::UNSOLVABLE`].
    BudgetSpent,
}

/// Each hand that fits, sorted, and once only. The chance that one comes next is in proportion to
/// the ways that the deck can deal it.
///
/// There is one exception, for six cards with a limit on their solutions. If few fit, hands that
/// seem to be far over the limit are tried last, and the second half of the budget goes to the hands
/// that seem to have the fewest solutions.
pub struct FittingHands<R> {
    wanted: HandsWanted,
    shuffle: Shuffle<R>,
    /// Once it is taken, with all the hands that the shuffle had left.
    census: Option<(Census, VecDeque<CardPile>)>,
    work: usize,
    end: Option<SearchEnd>,
}

impl<R: Rng> FittingHands<R> {
    /// Does no work until a hand is taken. `rng` may be a `&mut` to a generator.
    pub fn new(mut wanted: HandsWanted, rng: R) -> Self {
        wanted.highest = wanted.highest.min(pile::HIGHEST);
        let can_deal = (3..=6).contains(&wanted.cards) && wanted.cards <= 4 * wanted.highest;
        let end = (!can_deal).then_some(SearchEnd::NoMoreExist);
        let shuffle = Shuffle::new(wanted.cards as usize, wanted.highest, rng);
        Self { wanted, shuffle, census: None, work: 0, end }
    }

    /// `None` until [`Iterator::next`] has returned `None`.
    pub fn end(&self) -> Option<SearchEnd> {
        self.end
    }

    fn next_fitting(&mut self) -> Result<Hand, SearchEnd> {
        while self.work < WORK_BEFORE_CENSUS {
            let hand = self.shuffle.next().ok_or(SearchEnd::NoMoreExist)?.hand();
            if trial::fits(&hand, &self.wanted, &mut self.work) {
                return Ok(hand);
            }
        }

        let (census, piles) = self.census.get_or_insert_with(|| {
            let census = Census::take(&self.wanted);
            let mut piles: Vec<CardPile> = self.shuffle.by_ref().collect();
            if self.wanted.has_budget() {
                // Hands that seem to have over twice the most solutions allowed are tried last.
                let far_over = self.wanted.solutions.end().saturating_mul(2).max(1);
                piles.sort_by_cached_key(|&pile| census.estimated_solutions(pile) / far_over);
            }
            (census, piles.into())
        });
        while let Some(pile) = piles.pop_front() {
            let work_before = self.work;
            let fits = match census.knows_fit(pile) {
                Some(fits) => fits,
                None if self.wanted.has_budget() && self.work >= BUDGET => {
                    return Err(SearchEnd::BudgetSpent);
                }
                None => trial::fits(&pile.hand(), &self.wanted, &mut self.work),
            };
            if self.wanted.has_budget() && (work_before..self.work).contains(&(BUDGET / 2)) {
                // Time is running out, so the likeliest hands of all come next.
                piles
                    .make_contiguous()
                    .sort_by_cached_key(|&pile| census.estimated_solutions(pile));
            }
            if fits {
                return Ok(pile.hand());
            }
        }
        Err(SearchEnd::NoMoreExist)
    }
}

impl<R: Rng> Iterator for FittingHands<R> {
    type Item = Hand;

    fn next(&mut self) -> Option<Hand> {
        if self.end.is_some() {
            return None;
        }
        self.next_fitting().inspect_err(|&end| self.end = Some(end)).ok()
    }
}
