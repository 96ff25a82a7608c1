//! Predicts how fast people solve a hand, from its [`Maze`] and the fitted weights.
//!
//! 1. A small neural network gives each join a score, its *appeal*. Its *pull* is `exp(appeal)`.
//! 2. At each fork, a player takes a join with a chance in proportion to its pull, or starts again.
//! 3. That gives the chance that one walk through the maze reaches the target.
//! 4. A fitted curve turns that chance into hands solved a minute.

use super::features::{FEATURES, Features, HAND_FACTS};
use super::maze::{Destination, Maze};

/// The hidden units of the small network that gives a join its appeal.
pub const UNITS: usize = 12;
/// The column of [`Model::features`] that adds straight to the appeal. Those after it correct it
/// for two, three and four values: see [`correction_column`].
pub const DIRECT_COLUMN: usize = 0;
/// The first of the columns that feed the units.
pub const FIRST_UNIT_COLUMN: usize = 4;
/// How many weights each feature has.
pub const COLUMNS: usize = FIRST_UNIT_COLUMN + UNITS;
/// The pull of giving up and starting again. It sets the scale of every other pull.
pub const RESTART_PULL: f32 = 1.0;

/// All the weights.
#[derive(Clone, Debug)]
pub struct Model {
    /// One row for each feature of a join.
    pub features: [[f32; COLUMNS]; FEATURES],
    /// What each unit adds to the appeal.
    pub units: [f32; UNITS],
    /// `[a, g, c, b]` in the speed `a·P^g + c·ln P + b`, where `P` is the chance of one walk.
    pub curve: [f32; 4],
    /// The speed that each of [`HAND_FACTS`] adds.
    pub hand_facts: [f32; HAND_FACTS.len()],
}

/// How a walk fares at one fork.
pub struct Odds {
    /// How strongly each branch draws a player.
    pub pulls: Vec<f32>,
    /// The chance that a walk from here makes the target.
    pub success: f32,
}

impl Model {
    /// The hands that a player solves in a minute.
    pub fn speed(&self, maze: &Maze, odds: &[Odds]) -> f32 {
        let [a, g, c, b] = self.curve;
        let chance = chance_of_one_walk(odds);
        a * chance.powf(g) + c * chance.ln() + b + dot(&self.hand_facts, &maze.hand_facts)
    }

    /// The time for one hand.
    pub fn seconds(&self, maze: &Maze) -> f32 {
        // For the very hardest hands the curve runs down to zero and beyond.
        60.0 / self.speed(maze, &self.odds(maze)).max(0.6)
    }

    /// The odds at each of the maze's forks.
    pub fn odds(&self, maze: &Maze) -> Vec<Odds> {
        let mut odds: Vec<Odds> = Vec::with_capacity(maze.forks.len());
        for fork in &maze.forks {
            let pulls: Vec<f32> =
                fork.branches.iter().map(|b| self.pull(&b.features, fork.values)).collect();
            let total = pulls.iter().sum();
            let success = (fork.branches.iter().zip(&pulls))
                .map(|(branch, &pull)| {
                    chance_of_taking(pull, total, fork.values) * success_at(branch.leads_to, &odds)
                })
                .sum();
            odds.push(Odds { pulls, success });
        }
        odds
    }

    /// How strongly a join draws a player who has this many values: `exp(appeal)`.
    pub fn pull(&self, features: &Features, values: usize) -> f32 {
        let sums = self.column_sums(features);
        let direct = sums[DIRECT_COLUMN] + sums[correction_column(values)];
        (direct + dot(&self.units, &unit_outputs(&sums))).exp()
    }

    /// For each column, the sum of the features times their weights.
    pub fn column_sums(&self, features: &Features) -> [f32; COLUMNS] {
        let mut sums = [0.0; COLUMNS];
        features.for_each(|number, value| {
            for (sum, weight) in sums.iter_mut().zip(&self.features[number]) {
                *sum += value * weight;
            }
        });
        sums
    }
}

/// The chance that a player takes a join, given the total pull of the fork's branches.
pub fn chance_of_taking(pull: f32, total: f32, values: usize) -> f32 {
    if values == 2 {
        // Here the only question is whether they see a way: `1 − exp(−total)`.
        -(-total).exp_m1() * pull / total
    } else {
        pull / (total + RESTART_PULL)
    }
}

/// The chance of making the target from where a branch leads.
pub fn success_at(destination: Destination, odds: &[Odds]) -> f32 {
    match destination {
        Destination::Target => 1.0,
        Destination::Fork(index) => odds[index].success,
        Destination::DeadEnd => 0.0,
    }
}

/// The chance that one walk from the hand makes the target.
pub fn chance_of_one_walk(odds: &[Odds]) -> f32 {
    odds.last().map_or(0.0, |start| start.success).max(f32::MIN_POSITIVE)
}

/// The column that corrects the appeal for this many values. Five and six count as four.
pub fn correction_column(values: usize) -> usize {
    DIRECT_COLUMN + values.min(4) - 1
}

/// Each unit squashes its sum to between −1 and 1, much as `tanh` does but far more cheaply.
pub fn unit_outputs(sums: &[f32; COLUMNS]) -> [f32; UNITS] {
    std::array::from_fn(|unit| {
        let sum = sums[FIRST_UNIT_COLUMN + unit];
        sum / (1.0 + sum * sum).sqrt()
    })
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
