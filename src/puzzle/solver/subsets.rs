//! The fast method: tables for small subsets of the hand, and a search down from the target.
//!
//! Every expression joins two parts of the hand. The smaller part has at most half of the cards,
//! so all its expressions fit in a table. For each of them and each operation there is one value
//! that the larger part must have. That is the same problem with fewer cards, and it ends in a
//! table look-up.

use std::cell::OnceCell;

use super::filter::Filter;
use super::form::Form;
use super::fraction::Fraction;
use super::splits::{SETS, Set, Splits};
use crate::{Op, Target};

/// Calls `found` with every solution in normal form, some more than once. `cards` must be sorted.
pub(super) fn search(cards: &[u32], target: Target, mut found: impl FnMut(&Form)) {
    // A table holds about 5 values for two cards, and about 75 for three.
    if cards.len() <= 4 {
        Search::<256>::run(cards, target, &mut found);
    } else {
        Search::<4096>::run(cards, target, &mut found);
    }
}

struct Search<'a, const FILTER_SLOTS: usize> {
    cards: &'a [u32],
    splits: &'a Splits,
    /// Every expression over each set, worked out when first needed.
    tables: &'a [OnceCell<Vec<Form>>; SETS],
    filter: Filter<FILTER_SLOTS>,
}

/// The last step of an expression, with one side known and the other still to be found.
#[derive(Clone, Copy)]
enum Gap {
    /// `known + □` or `known × □`, with the sides in the order that the normal form asks for.
    EitherSide(Op),
    /// `□ − known` or `□ ÷ known`.
    Left(Op),
    /// `known − □` or `known ÷ □`.
    Right(Op),
}

impl<'a, const FILTER_SLOTS: usize> Search<'a, FILTER_SLOTS> {
    fn run(cards: &[u32], target: Target, found: &mut impl FnMut(&Form)) {
        let (splits, tables) = (&Splits::new(cards), &[const { OnceCell::new() }; SETS]);
        let mut search = Search::<FILTER_SLOTS> { cards, splits, tables, filter: Filter::EMPTY };
        // With tables up to this size, no goal is worked out from more than four cards. That is
        // what keeps a `Fraction` from overflowing.
        let half = cards.len().div_ceil(2);
        for set in splits.sets().filter(|set| set.count_ones() as usize <= half) {
            for form in search.table(set) {
                search.filter.insert(set, form.value);
            }
        }

        let mut forms = Vec::with_capacity(16);
        // One split at a time, since a hand with a 0 has a great many ways to make 0.
        for split in splits.of(splits.whole_hand()) {
            search.find([split].into_iter(), Fraction::whole(target.get()), &mut forms);
            forms.iter().for_each(&mut *found);
            forms.clear();
        }
    }

    fn table(&self, set: Set) -> &'a [Form] {
        self.tables[set].get_or_init(|| self.build_table(set))
    }

    fn build_table(&self, set: Set) -> Vec<Form> {
        if set.is_power_of_two() {
            return vec![Form::card(self.cards, set.ilog2() as usize)];
        }
        let mut forms = Vec::with_capacity(if set.count_ones() == 2 { 8 } else { 128 });
        for (small, large) in self.splits.of(set) {
            for a in self.table(small) {
                for b in self.table(large) {
                    let (high, low) = if a.value < b.value { (b, a) } else { (a, b) };
                    forms.extend(high.join(Op::Add, low));
                    forms.extend(high.join(Op::Sub, low));
                    forms.extend(high.join(Op::Mul, low));
                    forms.extend(high.join(Op::Div, low));
                    if low.value < high.value {
                        forms.extend(low.join(Op::Div, high));
                    } else if low.tree != high.tree {
                        forms.extend(Op::ALL.into_iter().filter_map(|op| low.join(op, high)));
                    }
                }
            }
        }
        forms
    }

    /// Adds to `out` every expression that is worth `goal` and joins the parts of one of `splits`.
    fn find(&self, splits: impl Iterator<Item = (Set, Set)>, goal: Fraction, out: &mut Vec<Form>) {
        for (small, large) in splits {
            for known in self.table(small) {
                let mut try_gap = |gap, needed: Option<Fraction>| {
                    if let Some(needed) = needed
                        && self.filter.may_make(large, needed)
                    {
                        self.fill(gap, known, large, needed, out);
                    }
                };
                let value = known.value;
                try_gap(Gap::EitherSide(Op::Add), goal.apply(Op::Sub, value));
                try_gap(Gap::Right(Op::Sub), value.apply(Op::Sub, goal));
                try_gap(Gap::Left(Op::Sub), goal.apply(Op::Add, value));
                if !value.is_zero() {
                    try_gap(Gap::EitherSide(Op::Mul), goal.apply(Op::Div, value));
                    try_gap(Gap::Right(Op::Div), value.apply(Op::Div, goal));
                    try_gap(Gap::Left(Op::Div), goal.apply(Op::Mul, value));
                } else if goal.is_zero() {
                    // Zero times anything, or divided by anything else, is zero.
                    for anything in self.table(large) {
                        Gap::EitherSide(Op::Mul).join(known, anything, out);
                        Gap::Right(Op::Div).join(known, anything, out);
                    }
                }
            }
        }
    }

    /// Fills the gap with each expression over `set` that has the `needed` value.
    #[inline(never)] // Few tries get this far, and the loop in `find` is faster without it.
    fn fill(&self, gap: Gap, known: &Form, set: Set, needed: Fraction, out: &mut Vec<Form>) {
        if self.filter.covers(set) {
            for form in self.table(set).iter().filter(|form| form.value == needed) {
                gap.join(known, form, out);
            }
            return;
        }
        // The end of `out` serves as scratch space, which saves allocating a list.
        let start = out.len();
        self.find(self.splits.of(set), needed, out);
        let scratch = start..out.len();
        for index in scratch.clone() {
            let form = out[index];
            gap.join(known, &form, out);
        }
        out.drain(scratch);
    }
}

impl Gap {
    fn join(self, known: &Form, filling: &Form, out: &mut Vec<Form>) {
        if let Self::EitherSide(op) | Self::Left(op) = self {
            out.extend(filling.join(op, known));
        }
        if let Self::EitherSide(op) | Self::Right(op) = self {
            out.extend(known.join(op, filling));
        }
    }
}
