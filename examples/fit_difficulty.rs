//! Fits the difficulty model to people's solve times, and cross-validates it.
//!
//! ```text
//! cargo run --release --example fit_difficulty -- human-times.csv > model.rs
//! mv model.rs src/puzzle/solver/difficulty/
//! ```
//!
//! The file has a header, then rows that start with `hand,seconds`. The model goes to standard
//! output as Rust source, and the cross-validation to standard error.

#![expect(clippy::cast_precision_loss, reason = "only small counts become floats")]

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use make24::Hand;
use make24::internal::features::{FEATURES, measure};
use make24::internal::seconds_at_speed;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

const FOLDS: usize = 5;
const SHUFFLES: u64 = 20;
/// How strongly weights are pulled towards zero. It keeps similar features from fighting.
const RIDGE: f64 = 0.1;
/// The share of the solvable hands that is easier than medium, hard and expert.
const PERCENT_BELOW_LEVEL: [usize; 3] = [35, 70, 90];

type Features = [f64; FEATURES.len()];

#[derive(Clone, Copy)]
struct Sample {
    features: Features,
    seconds: f64,
}

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).context("usage: fit_difficulty HUMAN_TIMES_CSV")?;
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let rows = text.lines().zip(1..).skip(1).filter(|(row, _)| !row.trim().is_empty());
    let samples: Vec<Sample> = rows
        .map(|(row, number)| read_sample(row).with_context(|| format!("line {number}")))
        .collect::<Result<_>>()?;
    ensure!(samples.len() >= FOLDS * FEATURES.len(), "{} hands are too few", samples.len());

    let mut scores: Vec<f64> = (0..SHUFFLES).map(|seed| cross_validate(&samples, seed)).collect();
    scores.sort_by(f64::total_cmp);
    eprintln!(
        "Spearman's rho on {} hands, {FOLDS}-fold, {SHUFFLES} shuffles: median {:.3} ({:.3} to {:.3})",
        samples.len(),
        scores[scores.len() / 2],
        scores[0],
        scores[scores.len() - 1],
    );
    eprintln!("The features were chosen on the same data, so this is a little optimistic.");
    Ok(Model::fit(&samples).write_source(&mut io::stdout().lock())?)
}

fn read_sample(row: &str) -> Result<Sample> {
    let mut fields = row.split(',');
    let hand: Hand = fields.next().unwrap_or_default().parse()?;
    let seconds = fields.next().and_then(|field| field.trim().parse().ok());
    Ok(Sample {
        features: measure(&hand).context("not four cards of 1 to 13 that make 24")?,
        seconds: seconds.filter(|&s: &f64| s > 0.0).context("no time in the second column")?,
    })
}

/// Predicts hands a minute rather than seconds, where a few very slow hands would rule the fit.
struct Model {
    /// One for each feature, then the intercept.
    weights: Vec<f64>,
}

impl Model {
    /// Ridge regression, through the normal equations `(XᵀX + λI) w = Xᵀy`.
    fn fit(samples: &[Sample]) -> Self {
        let unknowns = FEATURES.len() + 1;
        let mut equations = vec![vec![0.0; unknowns + 1]; unknowns];
        for sample in samples {
            let row = [&sample.features[..], &[1.0, 60.0 / sample.seconds]].concat();
            for (equation, factor) in equations.iter_mut().zip(&row) {
                add_multiple(equation, *factor, &row);
            }
        }
        for (index, equation) in equations.iter_mut().enumerate().take(FEATURES.len()) {
            equation[index] += RIDGE;
        }
        // Rounded as in the source, so that the levels are cut on the model that is shipped.
        let weights = solve_linear(equations).iter().map(|w| (w * 1e4).round() / 1e4).collect();
        Self { weights }
    }

    fn seconds(&self, features: &Features) -> f64 {
        let inputs = features.iter().chain(&[1.0]);
        seconds_at_speed(inputs.zip(&self.weights).map(|(input, weight)| input * weight).sum())
    }

    fn write_source(&self, out: &mut impl Write) -> io::Result<()> {
        let mut times: Vec<f64> =
            four_card_hands().filter_map(|hand| Some(self.seconds(&measure(&hand)?))).collect();
        times.sort_by(f64::total_cmp);
        let level_starts = PERCENT_BELOW_LEVEL.map(|percent| times[times.len() * percent / 100]);

        writeln!(out, "//! The fitted model. `examples/fit_difficulty.rs` writes this file from")?;
        writeln!(out, "//! the solve times that 4nums.com measured on its players.\n")?;
        writeln!(out, "/// Speed, in hands a minute, when every feature is 0.")?;
        writeln!(out, "pub const INTERCEPT: f64 = {:.4};\n", self.weights[FEATURES.len()])?;
        writeln!(out, "/// The speed that one unit of each feature adds.")?;
        writeln!(out, "pub const WEIGHTS: [(&str, f64); {}] = [", FEATURES.len())?;
        for (feature, weight) in FEATURES.iter().zip(&self.weights) {
            writeln!(out, "    ({:?}, {weight:.4}),", feature.name)?;
        }
        writeln!(out, "];\n\n/// The expected seconds at which medium, hard and expert begin.")?;
        writeln!(out, "pub const LEVEL_STARTS: [f64; 3] = {level_starts:.2?};")
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so no pivot is zero.
fn solve_linear(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..equations.len() {
        let pivot: Vec<f64> =
            equations[index].iter().map(|term| term / equations[index][index]).collect();
        for equation in &mut equations {
            let factor = -equation[index];
            add_multiple(equation, factor, &pivot);
        }
        equations[index] = pivot;
    }
    equations.iter().map(|equation| equation[equations.len()]).collect()
}

fn add_multiple(sums: &mut [f64], factor: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// Spearman's rho between the times and predictions by models that never saw the hand.
fn cross_validate(samples: &[Sample], seed: u64) -> f64 {
    let mut samples = samples.to_vec();
    samples.shuffle(&mut StdRng::seed_from_u64(seed));
    let mut predicted = Vec::new();
    for fold in 0..FOLDS {
        let [start, end] = [fold, fold + 1].map(|edge| edge * samples.len() / FOLDS);
        let model = Model::fit(&[&samples[..start], &samples[end..]].concat());
        predicted.extend(samples[start..end].iter().map(|sample| model.seconds(&sample.features)));
    }
    let measured: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
    let (a, b) = (centred_ranks(&predicted), centred_ranks(&measured));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// For each value, how many are below it less how many are above. Ties share a rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|&other| other < value).count();
        let above = values.iter().filter(|&other| other > value).count();
        below as f64 - above as f64
    };
    values.iter().map(rank).collect()
}

fn four_card_hands() -> impl Iterator<Item = Hand> {
    let digits = |n: u32| [n / 2197, n / 169, n / 13, n].map(|digit| digit % 13 + 1);
    (0..13_u32.pow(4)).map(digits).filter(|c| c.is_sorted()).filter_map(|c| Hand::new(&c).ok())
}
