//! A few cards of the deck, without order or suits, packed into one integer.
//!
//! The census joins, splits and hashes a great many of these, which is much cheaper than for a
//! [`Hand`].

use rand::{Rng, RngExt};

use crate::Hand;

/// The highest value in a deck.
pub(super) const HIGHEST: u32 = 13;
/// How many cards of each value a deck has.
const SUITS: u32 = 4;

/// How many cards there are of each value, in four bits a value. So piles add as numbers do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct CardPile(u64);

impl CardPile {
    /// One card, from 1 to [`HIGHEST`].
    pub fn card(value: u32) -> Self {
        Self(1 << (4 * (value - 1)))
    }

    /// Every pile of so many cards that a deck of the values 1 to `highest` can deal.
    pub fn all(cards: usize, highest: u32) -> Vec<Self> {
        let mut piles = vec![Self::default()];
        for _ in 0..cards {
            // Cards are added from low to high, so no pile is made twice.
            let grow = |pile: Self| {
                let values = pile.highest().max(1)..=highest;
                let left = values.filter(move |&value| pile.count(value) < SUITS);
                left.map(move |value| pile.with(Self::card(value)))
            };
            piles = piles.into_iter().flat_map(grow).collect();
        }
        piles
    }

    /// The top cards of a shuffled deck of the values 1 to `highest`, which must have so many.
    pub fn draw(cards: usize, highest: u32, rng: &mut impl Rng) -> Self {
        // A bit for each card of the deck that is taken.
        let (mut pile, mut taken) = (Self::default(), 0_u64);
        while (taken.count_ones() as usize) < cards {
            let place = rng.random_range(..highest * SUITS);
            if taken & 1 << place == 0 {
                taken |= 1 << place;
                pile = pile.with(Self::card(place / SUITS + 1));
            }
        }
        pile
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// In how many ways the deck can deal it, by choice of suits. Its chance of being dealt is in
    /// proportion.
    pub fn deals(self) -> u32 {
        (1..=self.highest()).map(|value| [1, 4, 6, 4, 1][self.count(value) as usize]).product()
    }

    /// The pile must have as many cards as a hand may.
    pub fn hand(self) -> Hand {
        Hand::new(&self.values().collect::<Vec<_>>()).expect("a deal is a hand")
    }

    /// From low to high.
    pub fn values(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() / 4 + 1)?;
            self.0 -= Self::card(lowest).0;
            Some(lowest)
        })
    }

    /// Each way to cut the pile into a first part, which is not empty, and the rest, which may be.
    pub fn cuts(self) -> Vec<(Self, Self)> {
        let mut parts = vec![0];
        for value in self.values() {
            parts.extend(parts.clone().into_iter().map(|part| part + Self::card(value).0));
        }
        parts.sort_unstable();
        parts.dedup();
        parts[1..].iter().map(|&part| (Self(part), Self(self.0 - part))).collect()
    }

    fn count(self, value: u32) -> u32 {
        (self.0 / Self::card(value).0 % 16) as u32
    }

    /// 0 for no cards.
    fn highest(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(4)
    }
}
