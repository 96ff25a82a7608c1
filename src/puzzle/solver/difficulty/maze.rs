//! The tree of choices that a player faces in solving a hand.
//!
//! A [`Fork`] is a set of values that are left, and has a [`Branch`] for each way to join two of
//! them. From `1 2 3 4`, the branch `2 × 3` leads to the fork `1 4 6`. A branch after which the
//! target cannot be made is a dead end, and is not explored.

use super::features::{Features, HAND_FACTS, hand_facts};
use super::leftovers::{Join, Leftovers};
use crate::{Hand, Target};

/// The choices that a hand offers. Nothing here depends on the weights.
pub struct Maze {
    /// Each fork comes after those that it leads to, so the hand itself is the last.
    pub forks: Vec<Fork>,
    /// The count of each of [`HAND_FACTS`].
    pub hand_facts: [f32; HAND_FACTS.len()],
}

/// Some values from which the target can still be made.
pub struct Fork {
    /// How many values are left.
    pub values: usize,
    /// Every join of them. For the last two values, only those that make the target.
    pub branches: Vec<Branch>,
}

/// A join, and where it leads.
pub struct Branch {
    pub(super) join: Join,
    /// What the model sees of the join.
    pub features: Features,
    /// Where the player is after it.
    pub leads_to: Destination,
}

/// Where a join leaves a player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// The hand is solved.
    Target,
    /// An index into [`Maze::forks`].
    Fork(usize),
    /// The target can't be made any more, so it does not matter what a player does next.
    DeadEnd,
}

impl Maze {
    /// `None` if the hand has no solution or more than four cards.
    pub fn of(hand: &Hand, target: Target) -> Option<Self> {
        let cards = Leftovers::of(hand.values()).filter(|cards| cards.values().len() <= 4)?;
        let target = target.get().into();
        let mut maze = Self { forks: Vec::new(), hand_facts: hand_facts(&cards, target) };
        maze.explore(&cards, target);
        let first_joins = &maze.forks.last()?.branches;
        first_joins.iter().any(|branch| branch.leads_to != Destination::DeadEnd).then_some(maze)
    }

    /// Adds the fork of these values, and the forks beyond it.
    fn explore(&mut self, leftovers: &Leftovers, target: i64) -> Destination {
        let values = leftovers.values().len();
        if values == 1 {
            return Destination::Target;
        }
        // Each pair has at most five joins.
        let mut branches = Vec::with_capacity(5 * values * (values - 1) / 2);
        leftovers.for_each_join(|join, rest| {
            let next = rest.with(join.result);
            let leads_to = match next.can_make(target) {
                true => self.explore(&next, target),
                false if values > 2 => Destination::DeadEnd,
                false => return,
            };
            branches.push(Branch { join, features: Features::of(join, rest, target), leads_to });
        });
        self.forks.push(Fork { values, branches });
        Destination::Fork(self.forks.len() - 1)
    }
}
