//! The solver beside the `inrust` crate: all distinct solutions, as text, on one thread.
//!
//! `cargo bench --bench solver` runs the criterion groups. With one of these words after `--`, it
//! prints a table of CPU times instead, which it reads from `/proc`, so it needs Linux:
//!
//! - `ratios`: the rivals in turn, in this process and as whole processes
//! - `first`: one solution of eight cards
//! - `deal`: the game's dealer, on plain orders and on the slowest options

mod clock;
mod deals;

use std::hint::black_box;
use std::io::{self, BufRead, BufWriter, Write};
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use inrust::calc24::{Calc24Algo, Rational, calc24_coll};
use make24::solver::{Method, difficulty, first_solution, solve_large};
use make24::{Expr, Hand, LargeHand, Target};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::clock::{cpu_time_of, pipe};

const PEERS: [(&str, Calc24Algo); 2] =
    [("inrust-dynprog", Calc24Algo::DynProg), ("inrust-splitset", Calc24Algo::SplitSet)];
const ROUNDS: usize = 9;

struct Workload {
    name: &'static str,
    hands: Vec<LargeHand>,
    target: u32,
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", name, target] => return act_as_peer(name, target),
        ["ratios", ..] => print_ratios(),
        ["first", ..] => print_first(),
        ["deal", ..] => deals::print(),
        _ => run_criterion(),
    }
    Ok(())
}

fn workloads() -> [Workload; 5] {
    let digits = |n: u32| [n / 2197, n / 169, n / 13, n].map(|digit| digit % 13 + 1);
    let all_four = (0..13_u32.pow(4)).map(digits).filter(|cards| cards.is_sorted());
    let mut rng = StdRng::seed_from_u64(24);
    let mut random = |hands, cards| random_hands(hands, cards, 13, &mut rng);
    [
        Workload {
            name: "4-cards-24",
            hands: all_four.map(|cards| LargeHand::new(&cards).unwrap()).collect(),
            target: 24,
        },
        Workload { name: "5-cards-24", hands: random(200, 5), target: 24 },
        Workload { name: "6-cards-24", hands: random(20, 6), target: 24 },
        Workload { name: "6-cards-997", hands: random(20, 6), target: 997 },
        Workload { name: "7-cards-24", hands: random(5, 7), target: 24 },
    ]
}

fn random_hands(hands: usize, cards: usize, highest: u32, rng: &mut StdRng) -> Vec<LargeHand> {
    let mut draw = || (0..cards).map(|_| rng.random_range(1..=highest)).collect::<Vec<_>>();
    (0..hands).map(|_| LargeHand::new(&draw()).unwrap()).collect()
}

fn solve_by_peer(algorithm: Calc24Algo, cards: &[u32], target: u32) -> Vec<String> {
    let rational = |number: u32| Rational::from(number.cast_signed());
    let cards: Vec<Rational> = cards.iter().copied().map(rational).collect();
    calc24_coll(&rational(target), &cards, algorithm)
}

impl Workload {
    fn run_subsets(&self) {
        let target = Target::try_from(self.target).unwrap();
        for hand in &self.hands {
            // The peer returns text, so printing is part of the work.
            let solutions = solve_large(hand, target).unwrap();
            black_box(solutions.map(|solution| solution.to_ascii()).collect::<Vec<_>>());
        }
    }

    fn run_method(&self, method: Method, hands: usize) {
        let target = Target::try_from(self.target).unwrap();
        for hand in self.small_hands().take(hands) {
            let solutions = method.solve(&hand, target).unwrap();
            black_box(solutions.iter().map(Expr::to_ascii).collect::<Vec<_>>());
        }
    }

    fn small_hands(&self) -> impl Iterator<Item = Hand> {
        self.hands.iter().map(|hand| Hand::new(hand.values()).unwrap())
    }

    fn run_peer(&self, algorithm: Calc24Algo) {
        for hand in &self.hands {
            black_box(solve_by_peer(algorithm, hand.values(), self.target));
        }
    }
}

fn run_criterion() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for workload in workloads() {
        let mut group = criterion.benchmark_group(workload.name);
        let (all, cards) = (workload.hands.len(), workload.hands[0].values().len());
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(all as u64));
        group.bench_function("subsets", |b| b.iter(|| workload.run_subsets()));
        for (name, algorithm) in PEERS {
            group.bench_function(name, |b| b.iter(|| workload.run_peer(algorithm)));
        }
        if cards == 4 {
            let rate_all =
                || workload.small_hands().map(|hand| difficulty(&hand)).collect::<Vec<_>>();
            group.bench_function("difficulty", |b| b.iter(rate_all));
        }

        // The plain methods are slow, so they get the first few hands. Compare by throughput.
        let (few, methods) = match cards {
            4 => (50, &[Method::Pairwise, Method::Exhaustive][..]),
            5 => (2, &[Method::Pairwise, Method::Exhaustive][..]),
            6 => (1, &[Method::Pairwise][..]),
            _ => (0, &[][..]),
        };
        group.throughput(Throughput::Elements(few as u64));
        for &method in methods {
            group.bench_function(method.to_string(), |b| {
                b.iter(|| workload.run_method(method, few));
            });
        }
        group.finish();
    }
    criterion.final_summary();
}

fn print_ratios() {
    println!("µs a hand, best of {ROUNDS}   subsets    dynprog   splitset   ratio");
    for workload in workloads() {
        let in_process = best_times(
            || cpu_time_of(|| workload.run_subsets()).0,
            |(_, algorithm)| cpu_time_of(|| workload.run_peer(algorithm)).0,
        );
        let input = workload.hands.iter().map(|hand| hand.to_string() + "\n").collect::<String>();
        let target = workload.target.to_string();
        let this_program = std::env::current_exe().unwrap();
        let piped = best_times(
            || {
                let mut make24 = Command::new(env!("CARGO_BIN_EXE_make24"));
                pipe(&input, make24.args(["solve", "--target", &target]))
            },
            |(name, _)| pipe(&input, Command::new(&this_program).args(["peer", name, &target])),
        );
        let hands = u32::try_from(workload.hands.len()).unwrap();
        for (kind, times) in [("library", in_process), ("process", piped)] {
            let [ours, a, b] = times.map(|time| (time / hands).as_secs_f64() * 1e6);
            let (name, ratio) = (workload.name, a.min(b) / ours);
            println!("{name:12} {kind} {ours:10.1} {a:10.1} {b:10.1} {ratio:7.1}");
        }
    }
}

fn print_first() {
    println!("100 hands of eight cards      unsolvable   median ms   worst ms");
    let mut rng = StdRng::seed_from_u64(8);
    for (highest, target) in [(13, 24), (13, 999_983), (200, 24), (200, 999_983)] {
        let (mut times, mut unsolvable) = (Vec::new(), 0);
        for hand in random_hands(100, 8, highest, &mut rng) {
            let (time, first) = cpu_time_of(|| first_solution(&hand, target.try_into().unwrap()));
            times.push(time.as_secs_f64() * 1e3);
            unsolvable += usize::from(first.is_none());
        }
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[50], times[99]);
        println!("1 to {highest:3}, for {target:6} {unsolvable:20} {median:11.2} {worst:10.2}");
    }
}

/// The rivals take turns, so that a busy spell of the machine falls on all of them.
fn best_times(
    ours: impl Fn() -> Duration,
    peer: impl Fn((&str, Calc24Algo)) -> Duration,
) -> [Duration; 3] {
    let mut best = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        let times = [ours(), peer(PEERS[0]), peer(PEERS[1])];
        best = std::array::from_fn(|rival| best[rival].min(times[rival]));
    }
    best
}

/// The least that a program must do to offer the peer the way `make24 solve` offers our solver.
fn act_as_peer(name: &str, target: &str) -> io::Result<()> {
    let (_, algorithm) = PEERS.into_iter().find(|(peer, _)| *peer == name).unwrap();
    let target = target.parse().unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let line = line?;
        let cards: Vec<u32> = line.split(' ').map(|card| card.parse().unwrap()).collect();
        writeln!(output, "{line}\t{}", solve_by_peer(algorithm, &cards, target).join(" "))?;
    }
    output.flush()
}
