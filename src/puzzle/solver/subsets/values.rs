//! What the small subsets of a hand can be worth, worked out upwards from the cards.

use std::ops::Range;

use super::filter::{Filter, Marks};
use super::splits::{Set, Split, Splits, size};
use crate::solver::fraction::{FloatKey, Fraction, Pairing};

/// A value in a table. The key comes first, since it is quicker to compare.
pub(super) type Entry = (FloatKey, Fraction);

/// A table of values for each set of up to half the cards, and a filter over those and some larger
/// ones. A set is worked out when it is first needed.
pub(super) struct SubsetValues<'a> {
    cards: &'a [u32],
    splits: &'static Splits,
    /// For each set.
    subsets: Vec<Option<Subset>>,
    /// All the tables, one after the other.
    entries: Vec<Entry>,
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
        Self { cards, splits, subsets, entries: Vec::with_capacity(40), filter, pairs: 0 }
    }

    /// Any set but the whole hand.
    #[inline]
    pub fn of(&mut self, set: Set) -> Subset {
        self.subsets[set].clone().unwrap_or_else(|| self.prepare(set))
    }

    /// How many entries there are so far.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, entry: usize) -> Fraction {
        self.entries[entry].1
    }

    /// The entry of a table that holds a value.
    pub fn find(&self, mut table: Range<usize>, value: Fraction) -> Option<usize> {
        let wanted = (value.key(), value);
        table.find(|&entry| self.entries[entry] == wanted)
    }

    /// Takes entries off `table` up to one that has pairings with `goal` that the set with this mark
    /// may make. Returns that entry, and a bit for each such pairing.
    ///
    /// The search spends most of its time here.
    #[inline]
    pub fn next_lead(
        &self,
        table: &mut Range<usize>,
        goal: Fraction,
        mark: Option<Marks>,
    ) -> Option<(usize, u32)> {
        let Some(mark) = mark else { return table.next().map(|entry| (entry, 0b11111)) };
        for entry in table {
            let marks = goal.pairing_keys(self.get(entry)).map(|key| self.filter.marks(key));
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
            self.add_if_new((card.key(), card), mark, start);
        }
        for &Split { small, large } in splits {
            let others = self.of(large).table;
            for one in self.of(small).table {
                for other in others.clone() {
                    let (one, other) = (self.get(one), self.get(other));
                    for (pairing, key) in Pairing::ALL.into_iter().zip(one.pairing_keys(other)) {
                        if let Some(value) = one.pair(pairing, other) {
                            self.add_if_new((key, value), mark, start);
                        }
                    }
                }
            }
        }
        Subset { table: start..self.entries.len(), mark: Some(mark) }
    }

    /// Adds to the table that begins at `start`. The filter spares most new values a look through it.
    #[inline]
    fn add_if_new(&mut self, entry: Entry, mark: Marks, start: usize) {
        if self.filter.marks(entry.0) & mark == 0 || !self.entries[start..].contains(&entry) {
            self.filter.insert(entry.0, mark);
            self.entries.push(entry);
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
