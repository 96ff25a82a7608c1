//! Answers standard input one line at a time.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, ensure};

use super::{Exit, report};

/// Room for the longest Discord message, and a bound on memory when the input is not lines at all.
const MAX_LINE_BYTES: usize = 32 * 1024;

/// Prints what `answer` returns for each line of standard input that is not blank.
///
/// `answer` gets the line without its ending. If it fails, the error is reported with the line's
/// number, the other lines are still answered, and the result is [`Exit::BadInput`].
pub(super) fn answer_each(
    mut answer: impl FnMut(&str) -> anyhow::Result<String>,
) -> anyhow::Result<Exit> {
    let mut input = BufReader::new(io::stdin().lock());
    let mut output = BufWriter::new(io::stdout().lock());
    let mut exit = Exit::Success;
    let mut line = Vec::new();
    for number in 1_u64.. {
        // The next read may wait for someone who is waiting for our answers.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        if !read_line(&mut input, &mut line).context("cannot read standard input")? {
            break;
        }
        let reply = match text_of(&line) {
            Ok(text) if text.trim().is_empty() => continue,
            text => text.and_then(&mut answer),
        };
        match reply {
            Ok(reply) => output.write_all((reply + "\n").as_bytes())?,
            Err(error) => {
                // On a terminal, the error then shows after the answers before it.
                output.flush()?;
                report(format_args!("line {number}: {error:#}"));
                exit = Exit::BadInput;
            }
        }
    }
    Ok(exit)
}

/// Reads a line, keeping just enough of a long one to tell that it is too long. False at the end.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(!line.is_empty())
}

fn text_of(line: &[u8]) -> anyhow::Result<&str> {
    ensure!(line.len() <= MAX_LINE_BYTES, "longer than {MAX_LINE_BYTES} bytes");
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.context("not UTF-8 text (save the input as UTF-8)")?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    // Lines that end in CR alone would run together, and two small hands would pass for one.
    ensure!(!text.contains('\r'), "has a carriage return inside (end lines with LF or CRLF)");
    Ok(text)
}
