//! Sorts solutions into classes, and picks the most natural member of each.
//!
//! Two solutions are in one class if they share a fingerprint, or if a chain of solutions links
//! them that way. The chains are followed with a union-find.

use std::cmp::Reverse;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::fingerprint::Fingerprint;
use super::form::{Blemishes, Form};
use super::fraction::Fraction;
use super::subsets;
use super::tree::Tree;
use crate::{Expr, Hand, Op, Target};

/// The distinct solutions of a hand, and the class that any answer belongs to.
#[derive(Clone, Debug)]
pub(crate) struct Solutions {
    sorted_hand: Hand,
    target: Target,
    list: Vec<Expr>,
    /// The node that stands for each entry of `list`.
    roots: Vec<usize>,
    classes: Classes,
}

impl Solutions {
    pub(crate) fn find(hand: &Hand, target: Target) -> Self {
        let sorted_hand = hand.sorted();
        let mut classes = Classes::new();
        subsets::search(sorted_hand.values(), target, |form| classes.insert(form));
        let roots = classes.easiest_first(sorted_hand.values());
        let list = classes.list(&roots, sorted_hand.values());
        Self { sorted_hand, target, list, roots, classes }
    }

    /// One solution of each class, easiest first.
    pub(crate) fn list(&self) -> &[Expr] {
        &self.list
    }

    /// The index in [`Self::list`] of an answer's class, or `None` if the answer is not correct.
    pub(crate) fn class_of(&self, answer: &Expr) -> Option<usize> {
        let form = Form::of(answer, self.sorted_hand.values())
            .filter(|form| form.value == Fraction::whole(self.target.get()))?;
        let root = self.classes.root(*self.classes.node_of.get(&form.written.unsigned())?);
        self.roots.iter().position(|&listed| listed == root)
    }

    /// Whether some solution needs no fraction. If so, the first one needs none.
    pub(crate) fn has_whole(&self) -> bool {
        self.roots.first().is_some_and(|&root| !self.classes.nodes[root].best.needs_fraction())
    }
}

/// A union-find over fingerprints.
#[derive(Clone, Debug)]
pub(super) struct Classes {
    node_of: FxHashMap<Fingerprint, usize>,
    nodes: Vec<Link>,
}

#[derive(Clone, Debug)]
struct Link {
    /// Another node of the class. The root points at itself.
    parent: usize,
    /// At a root, the most natural member of the class so far.
    best: Member,
}

/// Ordered from most to least natural, with no ties, so the order of a search cannot matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Member {
    blemishes: Blemishes,
    tree: Reverse<Tree>,
}

impl Classes {
    pub fn new() -> Self {
        // Room enough for most hands of four cards.
        let node_of = FxHashMap::with_capacity_and_hasher(14, FxBuildHasher);
        Self { node_of, nodes: Vec::with_capacity(14) }
    }

    pub fn insert(&mut self, form: &Form) {
        let member = Member { blemishes: form.blemishes, tree: Reverse(form.tree) };
        let unseen = self.nodes.len();
        let trimmed = *self.node_of.entry(form.trimmed.unsigned()).or_insert(unseen);
        if trimmed == unseen {
            self.nodes.push(Link { parent: unseen, best: member });
        }
        let written = *self.node_of.entry(form.written.unsigned()).or_insert(trimmed);

        let (one, other) = (self.root(trimmed), self.root(written));
        let root = one.min(other);
        self.nodes[root].best = member.min(self.nodes[one].best).min(self.nodes[other].best);
        // Pointing all four at the root keeps the chains short.
        for node in [one, other, trimmed, written] {
            self.nodes[node].parent = root;
        }
    }

    fn root(&self, mut node: usize) -> usize {
        while self.nodes[node].parent != node {
            node = self.nodes[node].parent;
        }
        node
    }

    /// The root of every class.
    pub fn easiest_first(&self, cards: &[u32]) -> Vec<usize> {
        let mut roots: Vec<usize> =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].parent == node).collect();
        roots.sort_by_cached_key(|&root| {
            let best = self.nodes[root].best;
            (best.needs_fraction(), best.effort(cards), best)
        });
        roots
    }

    /// The most natural member of each of these classes.
    pub fn list(&self, roots: &[usize], cards: &[u32]) -> Vec<Expr> {
        roots.iter().map(|&root| self.nodes[root].best.tree.0.to_expr(cards)).collect()
    }
}

impl Member {
    fn needs_fraction(self) -> bool {
        self.blemishes.fractions > 0
    }

    /// A rough measure of the mental arithmetic, from brackets, large numbers and divisions.
    fn effort(self, cards: &[u32]) -> u32 {
        let mut effort = 2 * u32::from(self.blemishes.brackets);
        self.tree.0.for_each_step(cards, |step| {
            let changes_nothing = step.result == step.left && !step.left.is_zero();
            effort += match step.op {
                _ if changes_nothing => 1,
                Op::Add => 1 + step.result.binary_digits(),
                Op::Sub | Op::Mul => 2 + step.result.binary_digits(),
                Op::Div => 4 + step.left.binary_digits(),
            };
        });
        effort
    }
}
