//! The command line: arguments, exit codes, and one file for each subcommand.

mod lines;
mod solve;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// The 24 game: use every card once with + - * / and brackets to make 24.
#[derive(Parser)]
#[command(name = "make24", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the distinct solutions of a hand, easiest first
    Solve(solve::Args),
}

/// How the process ends. Scripts rely on these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Success = 0,
    /// The hand has no solution, or the answer is not correct.
    No = 1,
    /// Bad usage or input. Clap uses this number too.
    BadInput = 2,
}

/// Runs the subcommand that the process's arguments name.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
    };
    let exit = match outcome {
        Ok(exit) => exit,
        Err(error) if is_closed_pipe(&error) => Exit::Success,
        Err(error) => {
            report(format_args!("{error:#}"));
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn report(problem: impl Display) {
    // `eprintln!` would panic if standard error is closed.
    let _ = writeln!(io::stderr(), "error: {problem}");
}
