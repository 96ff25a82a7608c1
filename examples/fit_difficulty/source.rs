//! Writes a model as the library's `weights.rs`.

use std::io::{self, Write};

use make24::internal::features::{HAND_FACTS, feature_names};
use make24::internal::maze::Maze;
use make24::internal::model::Model;
use make24::{Hand, Target};

use crate::train::all_weights;

/// The share of the solvable hands that is easier than medium, hard and expert.
const PERCENT_BELOW_LEVEL: [usize; 3] = [35, 70, 90];

const HEADER: &str = "\
//! The fitted model. `examples/fit_difficulty` writes this file from
//! the solve times that 4nums.com measured on its players.

#![allow(clippy::approx_constant, reason = \"a priority may look like one by chance\")]

use super::model::Model;

#[rustfmt::skip]
pub static MODEL: Model = Model {
    features: [";

pub fn write(mut model: Model, out: &mut impl Write) -> io::Result<()> {
    // Rounded as in the source, so that the levels are cut on the model that is shipped. Adding 0
    // turns a negative zero into a plain one.
    all_weights(&mut model).for_each(|priority| *priority = (*priority * 1e3).round() / 1e3 + 0.0);

    writeln!(out, "{HEADER}")?;
    for (name, row) in feature_names().zip(&model.features) {
        writeln!(out, "        // {name}\n        {row:6.3?},")?;
    }
    writeln!(out, "    ],\n    units: {:.3?},\n    curve: {:.3?},", model.units, model.curve)?;
    writeln!(out, "    // {}", HAND_FACTS.join(", "))?;
    writeln!(out, "    hand_facts: {:.3?},\n}};\n", model.hand_facts)?;
    writeln!(out, "/// The expected seconds at which medium, hard and expert begin.")?;
    writeln!(out, "pub const LEVEL_STARTS: [f64; 3] = {:.2?};", level_starts(&model))
}

fn level_starts(model: &Model) -> [f32; 3] {
    let mazes = classic_hands().filter_map(|hand| Maze::of(&hand, Target::default()));
    let mut times: Vec<f32> = mazes.map(|maze| model.seconds(&maze)).collect();
    times.sort_by(f32::total_cmp);
    PERCENT_BELOW_LEVEL.map(|percent| times[times.len() * percent / 100])
}

fn classic_hands() -> impl Iterator<Item = Hand> {
    let digits = |n: u32| [n / 2197, n / 169, n / 13, n].map(|digit| digit % 13 + 1);
    (0..13_u32.pow(4)).map(digits).filter(|c| c.is_sorted()).filter_map(|c| Hand::new(&c).ok())
}
