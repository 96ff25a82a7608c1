//! Writes sample pictures to a folder: `cargo run --example pictures -- FOLDER`.
//!
//! `hand.png` and `chart.png` are the ones in `docs/`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use make24::internal::{Card, Suit, picture};

const HANDS: [(&str, &[u32]); 8] = [
    ("hand", &[3, 3, 8, 8]),
    ("hand-two", &[2, 12]),
    ("hand-three", &[11, 12, 13]),
    ("hand-aces", &[1, 1, 1, 1]),
    ("hand-four", &[1, 10, 11, 13]),
    ("hand-five", &[4, 5, 6, 7, 9]),
    ("hand-six", &[10, 10, 9, 11, 12, 13]),
    ("hand-chosen", &[0, 14, 75, 100, 968, 1000]),
];

const RECENT_MS: [u32; 30] = [
    24_100, 31_800, 19_400, 27_000, 22_300, 35_600, 17_900, 20_500, 14_200, 25_700, 16_800, 12_400,
    18_100, 94_000, 15_300, 11_000, 13_900, 19_600, 9_200, 12_700, 8_100, 14_800, 10_400, 4_300,
    9_900, 12_100, 7_400, 8_800, 6_200, 7_700,
];

const CHARTS: [(&str, &[u32]); 6] = [
    ("chart", &RECENT_MS),
    ("chart-one", &[14_200]),
    ("chart-zero", &[0, 0, 0]),
    ("chart-few", &[8_400, 12_900, 5_100, 6_600, 600_000]),
    ("chart-slow", &[600_000, 420_000, 133_000, 580_000]),
    ("chart-empty", &[]),
];

fn main() -> anyhow::Result<()> {
    let folder: PathBuf = std::env::args_os().nth(1).context("name a folder to write to")?.into();
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;

    let hands = HANDS.map(|(name, values)| (name, picture::hand_png(&with_suits(values))));
    let charts = CHARTS.map(|(name, times_ms)| (name, picture::chart_png(times_ms)));
    for (name, png) in hands.into_iter().chain(charts) {
        let file = folder.join(format!("{name}.png"));
        fs::write(&file, &png).with_context(|| format!("cannot write {}", file.display()))?;
        println!("{:>6} bytes  {}", png.len(), file.display());
    }
    Ok(())
}

fn with_suits(values: &[u32]) -> Vec<Card> {
    let suits = Suit::ALL.into_iter().cycle();
    values.iter().zip(suits).map(|(&value, suit)| Card { value, suit }).collect()
}
