//! The fast method: tables for small subsets of the hand, and a search down from the target.
//!
//! Every expression joins two parts of the hand. The smaller part has at most half of the cards,
//! so all its expressions fit in a table. For each of them and each operation there is one value
//! that the larger part must have. That is the same problem with fewer cards, and it ends in a
//! table look-up.

use std::cell::OnceCell;

use super::form::Form;
use super::fraction::Fraction;
use crate::{Hand, Op, Target};

/// A set of cards: bit `i` stands for the card at place `i` of the sorted hand.
type Set = usize;

/// Calls `found` with every solution in normal form. `cards` must be sorted.
pub(super) fn search(cards: &[u32], target: Target, mut found: impl FnMut(&Form)) {
    let search = Search::new(cards);
    let mut forms = Vec::with_capacity(16);
    for (small, large) in search.splits(search.whole_hand()) {
        search.find_in_split(small, large, Fraction::whole(target.get()), &mut forms);
        forms.iter().for_each(&mut found);
        forms.clear();
    }
}

struct Search<'a> {
    cards: &'a [u32],
    /// The cards that are equal to the one before them.
    repeats: Set,
    /// Every expression over each set, worked out when first needed.
    tables: [OnceCell<Vec<Form>>; 1 << Hand::MAX_CARDS],
    /// Bit `set` says whether that set is looked up instead of searched.
    small_sets: u64,
    filter: Filter,
}

impl<'a> Search<'a> {
    fn new(cards: &'a [u32]) -> Self {
        let repeats = (1..cards.len()).filter(|&i| cards[i] == cards[i - 1]).map(|i| 1 << i).sum();
        let mut search = Self {
            cards,
            repeats,
            tables: [const { OnceCell::new() }; _],
            small_sets: 0,
            filter: Filter::default(),
        };
        let mut filter = Filter::for_cards(cards.len());
        for set in 1..search.whole_hand() {
            let is_small = set.count_ones() as usize <= cards.len().div_ceil(2);
            if is_small && search.first_copies(set) == set {
                search.small_sets |= 1 << set;
                search.table(set).iter().for_each(|form| filter.insert(set, form.value));
            }
        }
        Self { filter, ..search }
    }

    fn whole_hand(&self) -> Set {
        (1 << self.cards.len()) - 1
    }

    /// The set with the same values that takes the first of any equal cards. Only such sets are
    /// searched, so that equal cards cause no repeated work.
    fn first_copies(&self, mut set: Set) -> Set {
        loop {
            let movable = set & self.repeats & !(set << 1);
            if movable == 0 {
                return set;
            }
            set ^= movable | movable >> 1;
        }
    }

    /// Each way to cut a set in two, the smaller part first.
    fn splits(&self, set: Set) -> impl Iterator<Item = (Set, Set)> {
        // Subtracting 1 and masking counts down through the subsets of a set.
        let next_subset = move |subset: &Set| Some((subset - 1) & set).filter(|&next| next != 0);
        std::iter::successors(next_subset(&set), next_subset)
            .filter(|&small| self.small_sets >> small & 1 == 1)
            .map(move |small| (small, self.first_copies(set ^ small)))
            .filter(|&(small, large)| (small.count_ones(), small) <= (large.count_ones(), large))
    }

    fn table(&self, set: Set) -> &[Form] {
        self.tables[set].get_or_init(|| self.build_table(set))
    }

    fn build_table(&self, set: Set) -> Vec<Form> {
        if set.is_power_of_two() {
            return vec![Form::card(self.cards, set.ilog2() as usize)];
        }
        let mut forms = Vec::with_capacity(8);
        for (small, large) in self.splits(set) {
            for a in self.table(small) {
                for b in self.table(large) {
                    for op in Op::ALL {
                        forms.extend(a.join(op, b));
                        if a.tree != b.tree {
                            forms.extend(b.join(op, a));
                        }
                    }
                }
            }
        }
        forms
    }

    /// Adds to `out` every expression over `set` that is worth `goal`.
    #[inline]
    fn find(&self, set: Set, goal: Fraction, out: &mut Vec<Form>) {
        if self.small_sets >> set & 1 == 0 {
            self.search_splits(set, goal, out);
        } else if self.filter.may_hold(set, goal) {
            self.look_up(set, goal, out);
        }
    }

    fn look_up(&self, set: Set, goal: Fraction, out: &mut Vec<Form>) {
        out.extend(self.table(set).iter().filter(|form| form.value == goal));
    }

    fn search_splits(&self, set: Set, goal: Fraction, out: &mut Vec<Form>) {
        for (small, large) in self.splits(set) {
            self.find_in_split(small, large, goal, out);
        }
    }

    fn find_in_split(&self, small: Set, large: Set, goal: Fraction, out: &mut Vec<Form>) {
        for known in self.table(small) {
            let value = known.value;
            let mut try_step = |op, side, needed: Option<Fraction>| {
                let start = out.len();
                if let Some(needed) = needed {
                    self.find(large, needed, out);
                }
                if out.len() > start {
                    join_each(out, start, op, known, side);
                }
            };
            try_step(Op::Add, Side::Either, goal.apply(Op::Sub, value));
            try_step(Op::Sub, Side::Left, value.apply(Op::Sub, goal));
            try_step(Op::Sub, Side::Right, goal.apply(Op::Add, value));
            if !value.is_zero() {
                try_step(Op::Mul, Side::Either, goal.apply(Op::Div, value));
                try_step(Op::Div, Side::Left, value.apply(Op::Div, goal));
                try_step(Op::Div, Side::Right, goal.apply(Op::Mul, value));
            } else if goal.is_zero() {
                // Zero times anything, or divided by anything else, is zero.
                for anything in self.table(large) {
                    out.extend(anything.join(Op::Mul, known));
                    out.extend(known.join(Op::Mul, anything));
                    out.extend(known.join(Op::Div, anything));
                }
            }
        }
    }
}

/// Where the known part stands in a step.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
    /// Wherever the normal form puts it: on both sides in turn if the parts are equal.
    Either,
}

/// Replaces each of `forms[start..]` by the step that joins it with `known`.
fn join_each(forms: &mut Vec<Form>, start: usize, op: Op, known: &Form, side: Side) {
    let end = forms.len();
    for index in start..end {
        let other = forms[index];
        if !matches!(side, Side::Right) {
            forms.extend(known.join(op, &other));
        }
        if !matches!(side, Side::Left) {
            forms.extend(other.join(op, known));
        }
    }
    forms.drain(start..end);
}

/// Rules out nearly every value that a table does not hold, with one memory access.
#[derive(Default)]
struct Filter {
    /// For each hash of a value, a bit for each set that makes a value with that hash.
    slots: Vec<u64>,
}

impl Filter {
    fn for_cards(count: usize) -> Self {
        // The tables hold about 5 values each for up to four cards, and about 75 for more.
        Self { slots: vec![0; if count <= 4 { 128 } else { 4096 }] }
    }

    fn slot(&self, value: Fraction) -> usize {
        // Multiplying carries every bit of the float into the top ones.
        let hash = value.to_f64().to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52;
        hash as usize & (self.slots.len() - 1)
    }

    fn insert(&mut self, set: Set, value: Fraction) {
        let slot = self.slot(value);
        self.slots[slot] |= 1 << set;
    }

    fn may_hold(&self, set: Set, value: Fraction) -> bool {
        self.slots[self.slot(value)] >> set & 1 == 1
    }
}
