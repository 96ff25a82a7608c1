//! CPU time from `/proc`, which a busy machine disturbs far less than it does the wall clock.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

pub fn cpu_time_of<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let so_far = || {
        // The kernel brings its count up to date when a thread gives way.
        thread::yield_now();
        cpu_time("thread-self")
    };
    let (start, result) = (so_far(), work());
    (so_far().saturating_sub(start), result)
}

/// The time that a process has run, in the kernel too.
fn cpu_time(process: &str) -> Duration {
    let figures = fs::read_to_string(format!("/proc/{process}/schedstat")).unwrap();
    Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
}

/// The CPU time of a whole process that reads `input`.
pub fn pipe(input: &str, command: &mut Command) -> Duration {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    // A process that has ended keeps its figures, in the state Z, until it is waited for.
    let id = child.id().to_string();
    while !fs::read_to_string(format!("/proc/{id}/stat")).unwrap().contains(") Z ") {
        thread::sleep(Duration::from_millis(5));
    }
    let time = cpu_time(&id);
    assert!(child.wait().unwrap().success());
    time
}
