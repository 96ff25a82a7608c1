//! How well the model ranks hands that it was not fitted on.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use crate::{Sample, train};

pub const FOLDS: usize = 5;

/// Spearman's rho between the times and predictions by models that never saw the hand.
pub fn cross_validate(samples: &[&Sample], seed: u64) -> f32 {
    let mut samples = samples.to_vec();
    samples.shuffle(&mut StdRng::seed_from_u64(seed));
    let mut predicted = Vec::new();
    for fold in 0..FOLDS {
        let [start, end] = [fold, fold + 1].map(|edge| edge * samples.len() / FOLDS);
        let model = train::fit(&[&samples[..start], &samples[end..]].concat());
        predicted.extend(samples[start..end].iter().map(|sample| model.seconds(&sample.maze)));
    }
    let measured: Vec<f32> = samples.iter().map(|sample| sample.seconds).collect();
    let (a, b) = (centred_ranks(&predicted), centred_ranks(&measured));
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// For each value, how many are below it less how many are above. Ties share a rank.
fn centred_ranks(values: &[f32]) -> Vec<f32> {
    let rank = |value: &f32| {
        let below = values.iter().filter(|&other| other < value).count();
        let above = values.iter().filter(|&other| other > value).count();
        below as f32 - above as f32
    };
    values.iter().map(rank).collect()
}
