//! Hunts for the message that takes longest to judge. The first byte picks the hand.
//!
//! The fuzzer keeps an input that reaches new code, so each span of time has a branch of its own.
//! It goes by time, and not by the judge's own count, to find work that the count misses. The
//! instrumented build is several times slower than a release build, so it only ranks messages.

#![no_main]

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use libfuzzer_sys::fuzz_target;
use make24::Hand;
use make24::internal::judge_after;

const HANDS: [&[u32]; 4] =
    [&[3, 3, 8, 8], &[3, 3, 3, 8, 8, 8], &[1, 1, 1, 1, 1, 24], &[1000, 999, 997, 13, 3, 8]];

/// Discord's limit.
const MOST_CHARACTERS: usize = 4000;

/// In microseconds.
static RECORD: AtomicU64 = AtomicU64::new(0);

/// One branch for each of the given times.
macro_rules! ladder {
    ($time:expr, $($rung:literal)*) => { $(if $time > $rung { black_box($rung); })* };
}

/// The sum and the product of each two neighbouring cards.
fn true_steps(hand: Hand) -> Vec<String> {
    let steps = |a: u32, b: u32| [format!("{a}+{b}={}", a + b), format!("{a}*{b}={}", a * b)];
    hand.values().windows(2).flat_map(|pair| steps(pair[0], pair[1])).collect()
}

fuzz_target!(|data: &[u8]| {
    let Some((&pick, text)) = data.split_first() else { return };
    let hand = Hand::new(HANDS[usize::from(pick) % HANDS.len()]).unwrap();
    let text: String = String::from_utf8_lossy(text).chars().take(MOST_CHARACTERS).collect();
    let judge = judge_after(hand, &true_steps(hand));
    let measure = || {
        let start = Instant::now();
        judge(&text);
        start.elapsed().as_micros() as u64
    };

    // A busy machine makes anything look slow once, so a would-be record is measured again.
    let mut time = measure();
    for _ in 0..8 {
        if time > RECORD.load(Relaxed) {
            time = time.min(measure());
        }
    }
    if time > RECORD.fetch_max(time, Relaxed) {
        eprintln!("{time} µs for {hand}: {text:?}");
    }
    ladder!(time, 100 200 300 400 450 500 550 600 650 700 750 800 850 900 950 1000 1050 1100 1150
        1200 1250 1300 1350 1400 1500 1600 1700 1800 1900 2000 2200 2400 2600 2800 3000 3500 4000
        5000 6000 8000 10_000 15_000 20_000);
});
