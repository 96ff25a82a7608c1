//! Tables as CSV and as an Excel workbook, both of which spreadsheet programs open as they are meant.

use csv::{Terminator, WriterBuilder};
use jiff::civil::Date;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

/// A CSV file begins with this, or Excel reads it in the system's old encoding.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The number of the built-in format that shows a date as the reader's country writes it.
const LOCAL_DATE: u8 = 14;

pub(super) struct Sheet {
    pub name: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub(super) enum Cell {
    Empty,
    /// The bot's own words, which no program takes for anything else.
    Label(String),
    /// A player's text.
    Words(String),
    Arithmetic(String),
    Count(u32),
    /// A duration, which is shown in seconds.
    Millis(u32),
    Date(Date),
}

impl Sheet {
    pub fn csv(&self) -> String {
        let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
        // Rows of one length cannot fail on their way into memory.
        _ = writer.write_record(&self.columns);
        for row in &self.rows {
            _ = writer.write_record(row.iter().map(Cell::for_csv));
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    fn write_to(&self, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
        // A cell with the format `@` stays text even after its reader has edited it.
        let [text, tenths] = ["@", "0.0"].map(|code| Format::new().set_num_format(code));
        let date = Format::new().set_num_format_index(LOCAL_DATE);
        worksheet.set_name(&self.name)?.set_freeze_panes(1, 1)?;
        worksheet.write_row_with_format(0, 0, &self.columns, &Format::new().set_bold())?;
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Empty => continue,
                    Cell::Label(words) | Cell::Words(words) | Cell::Arithmetic(words) => {
                        worksheet.write_string_with_format(row, column, words, &text)
                    }
                    Cell::Count(count) => worksheet.write_number(row, column, *count),
                    Cell::Millis(millis) => {
                        let seconds = f64::from(*millis) / 1000.0;
                        worksheet.write_number_with_format(row, column, seconds, &tenths)
                    }
                    Cell::Date(day) => worksheet.write_date_with_format(row, column, day, &date),
                }?;
            }
        }
        worksheet.autofit();
        Ok(())
    }
}

pub(super) fn workbook(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        sheet.write_to(workbook.add_worksheet())?;
    }
    workbook.save_to_buffer()
}

impl Cell {
    fn for_csv(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Label(text) => text.clone(),
            Self::Words(text) => words_cell(text),
            Self::Arithmetic(text) => arithmetic_cell(text),
            Self::Count(count) => count.to_string(),
            // Seconds are whole, since no decimal mark works everywhere.
            Self::Millis(millis) => (millis.saturating_add(500) / 1000).to_string(),
            Self::Date(date) => date.to_string(),
        }
    }
}

/// A player's text. Unless it is plainly words, an apostrophe goes before it, since `=1+1`, `-2`,
/// `May 4` and `TRUE` would all be turned into something else.
fn words_cell(text: &str) -> String {
    // Where the system's list separator is a semicolon, one would begin a cell of its own.
    let text = text.replace(char::is_control, " ").replace(';', ",");
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.contains(char::is_numeric)
        && !["true", "false"].contains(&text.trim().to_lowercase().as_str());
    if is_plain { text } else { format!("'{text}") }
}

/// Arithmetic as the bot prints it. With only minus signs it could pass for a date.
fn arithmetic_cell(text: &str) -> String {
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
