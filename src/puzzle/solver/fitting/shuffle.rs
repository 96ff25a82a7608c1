//! Yields every hand of a deck once, in random order.
//!
//! A hand tends to come early if a real deck deals it often: `1 2 3 4` is 256 times as likely as
//! `6 6 6 6`.

use rand::{Rng, RngExt};
use rustc_hash::FxHashSet;

use super::pile::CardPile;

/// Dealing again and again is quick to start, but ever slower to find a hand that is new. After so
/// many deals, the hands that are left are put in order all at once.
const DEALS_BEFORE_SORTING: usize = 400;

pub(super) struct Shuffle<R> {
    cards: usize,
    highest: u32,
    rng: R,
    deals: usize,
    dealt: FxHashSet<CardPile>,
    /// The other hands, from last to next.
    sorted: Option<Vec<CardPile>>,
}

impl<R: Rng> Shuffle<R> {
    pub fn new(cards: usize, highest: u32, rng: R) -> Self {
        Self { cards, highest, rng, deals: 0, dealt: FxHashSet::default(), sorted: None }
    }

    /// Gives each hand the time that it would wait to be dealt, if dealing went on. Such waits are
    /// exponential, and shorter in proportion for a hand that has more ways to be dealt.
    pub fn sort_the_rest(&mut self) -> Vec<CardPile> {
        let mut waits: Vec<(f64, CardPile)> = CardPile::all(self.cards, self.highest)
            .into_iter()
            .filter(|pile| !self.dealt.contains(pile))
            .map(|pile| (-self.rng.random::<f64>().ln() / f64::from(pile.deals()), pile))
            .collect();
        waits.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        waits.into_iter().map(|(_, pile)| pile).collect()
    }
}

impl<R: Rng> Iterator for Shuffle<R> {
    type Item = CardPile;

    fn next(&mut self) -> Option<CardPile> {
        while self.deals < DEALS_BEFORE_SORTING {
            self.deals += 1;
            let pile = CardPile::draw(self.cards, self.highest, &mut self.rng);
            if self.dealt.insert(pile) {
                return Some(pile);
            }
        }
        if self.sorted.is_none() {
            self.sorted = Some(self.sort_the_rest());
        }
        self.sorted.as_mut()?.pop()
    }
}
