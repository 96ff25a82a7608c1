//! Fits the difficulty model to people's solve times, and cross-validates it.
//!
//! ```text
//! cargo run --release --example fit_difficulty -- human-times.csv > weights.rs
//! mv weights.rs src/puzzle/solver/difficulty/
//! ```
//!
//! The file has a header, then rows that start with `hand,seconds`. The weights go to standard
//! output as Rust source, and the cross-validation to standard error.

#![expect(clippy::cast_precision_loss, reason = "only small counts become floats")]

mod gradient;
mod source;
mod train;
mod validate;

use std::io;

use anyhow::{Context, Result, ensure};
use make24::internal::maze::Maze;
use make24::{Hand, Target};

/// Each shuffle cuts the hands into folds differently.
const SHUFFLES: u64 = 5;
const FEWEST_HANDS: usize = 100;

/// A hand that people were timed on.
struct Sample {
    maze: Maze,
    seconds: f32,
}

impl Sample {
    /// Hands a minute. In seconds, a few very slow hands would rule the fit.
    fn speed(&self) -> f32 {
        60.0 / self.seconds
    }
}

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).context("usage: fit_difficulty HUMAN_TIMES_CSV")?;
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let rows = text.lines().zip(1..).skip(1).filter(|(row, _)| !row.trim().is_empty());
    let samples: Vec<Sample> = rows
        .map(|(row, number)| read_sample(row).with_context(|| format!("line {number}")))
        .collect::<Result<_>>()?;
    ensure!(samples.len() >= FEWEST_HANDS, "{} hands are too few", samples.len());
    let samples: Vec<&Sample> = samples.iter().collect();

    source::write(train::fit(&samples), &mut io::stdout().lock())?;

    let mut scores = Vec::new();
    for shuffle in 0..SHUFFLES {
        let rho = validate::cross_validate(&samples, shuffle);
        eprintln!("shuffle {}: {rho:.4}", shuffle + 1);
        scores.push(rho);
    }
    scores.sort_by(f32::total_cmp);
    eprintln!(
        "Spearman's rho on {} hands, {}-fold: median {:.3}",
        samples.len(),
        validate::FOLDS,
        scores[scores.len() / 2],
    );
    Ok(())
}

fn read_sample(row: &str) -> Result<Sample> {
    let mut fields = row.split(',');
    let hand: Hand = fields.next().unwrap_or_default().parse()?;
    let seconds = fields.next().and_then(|field| field.trim().parse().ok());
    let maze = Maze::of(&hand, Target::default()).filter(|_| hand.values().len() == 4);
    Ok(Sample {
        maze: maze.context("not four cards that make 24")?,
        seconds: (seconds.filter(|&s: &f32| s.is_normal() && s > 0.0))
            .context("no time in the second column")?,
    })
}
