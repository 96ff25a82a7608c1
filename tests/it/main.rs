//! Tests of the `make24` program as a whole. They share one binary, so it is linked only once.

// A test may pick out the one variant that it expects.
#![allow(clippy::wildcard_enum_match_arm)]

mod architecture;
mod check;
mod configuration;
mod discord;
mod durability;
mod gateway_tls;
mod moves;
mod play;
mod solve;
#[path = "../standin/mod.rs"]
mod standin;
mod terminal_modes;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// What a finished run of the program left behind.
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

/// Starts the program with all three standard streams piped.
fn start(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_make24"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Runs the program to its end on this standard input.
fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let (mut child, input) = (start(args), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // On its own thread, or full pipes could leave both sides waiting.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("not ended by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
