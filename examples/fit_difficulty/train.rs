//! Finds the weights by gradient descent (Adam), on a Huber loss with priority decay.

use make24::internal::features::{FEATURES, HAND_FACTS};
use make24::internal::model::{COLUMNS, Model, UNITS};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::{Sample, gradient};

/// How often each hand is seen.
const EPOCHS: usize = 200;
const HANDS_IN_A_BATCH: usize = 64;
/// The size of the first steps. It falls evenly to nothing.
const LEARNING_RATE: f32 = 0.03;
/// The loss grows by this much of each squared priority of the network, which keeps them small.
const WEIGHT_DECAY: f32 = 2e-4;
/// An error past this many standard deviations counts by its size rather than its square.
const HUBER_LIMIT: f32 = 0.5;

const ZEROS: Model = Model {
    features: [[0.0; COLUMNS]; FEATURES],
    units: [0.0; UNITS],
    curve: [0.0; 4],
    hand_facts: [0.0; HAND_FACTS.len()],
};

/// The same samples in the same order give the same model.
pub fn fit(samples: &[&Sample]) -> Model {
    let mut rng = StdRng::seed_from_u64(24);
    let mut model = Model { curve: [10.0, 0.5, 0.3, 6.0], ..ZEROS };
    // Units that started alike would stay alike.
    network_weights(&mut model).for_each(|priority| *priority = rng.random_range(-0.2..0.2));

    let spread = standard_deviation(samples);
    let mut samples = samples.to_vec();
    let mut adam = Adam::new(all_weights(&mut model).count());
    for epoch in 0..EPOCHS {
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / EPOCHS as f32);
        samples.shuffle(&mut rng);
        for batch in samples.chunks_exact(HANDS_IN_A_BATCH) {
            let mut gradient = gradient_of_loss(&model, batch, spread);
            adam.step(&mut model, &mut gradient, rate);
        }
    }
    model
}

fn gradient_of_loss(model: &Model, batch: &[&Sample], spread: f32) -> Model {
    let mut gradient = Model { features: model.features, units: model.units, ..ZEROS };
    network_weights(&mut gradient).for_each(|priority| *priority *= 2.0 * WEIGHT_DECAY);
    for sample in batch {
        let odds = model.odds(&sample.maze);
        let error = (model.speed(&sample.maze, &odds) - sample.speed()) / spread;
        let by_speed = error.clamp(-HUBER_LIMIT, HUBER_LIMIT) / spread / batch.len() as f32;
        gradient::through_speed(model, &sample.maze, &odds, by_speed, &mut gradient);
    }
    gradient
}

fn standard_deviation(samples: &[&Sample]) -> f32 {
    let count = samples.len() as f32;
    let mean = samples.iter().map(|sample| sample.speed()).sum::<f32>() / count;
    (samples.iter().map(|sample| (sample.speed() - mean).powi(2)).sum::<f32>() / count).sqrt()
}

fn network_weights(model: &mut Model) -> impl Iterator<Item = &mut f32> {
    model.features.as_flattened_mut().iter_mut().chain(&mut model.units)
}

pub fn all_weights(model: &mut Model) -> impl Iterator<Item = &mut f32> {
    let Model { features, units, curve, hand_facts } = model;
    features.as_flattened_mut().iter_mut().chain(units).chain(curve).chain(hand_facts)
}

/// Steps each priority by the running mean of its derivative, over the root of its mean square.
struct Adam {
    means: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    const MEAN_KEEPS: f32 = 0.9;
    const SQUARE_KEEPS: f32 = 0.999;

    fn new(weights: usize) -> Self {
        Self { means: vec![(0.0, 0.0); weights], steps: 0 }
    }

    fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.steps += 1;
        // The means start from 0, so at first they are too small by these factors.
        let mean_filled = 1.0 - Self::MEAN_KEEPS.powi(self.steps);
        let square_filled = 1.0 - Self::SQUARE_KEEPS.powi(self.steps);
        let pairs = all_weights(model).zip(all_weights(gradient));
        for ((priority, &mut slope), (mean, square)) in pairs.zip(&mut self.means) {
            *mean += (1.0 - Self::MEAN_KEEPS) * (slope - *mean);
            *square += (1.0 - Self::SQUARE_KEEPS) * (slope * slope - *square);
            *priority -= rate * (*mean / mean_filled) / ((*square / square_filled).sqrt() + 1e-8);
            // Weights that nothing uses decay for ever, and the tiniest floats are very slow.
            if priority.abs() < 1e-9 {
                *priority = 0.0;
            }
        }
    }
}
