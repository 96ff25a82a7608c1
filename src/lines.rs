//! Reads lines of UTF-8 text in bounded memory, for every command that reads a pipe or a file.

use std::io::{self, BufRead, Read};

/// The limit for lines that people type. It has room for the longest Discord message.
pub const MAX_TYPED_BYTES: usize = 32 * 1024;

/// Why a line cannot be read. The lines after it can still be read, except after `Io`.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("it is longer than {0} bytes")]
    TooLong(usize),
    #[error("it is not UTF-8; save the input as UTF-8")]
    NotUtf8,
    /// Lines that end in CR alone would run together, and two small hands would pass for one.
    #[error("it has a carriage return inside; end lines with LF or CRLF")]
    CarriageReturn,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Works like [`BufRead::lines`], but gives up on a line as soon as it is over the limit.
pub struct LineReader<R> {
    pub input: R,
    max_bytes: usize,
    /// The rest of a long line is skipped only when the next line is wanted, as it may never end.
    is_inside_long_line: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R, max_bytes: usize) -> Self {
        Self { input, max_bytes, is_inside_long_line: false }
    }

    fn read(&mut self) -> Result<Option<String>, LineError> {
        if self.is_inside_long_line {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        (&mut self.input).take(self.max_bytes as u64 + 1).read_until(b'\n', &mut bytes)?;
        self.is_inside_long_line = bytes.len() > self.max_bytes && !bytes.ends_with(b"\n");
        if self.is_inside_long_line {
            return Err(LineError::TooLong(self.max_bytes));
        }
        let text = str::from_utf8(&bytes).map_err(|_| LineError::NotUtf8)?;
        let line = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        if line.contains('\r') {
            return Err(LineError::CarriageReturn);
        }
        Ok((!bytes.is_empty()).then(|| line.to_owned()))
    }
}

impl<R: BufRead> Iterator for LineReader<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_costs_only_itself() {
        let input = b"\xef\xbb\xbfa\r\n\n12345678\n123456789\nb\n\xff\nc\rd\n12345678";
        let lines: Vec<_> = LineReader::new(&input[..], 8)
            .map(|line| line.unwrap_or_else(|error| format!("{error:?}")))
            .collect();
        let expected =
            ["a", "", "12345678", "TooLong(8)", "b", "NotUtf8", "CarriageReturn", "12345678"];
        assert_eq!(lines, expected);
    }
}
