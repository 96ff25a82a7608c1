//! Answers standard input one line at a time, for `solve` and `check` without arguments.

use std::io::{self, BufReader, BufWriter, Write};

use anyhow::Context;

use super::{Exit, print_error};
use crate::lines::{LineError, LineReader, MAX_TYPED_BYTES};

/// Prints what `answer` returns for each line of standard input that is not blank.
///
/// `answer` gets the line without its ending. If it fails, the error is reported with the line's
/// number, the other lines are still answered, and the result is [`Exit::BadInput`].
pub(super) fn answer_each_line(
    mut answer: impl FnMut(&str) -> anyhow::Result<String>,
) -> anyhow::Result<Exit> {
    let mut lines = LineReader::new(BufReader::new(io::stdin().lock()), MAX_TYPED_BYTES);
    let mut output = BufWriter::new(io::stdout().lock());
    let mut exit = Exit::Success;
    for number in 1_u64.. {
        // The next read may wait for someone who is waiting for our answers.
        if !lines.input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        let reply = match lines.next() {
            None => break,
            Some(Ok(line)) if line.trim().is_empty() => continue,
            Some(Ok(line)) => answer(&line),
            Some(Err(LineError::Io(error))) => return Err(error).context("cannot read the input"),
            Some(Err(bad_line)) => Err(bad_line.into()),
        };
        match reply {
            Ok(reply) => output.write_all((reply + "\n").as_bytes())?,
            Err(error) => {
                // On a terminal, the error then shows after the answers before it.
                output.flush()?;
                print_error(format_args!("line {number}: {error:#}"));
                exit = Exit::BadInput;
            }
        }
    }
    Ok(exit)
}
