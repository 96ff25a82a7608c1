//! How long a picture takes, from cards or times to the finished PNG.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use make24::internal::{Card, Suit, picture};

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();

    let hands: [(&str, &[u32]); 3] = [
        ("four cards", &[3, 3, 8, 8]),
        ("six cards", &[1, 4, 7, 10, 12, 13]),
        ("six court cards", &[11, 11, 12, 12, 13, 13]),
    ];
    for (name, values) in hands {
        let suits = Suit::ALL.into_iter().cycle();
        let cards: Vec<_> =
            values.iter().zip(suits).map(|(&value, suit)| Card { value, suit }).collect();
        criterion.bench_function(name, |b| b.iter(|| picture::hand_png(black_box(&cards))));
    }

    let times_ms: Vec<u32> = (0..30).map(|round| 3_000 + round * 7_919 % 20_000).collect();
    criterion.bench_function("chart", |b| b.iter(|| picture::chart_png(black_box(&times_ms))));
    criterion.final_summary();
}
