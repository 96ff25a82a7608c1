//! Tables of the values that small subsets of a hand can make, built up from the single cards.
//!
//! The table of `3 8` holds 11, 5, 24, 8/3 and 3/8. The search looks its goals up in them.

use std::ops::Range;

use super::filter::{Filter, Marks};
use super::splits::{Set, Split, Splits, size};
use crate::solver::fraction::{FloatKey, Fraction, Pairing};

/// A value in a table.
pub(super) struct TableEntry {
    /// Quicker to compare than the value.
    key: FloatKey,
    pub value: Fraction,
    /// Where the search keeps the forms that make it. Empty until they are worked out.
    pub forms: Range<usize>,
}

/// A table of values for each set of up to half the cards, and a filter over those and some larger
/// ones. A set is worked out when it is first needed.
pub(super) struct SubsetValues<'a> {
    cards: &'a [u32],
    splits: &'static Splits,
    /// For each set.
    subsets: Vec<Option<Subset>>,
    /// All the tables, one after the other.
    entries: Vec<TableEntry>,
    filter: Filter,
    /// How many pairs of values were combined.
    pub pairs: usize,
}

#[derive(Clone)]
pub(super) struct Subset {
    /// The entries that hold each of its values once. Empty if the set is too large for that.
    pub table: Range<usize>,
    /// Its mark in the filter, if its values are there.
    pub mark: Option<Marks>,
}

impl<'a> SubsetValues<'a> {
    pub fn new(cards: &'a [u32], splits: &'static Splits) -> Self {
        let filter = Filter::new(cards.len());
        let subsets = vec![None; splits.whole_hand()];
        Self { cards, splits, subsets, entries: Vec::with_capacity(64), filter, pairs: 0 }
    }

    /// The table and mark of any set but the whole hand.
    #[inline]
    pub fn of(&mut self, set: Set) -> Subset {
        self.subsets[set].clone().unwrap_or_else(|| self.prepare(set))
    }

    pub fn get(&self, entry: usize) -> &TableEntry {
        &self.entries[entry]
    }

    pub fn set_forms(&mut self, entry: usize, forms: Range<usize>) {
        self.entries[entry].forms = forms;
    }

    /// The entry of a table that holds a value.
    #[inline]
    pub fn find(&self, table: Range<usize>, value: Fraction) -> Option<usize> {
        let (key, mut entries) = (value.key(), self.entries[table.clone()].iter());
        Some(table.start + entries.position(|entry| entry.key == key && entry.value == value)?)
    }

    /// Advances `table` to the next entry that may help to make `goal`.
    ///
    /// An entry and the goal have five [`Pairing`]s, one of which the other cards must make. The
    /// filter tells, by their `mark`, which they may. Returns the entry, and a bit for each pairing
    /// that passes. The search spends most of its time here.
    #[inline(always)]
    pub fn next_candidate(
        &self,
        table: &mut Range<usize>,
        goal: Fraction,
        mark: Option<Marks>,
    ) -> Option<(usize, u32)> {
        let Some(mark) = mark else { return table.next().map(|entry| (entry, 0b11111)) };
        for entry in table {
            let marks = goal.pairing_keys(self.get(entry).value).map(|key| self.filter.marks(key));
            if marks.iter().fold(0, |all, marks| all | marks) & mark != 0 {
                let passes = marks.map(|marks| u32::from(marks & mark != 0));
                return Some((entry, passes.iter().rev().fold(0, |bits, bit| 2 * bits + bit)));
            }
        }
        None
    }

    #[inline(never)]
    fn prepare(&mut self, set: Set) -> Subset {
        let (size, hand) = (size(set), self.cards.len());
        let subset = if size <= hand / 2 {
            self.make_table(set, size)
        } else if size <= 3 || size == 4 && hand >= 6 {
            // These are asked about so often that a filter costs less than a search each time.
            Subset { table: 0..0, mark: Some(self.add_to_filter(set)) }
        } else {
            Subset { table: 0..0, mark: None }
        };
        self.subsets[set].insert(subset).clone()
    }

    fn make_table(&mut self, set: Set, size: usize) -> Subset {
        let splits = self.splits.of(set);
        // The parts come first, so that this set's entries are side by side.
        for &Split { small, large } in splits {
            self.pairs += 4 * self.of(small).table.len() * self.of(large).table.len();
        }
        let (mark, start) = (self.filter.new_mark(), self.entries.len());
        if size == 1 {
            let card = Fraction::whole(self.cards[set.ilog2() as usize]);
            self.add_if_new(card.key(), card, mark, start);
        }
        for &Split { small, large } in splits {
            let others = self.of(large).table;
            for one in self.of(small).table {
                for other in others.clone() {
                    let (one, other) = (self.get(one).value, self.get(other).value);
                    for (pairing, key) in Pairing::ALL.into_iter().zip(one.pairing_keys(other)) {
                        if let Some(value) = one.pair(pairing, other) {
                            self.add_if_new(key, value, mark, start);
                        }
                    }
                }
            }
        }
        Subset { table: start..self.entries.len(), mark: Some(mark) }
    }

    /// Adds to the table that begins at `start`. The filter spares most new values a look through it.
    #[inline(always)]
    fn add_if_new(&mut self, key: FloatKey, value: Fraction, mark: Marks, start: usize) {
        let is_new = self.filter.marks(key) & mark == 0;
        if is_new || self.find(start..self.entries.len(), value).is_none() {
            self.filter.insert(key, mark);
            self.entries.push(TableEntry { key, value, forms: 0..0 });
        }
    }

    fn add_to_filter(&mut self, set: Set) -> Marks {
        let mark = self.filter.new_mark();
        for &Split { small, large } in self.splits.of(set) {
            let (ones, others) = (self.of(small).table, self.of(large).table);
            self.pairs += ones.len() * others.len();
            self.filter.insert_pairings(&self.entries[ones], &self.entries[others], mark);
        }
        mark
    }
}
