//! The two lists of numbers that the census needs for each small pile of cards.
//!
//! Its *values* are what it can make: for `3 8` they are 11, 5, 24, 8/3 and 3/8. Its *goals* are
//! what the other cards of a hand could make for the whole to reach the target: for the card `8`
//! and the target 24 they are 32, 16, 192, 3 and 1/3.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pile::CardPile;
use crate::Target;
use crate::solver::fraction::{Fraction, Pairing};

/// The values and the goals of small piles, from which those of larger ones follow.
pub(super) struct PileNumbers {
    /// Whether to leave out every number that is not whole.
    whole: bool,
    pub values: FxHashMap<CardPile, Vec<Fraction>>,
    pub goals: FxHashMap<CardPile, Vec<Fraction>>,
}

impl PileNumbers {
    pub fn new(target: Target, whole: bool) -> Self {
        let with_no_cards = (CardPile::default(), vec![Fraction::whole(target.get())]);
        Self { whole, values: FxHashMap::default(), goals: FxHashMap::from_iter([with_no_cards]) }
    }

    /// Works out and stores a pile's values, and its goals if asked to. Those of all smaller piles
    /// must be stored already.
    pub fn learn(&mut self, pile: CardPile, with_goals: bool) {
        let mut values = FxHashSet::default();
        self.for_each_value(pile, |value| _ = values.insert(value));
        self.values.insert(pile, values.into_iter().collect());
        if with_goals {
            let mut goals = FxHashSet::default();
            self.for_each_goal(pile, |goal| _ = goals.insert(goal));
            self.goals.insert(pile, goals.into_iter().collect());
        }
    }

    /// Visits what the pile can make, some values more than once.
    pub fn for_each_value(&self, pile: CardPile, mut visit: impl FnMut(Fraction)) {
        let cuts = pile.cuts();
        if cuts.len() == 1 {
            pile.values().for_each(|card| visit(Fraction::whole(card)));
        }
        for (part, rest) in cuts.into_iter().filter(|&(part, rest)| part <= rest) {
            let others = &self.values[&rest];
            for &one in &self.values[&part] {
                for &other in others {
                    self.visit_pairings(one, other, &Pairing::ALL, &mut visit);
                }
            }
        }
    }

    /// Visits the pile's goals, some more than once.
    pub fn for_each_goal(&self, pile: CardPile, mut visit: impl FnMut(Fraction)) {
        const SUMS: [Pairing; 2] = [Pairing::Sum, Pairing::Difference];
        for (last, earlier) in pile.cuts() {
            let values = &self.values[&last];
            for &goal in &self.goals[&earlier] {
                for &value in values {
                    // Zero times anything is zero, but that needs no goal: the same cards also make
                    // zero when it is multiplied by one of them at a time, and the walk finds that.
                    let pairings = if value.is_zero() { &SUMS[..] } else { &Pairing::ALL };
                    self.visit_pairings(goal, value, pairings, &mut visit);
                }
            }
        }
    }

    #[inline]
    fn visit_pairings(
        &self,
        one: Fraction,
        other: Fraction,
        pairings: &[Pairing],
        visit: impl FnMut(Fraction),
    ) {
        let numbers = pairings.iter().filter_map(|&pairing| one.pair(pairing, other));
        numbers.filter(|number| !self.whole || number.is_whole()).for_each(visit);
    }
}
