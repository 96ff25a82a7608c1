//! The library's forward pass in reverse: how the loss changes with each priority.
//!
//! A name such as `by_speed` holds the derivative of the loss by that number. A gradient has one
//! derivative for each priority, so it is kept in a [`Model`] too.

use make24::internal::features::Features;
use make24::internal::maze::{Destination, Maze};
use make24::internal::model::{
    COLUMNS, DIRECT_COLUMN, FIRST_UNIT_COLUMN, Model, Odds, RESTART_PULL, chance_of_one_walk,
    chance_of_taking, correction_column, success_at, unit_outputs,
};

/// Adds one hand's share to the gradient, through `Model::speed`.
pub fn through_speed(
    model: &Model,
    maze: &Maze,
    odds: &[Odds],
    by_speed: f32,
    gradient: &mut Model,
) {
    let [a, g, c, _] = model.curve;
    let chance = chance_of_one_walk(odds);
    let (power, log) = (chance.powf(g), chance.ln());
    add_multiple(&mut gradient.curve, by_speed, &[power, a * power * log, log, 1.0]);
    add_multiple(&mut gradient.hand_facts, by_speed, &maze.hand_facts);
    through_odds(model, maze, odds, by_speed * (a * g * power + c) / chance, gradient);
}

/// Through `Model::odds`, from the hand's own fork down to the last joins.
fn through_odds(model: &Model, maze: &Maze, odds: &[Odds], by_chance: f32, gradient: &mut Model) {
    let mut by_success = vec![0.0; odds.len()];
    by_success[odds.len() - 1] = by_chance;
    for (index, fork) in maze.forks.iter().enumerate().rev() {
        let Odds { pulls, success } = &odds[index];
        let total: f32 = pulls.iter().sum();
        for (branch, &pull) in fork.branches.iter().zip(pulls) {
            if let Destination::Fork(next) = branch.leads_to {
                by_success[next] += by_success[index] * chance_of_taking(pull, total, fork.values);
            }
            let success_by_pull = if fork.values == 2 {
                (-total).exp()
            } else {
                // More pull helps if this branch does better than the fork as a whole.
                (success_at(branch.leads_to, odds) - success) / (total + RESTART_PULL)
            };
            let by_appeal = by_success[index] * success_by_pull * pull;
            through_appeal(model, &branch.features, fork.values, by_appeal, gradient);
        }
    }
}

/// Through the network in `Model::pull`.
fn through_appeal(
    model: &Model,
    features: &Features,
    values: usize,
    by_appeal: f32,
    gradient: &mut Model,
) {
    let outputs = unit_outputs(&model.column_sums(features));
    add_multiple(&mut gradient.units, by_appeal, &outputs);

    let mut by_sums = [0.0; COLUMNS];
    by_sums[DIRECT_COLUMN] = by_appeal;
    by_sums[correction_column(values)] = by_appeal;
    for (unit, output) in outputs.iter().enumerate() {
        // The slope of a unit is `(1 − output²)^1.5`.
        let room = (1.0 - output * output).max(0.0);
        by_sums[FIRST_UNIT_COLUMN + unit] = by_appeal * model.units[unit] * room * room.sqrt();
    }
    features.for_each(|number, value| {
        add_multiple(&mut gradient.features[number], value, &by_sums);
    });
}

fn add_multiple<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
