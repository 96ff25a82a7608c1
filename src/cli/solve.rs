//! `make24 solve`: the distinct solutions of one hand, or of each line of standard input.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::{Exit, lines};
use crate::solver::{Level, Method, difficulty};
use crate::{Expr, Hand, Target};

#[derive(clap::Args)]
pub(super) struct Args {
    /// 2 to 6 cards from 0 to 1000, as `3 3 8 8`, `3,3,8,8` or `A 5 J K`. With none, reads one hand
    /// a line from standard input
    #[arg(allow_negative_numbers = true)]
    cards: Vec<String>,
    /// The number to make, from 0 to 1000000
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    target: Target,
    /// How to search. All methods give the same solutions
    #[arg(long, value_enum, default_value_t = MethodName::Subsets)]
    method: MethodName,
    /// Print one JSON object for each hand
    #[arg(long)]
    json: bool,
}

/// A copy of [`Method`] that keeps clap out of the library's public interface.
#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// Every order, bracketing and choice of operations; up to 5 cards
    Exhaustive,
    /// Replace any two values by one, and recurse
    Pairwise,
    /// Work down from the target; by far the fastest
    Subsets,
}

#[derive(Serialize)]
struct Json {
    cards: Hand,
    target: Target,
    solutions: Vec<String>,
    level: Option<Level>,
    expected_seconds: Option<f64>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let method = match args.method {
        MethodName::Exhaustive => Method::Exhaustive,
        MethodName::Pairwise => Method::Pairwise,
        MethodName::Subsets => Method::Subsets,
    };
    if args.cards.is_empty() {
        return lines::answer_each(|line| {
            let hand = line.parse()?;
            let solutions = method.solve(&hand, args.target)?;
            if args.json { json(hand, args.target, &solutions) } else { Ok(row(hand, &solutions)) }
        });
    }

    let hand = args.cards.join(" ").parse()?;
    let solutions = method.solve(&hand, args.target)?;
    let mut output = BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(output, "{}", json(hand, args.target, &solutions)?)?;
    } else if solutions.is_empty() {
        writeln!(output, "{hand} has no solution for {}", args.target)?;
    } else {
        solutions.iter().try_for_each(|solution| writeln!(output, "{solution}"))?;
    }
    output.flush()?;
    Ok(if solutions.is_empty() { Exit::No } else { Exit::Success })
}

/// The hand, a tab, and the solutions with spaces between them.
fn row(hand: Hand, solutions: &[Expr]) -> String {
    let mut row = String::with_capacity(128);
    write!(row, "{hand}\t").expect("a String takes any text");
    for (index, solution) in solutions.iter().enumerate() {
        row.push_str(if index == 0 { "" } else { " " });
        row.push_str(&solution.to_ascii());
    }
    if solutions.is_empty() {
        row.push_str("no solution");
    }
    row
}

fn json(cards: Hand, target: Target, solutions: &[Expr]) -> anyhow::Result<String> {
    let rated = if target == Target::default() { difficulty(&cards) } else { None };
    Ok(serde_json::to_string(&Json {
        cards,
        target,
        solutions: solutions.iter().map(Expr::to_ascii).collect(),
        level: rated.map(|rated| rated.level),
        expected_seconds: rated.map(|rated| (rated.expected_seconds * 10.0).round() / 10.0),
    })?)
}
