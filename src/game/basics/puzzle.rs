//! A hand on the table, with what the solver knows about it.

use crate::puzzle::cards::{Card, Suit};
use crate::solver::{Level, Solutions, difficulty};
use crate::{Expr, Hand, HandError, Target};

/// A puzzle keeps no more solutions than this, so a hunt has no more.
pub const MOST_SOLUTIONS: usize = 30;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub cards: Vec<Card>,
    pub hand: Hand,
    pub target: Target,
    pub level: Option<Level>,
    /// How many distinct solutions there are.
    pub count: usize,
    /// The first of them, easiest first.
    pub easiest: Vec<Expr>,
    pub has_whole: bool,
    classes: Option<Solutions>,
}

impl Puzzle {
    pub fn solve(cards: Vec<Card>, target: Target) -> Result<Self, HandError> {
        let hand = hand_of(&cards)?;
        Ok(Self::with_cards(cards, hand, target))
    }

    /// A hand that a player typed, which has no suits of its own.
    pub fn chosen(hand: Hand, target: Target) -> Self {
        let suits = Suit::ALL.into_iter().cycle();
        let hand = hand.sorted();
        let cards = hand.values().iter().zip(suits).map(|(&value, suit)| Card { value, suit });
        Self::with_cards(cards.collect(), hand, target)
    }

    pub fn with_cards(cards: Vec<Card>, hand: Hand, target: Target) -> Self {
        let solutions = Solutions::find(&hand, target);
        let count = solutions.list().len();
        let rated = (target == Target::default()).then(|| difficulty(&hand)).flatten();
        Self {
            cards,
            hand,
            target,
            level: rated.map(|difficulty| difficulty.level),
            count,
            easiest: solutions.list().iter().take(MOST_SOLUTIONS).cloned().collect(),
            has_whole: solutions.has_whole(),
            classes: (count <= MOST_SOLUTIONS).then_some(solutions),
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.count > 0
    }

    /// Which of `easiest` a right answer is an arrangement of.
    pub fn class_of(&self, answer: &Expr) -> Option<usize> {
        self.classes.as_ref()?.class_of(answer)
    }
}

pub fn hand_of(cards: &[Card]) -> Result<Hand, HandError> {
    Hand::new(&cards.iter().map(|card| card.value).collect::<Vec<_>>()).map(Hand::sorted)
}

/// A dealt hand in four bytes: one hexadecimal digit for each card, from low to high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandKey(pub u32);

impl HandKey {
    pub fn of(hand: Hand) -> Self {
        Self(hand.sorted().values().iter().fold(0, |key, value| key << 4 | value.min(&15)))
    }
}
