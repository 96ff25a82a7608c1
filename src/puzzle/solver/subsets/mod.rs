//! The fast method: tables for small subsets of the hand, and a search down from the target.
//!
//! Every expression joins two parts of the hand. The smaller part has at most half of the cards,
//! so all its values fit in a table. For each of them and each operation there is one value that
//! the larger part must have. That is the same problem with fewer cards. The search deals in bare
//! values, and builds expressions only on its way back from a success.

mod anything;
mod filter;
mod splits;
mod values;

use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashMap;

use self::anything::Anything;
use self::filter::Filter;
use self::splits::{Set, Split, Splits};
use self::values::SubsetValues;
use super::form::{Form, Joint};
use super::fraction::{FloatKey, Fraction, Pairing};
use crate::{Op, Target};

/// Calls `found` as [`Search::run`] does, to the end.
pub(super) fn search(cards: &[u32], target: Target, mut found: impl FnMut(&Form)) {
    let ControlFlow::Continue(()) = Search::new(cards).run::<Infallible>(target, |form| {
        found(form);
        ControlFlow::Continue(())
    });
}

pub(super) struct Search<'a> {
    cards: &'a [u32],
    splits: &'static Splits,
    values: SubsetValues<'a>,
    anything: Anything,
    /// The forms of all [`Ways`], one after the other.
    forms: Vec<Form>,
    /// The forms for each entry of the tables. Empty until they are worked out.
    forms_of_entry: Vec<Range<usize>>,
    /// The forms for each goal that was tried on a set without a table.
    forms_of_goal: FxHashMap<(Set, Fraction), Range<usize>>,
    /// A stack of the forms found so far for each goal that is being worked on.
    pending: Vec<Form>,
    tries: usize,
    joins: usize,
}

/// A value, and the ways that some set of cards makes it.
struct Ways {
    value: Fraction,
    forms: Range<usize>,
}

impl<'a> Search<'a> {
    /// `cards` must be sorted, and within the limits of a [`LargeHand`](crate::LargeHand).
    pub fn new(cards: &'a [u32]) -> Self {
        let splits = Splits::of_hand(cards);
        Self {
            cards,
            splits,
            values: SubsetValues::new(cards, splits),
            anything: Anything::default(),
            forms: Vec::with_capacity(32),
            forms_of_entry: Vec::new(),
            forms_of_goal: FxHashMap::default(),
            pending: Vec::with_capacity(16),
            tries: 0,
            joins: 0,
        }
    }

    /// Calls `found` with solutions in normal form, until it breaks. They include the most natural
    /// one of every [role](Form::role).
    pub fn run<B>(
        &mut self,
        target: Target,
        mut found: impl FnMut(&Form) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for &split in self.splits.of(self.splits.whole_hand()) {
            let filter = self.values.filter(split.large);
            for known in self.values.table(split.small) {
                self.try_known(split, filter, known, Fraction::whole(target.get()));
                self.pending.iter().try_for_each(&mut found)?;
                self.pending.clear();
            }
        }
        ControlFlow::Continue(())
    }

    /// The work done so far, in steps that each take about as long.
    pub fn work(&self) -> usize {
        self.values.pairs + self.tries + 4 * (self.joins + self.anything.joins)
    }

    /// The ways that a set makes `goal`, whose key is `key`.
    fn ways(&mut self, set: Set, key: FloatKey, goal: Fraction) -> Option<Ways> {
        if self.values.has_table(set) {
            let entry = self.values.find(set, key, goal)?;
            return Some(self.tabled_ways(set, entry));
        }
        let forms = if set.count_ones() as usize + 1 == self.cards.len() {
            self.work_out(set, goal)
        } else if let Some(forms) = self.forms_of_goal.get(&(set, goal)) {
            forms.clone()
        } else {
            let forms = self.work_out(set, goal);
            self.forms_of_goal.insert((set, goal), forms.clone());
            forms
        };
        (!forms.is_empty()).then_some(Ways { value: goal, forms })
    }

    /// The search goes on from the table's own fraction, whose terms owe nothing to the target.
    /// That is what keeps a [`Fraction`] from overflowing.
    fn tabled_ways(&mut self, set: Set, entry: usize) -> Ways {
        let value = self.values.get(entry);
        if self.forms_of_entry.len() <= entry {
            self.forms_of_entry.resize(self.values.len(), 0..0);
        }
        if self.forms_of_entry[entry].is_empty() {
            self.forms_of_entry[entry] = self.work_out(set, value);
        }
        Ways { value, forms: self.forms_of_entry[entry].clone() }
    }

    /// Adds to `forms` the most natural form of each role in which a set makes `goal`.
    fn work_out(&mut self, set: Set, goal: Fraction) -> Range<usize> {
        let first_pending = self.pending.len();
        if set.is_power_of_two() {
            // A lone card has a table, so it is asked only for its own value.
            self.pending.push(Form::card(self.cards, set.ilog2() as usize));
        }
        for &split in self.splits.of(set) {
            let filter = self.values.filter(split.large);
            for known in self.values.table(split.small) {
                self.try_known(split, filter, known, goal);
            }
        }

        let (found, first) = (&mut self.pending[first_pending..], self.forms.len());
        found.sort_unstable_by_key(Form::role);
        for same_role in found.chunk_by(|a, b| a.role() == b.role()) {
            self.forms.extend(same_role.iter().min_by_key(|form| form.rank()));
        }
        self.pending.truncate(first_pending);
        first..self.forms.len()
    }

    /// Adds to `pending` the ways to make `goal` in which the small side of the split has the value
    /// of the entry `known`. `filter` is that of the large side.
    #[inline(always)]
    fn try_known(&mut self, split: Split, filter: Option<Filter>, known: usize, goal: Fraction) {
        self.tries += 1;
        let value = self.values.get(known);
        for (pairing, key) in Pairing::ALL.into_iter().zip(goal.pairing_keys(value)) {
            if filter.is_none_or(|filter| self.values.may_hold(filter, key)) {
                self.try_pairing(split, known, goal, pairing, key);
            }
        }
        if value.is_zero() && goal.is_zero() {
            self.zero_with_anything(split, known);
        }
    }

    /// The same, where the large side is worth this pairing of the goal and the known value.
    #[inline(never)] // Few tries get this far, and the loops are faster without it.
    fn try_pairing(
        &mut self,
        split: Split,
        known: usize,
        goal: Fraction,
        pairing: Pairing,
        key: FloatKey,
    ) {
        let value = self.values.get(known);
        if value.is_zero() && !matches!(pairing, Pairing::Sum | Pairing::Difference) {
            return;
        }
        let Some(needed) = goal.pair(pairing, value) else { return };
        let Some(rest) = &self.ways(split.large, key, needed) else { return };
        let known = &self.tabled_ways(split.small, known);
        match pairing {
            Pairing::Sum => self.join(rest, Op::Sub, known, goal),
            Pairing::Product => self.join(rest, Op::Div, known, goal),
            Pairing::InverseQuotient => self.join(known, Op::Div, rest, goal),
            Pairing::Quotient => {
                self.join(rest, Op::Mul, known, goal);
                self.join(known, Op::Mul, rest, goal);
            }
            Pairing::Difference => {
                if value <= goal {
                    self.join(rest, Op::Add, known, goal);
                    self.join(known, Op::Add, rest, goal);
                }
                if value >= goal {
                    self.join(known, Op::Sub, rest, goal);
                }
            }
        }
    }

    /// Adds to `pending` each `left op right`, if the sides are in the order of the normal form.
    #[inline(always)]
    fn join(&mut self, left: &Ways, op: Op, right: &Ways, result: Fraction) {
        let Some(joint) = Joint::new(left.value, op, right.value, result) else { return };
        self.joins += left.forms.len() * right.forms.len();
        for left in &self.forms[left.forms.clone()] {
            for right in &self.forms[right.forms.clone()] {
                self.pending.push(joint.join(left, right));
            }
        }
    }

    /// Zero times anything, or divided by anything else, is zero.
    #[cold]
    fn zero_with_anything(&mut self, split: Split, zero: usize) {
        let Ways { value, forms } = self.tabled_ways(split.small, zero);
        let others = self.anything.over(split.large, self.cards, self.splits);
        self.joins += 2 * forms.len() * others.len();
        for &form in &self.forms[forms] {
            let zero = &(value, form);
            for other in others {
                let ways = [(other, Op::Mul, zero), (zero, Op::Mul, other), (zero, Op::Div, other)];
                let joined = ways.into_iter().filter_map(|(a, op, b)| anything::join(a, op, b));
                self.pending.extend(joined.map(|(_, form)| form));
            }
        }
    }
}
