//! CSV that spreadsheet programs open as it is meant.

use csv::{Terminator, WriterBuilder};

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn csv<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> Vec<u8> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(&mut bytes);
    for row in rows {
        // Rows of one length cannot fail on their way into memory.
        _ = writer.write_record(row);
    }
    drop(writer);
    bytes
}

/// A player's text. Unless it is plainly words, an apostrophe goes before it, since `=1+1`, `-2`,
/// `May 4` and `TRUE` would all be turned into something else.
pub(super) fn words_cell(text: &str) -> String {
    // Where the system's list separator is a semicolon, one would begin a cell of its own.
    let text = text.replace(char::is_control, " ").replace(';', ",");
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.contains(char::is_numeric)
        && !["true", "false"].contains(&text.trim().to_lowercase().as_str());
    if is_plain { text } else { format!("'{text}") }
}

/// Arithmetic as the bot prints it. With only minus signs it could pass for a date.
pub(super) fn arithmetic_cell(text: &str) -> String {
    let is_plain = text.contains(['×', '÷', '+']) && !text.starts_with('−');
    if is_plain { text.to_owned() } else { format!("'{text}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_words_go_without_an_apostrophe() {
        for plain in ["Ann Lee", "王小明", "สมชาย", "o'brien"] {
            assert_eq!(words_cell(plain), plain);
        }
        for text in ["=1+1", "@x", "-2", "+1", "1/3", "May 4", "True", " =1", "＝1", "5月4日", ""]
        {
            assert_eq!(words_cell(text), format!("'{text}"));
        }
        assert_eq!(words_cell("x;=y\t=z"), "x,=y =z");
        assert_eq!(["1 ÷ 3", "25 − 1"].map(arithmetic_cell), ["1 ÷ 3", "'25 − 1"]);
    }
}
