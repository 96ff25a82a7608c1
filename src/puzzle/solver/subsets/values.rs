//! What the small subsets of a hand can be worth, worked out upwards from the cards.

use std::ops::Range;

use super::filter::Filter;
use super::splits::{Set, Split, Splits, size};
use crate::solver::fraction::{FloatKey, Fraction, Pairing};

/// Each subset's table or filter is made when it is first needed.
pub(super) struct SubsetValues<'a> {
    cards: &'a [u32],
    splits: &'static Splits,
    /// For each set.
    subsets: Vec<Subset>,
    /// All the tables, one after the other.
    entries: Vec<(FloatKey, Fraction)>,
    /// All the filters, likewise.
    words: Vec<u64>,
    /// How many pairs of values were combined.
    pub pairs: usize,
}

#[derive(Clone)]
struct Subset {
    foresight: Foresight,
    /// Its stretch of `entries`, empty until it is made.
    table: Range<usize>,
    filter: Option<Filter>,
}

/// How much is worked out about a set, which depends on its size.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Foresight {
    /// A filter, and a list of its values. The smaller side of every split has these.
    Table,
    /// For a set that is asked about so often that a filter costs less than searching it each time.
    Filter,
    Nothing,
}

impl<'a> SubsetValues<'a> {
    pub fn new(cards: &'a [u32], splits: &'static Splits) -> Self {
        let subset = |set| {
            let foresight = match size(set) {
                size if size <= cards.len() / 2 => Foresight::Table,
                size if size <= 4 && size + 2 <= cards.len() => Foresight::Filter,
                _ => Foresight::Nothing,
            };
            Subset { foresight, table: 0..0, filter: None }
        };
        let subsets = (0..=splits.whole_hand()).map(subset).collect();
        let (entries, words) = (Vec::with_capacity(40), Vec::with_capacity(40));
        Self { cards, splits, subsets, entries, words, pairs: 0 }
    }

    pub fn has_table(&self, set: Set) -> bool {
        self.subsets[set].foresight == Foresight::Table
    }

    /// The entries that hold each value of a set once. The set has at most half of the cards.
    #[inline]
    pub fn table(&mut self, set: Set) -> Range<usize> {
        if self.subsets[set].table.is_empty() {
            self.make_table(set);
        }
        self.subsets[set].table.clone()
    }

    /// How many entries there are so far.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, entry: usize) -> Fraction {
        self.entries[entry].1
    }

    /// The entry for a value in the table of a set, if the set can make it.
    pub fn find(&mut self, set: Set, key: FloatKey, value: Fraction) -> Option<usize> {
        let table = self.table(set);
        let place = self.entries[table.clone()].iter().position(|&entry| entry == (key, value))?;
        Some(table.start + place)
    }

    /// `None` if the set is too large to have one.
    #[inline]
    pub fn filter(&mut self, set: Set) -> Option<Filter> {
        match self.subsets[set] {
            Subset { filter: None, foresight: Foresight::Table, .. } => self.make_table(set),
            Subset { filter: None, foresight: Foresight::Filter, .. } => self.make_filter(set),
            _ => {}
        }
        self.subsets[set].filter
    }

    #[inline]
    pub fn may_hold(&self, filter: Filter, key: FloatKey) -> bool {
        filter.may_hold(key, &self.words)
    }

    fn make_table(&mut self, set: Set) {
        self.make_tables_of_parts(set);
        let (filter, start) = (Filter::new(size(set), &mut self.words), self.entries.len());
        if set.is_power_of_two() {
            let card = Fraction::whole(self.cards[set.ilog2() as usize]);
            self.add_if_new((card.key(), card), filter, start);
        }
        for &Split { small, large } in self.splits.of(set) {
            for one in self.table(small) {
                for other in self.table(large) {
                    let (one, other) = (self.get(one), self.get(other));
                    for (pairing, key) in Pairing::ALL.into_iter().zip(one.pairing_keys(other)) {
                        if let Some(value) = one.pair(pairing, other) {
                            self.add_if_new((key, value), filter, start);
                        }
                    }
                }
            }
        }
        self.subsets[set].table = start..self.entries.len();
        self.subsets[set].filter = Some(filter);
    }

    /// Adds to the table that begins at `start`. The filter spares most new values the look through it.
    #[inline]
    fn add_if_new(&mut self, entry: (FloatKey, Fraction), filter: Filter, start: usize) {
        if !self.may_hold(filter, entry.0) || !self.entries[start..].contains(&entry) {
            filter.insert(entry.0, &mut self.words);
            self.entries.push(entry);
        }
    }

    fn make_filter(&mut self, set: Set) {
        self.make_tables_of_parts(set);
        let filter = Filter::new(size(set), &mut self.words);
        for &Split { small, large } in self.splits.of(set) {
            let (small, large) = (self.table(small), self.table(large));
            let words = &mut self.words[..];
            for &(_, one) in &self.entries[small] {
                for &(_, other) in &self.entries[large.clone()] {
                    for key in one.pairing_keys(other) {
                        filter.insert(key, words);
                    }
                }
            }
        }
        self.subsets[set].filter = Some(filter);
    }

    /// These come first, so that a set's own entries are side by side.
    fn make_tables_of_parts(&mut self, set: Set) {
        for &Split { small, large } in self.splits.of(set) {
            self.pairs += self.table(small).len() * self.table(large).len();
        }
    }
}
