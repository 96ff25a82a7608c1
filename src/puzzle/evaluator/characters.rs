//! Gives each digit, sign and bracket one spelling, whatever keyboard it came from.
//!
//! `（８➕４）✖２` becomes `(8+4)×2`, so the later stages need to know only ASCII, `×` and `÷`.

use std::borrow::Cow;

use unicode_normalization::char::decompose_compatible;

use super::budget::{Budget, price};

/// The zero of each script whose digits follow it in order.
const ZEROS: [char; 16] =
    ['٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '๐', '໐', '༠', '၀', '០'];

/// The first of each series of circled numbers from 1 to 10 that Unicode does not decompose.
const CIRCLED_ONES: [char; 4] = ['❶', '➀', '➊', '⓵'];

/// The text with look-alikes replaced by ASCII, `×` or `÷`, and decoration removed.
pub(super) fn simplify<'a>(message: &'a str, budget: &Budget) -> Option<Cow<'a, str>> {
    if message.is_ascii() {
        return Some(Cow::Borrowed(message));
    }
    let mut text = String::with_capacity(message.len());
    for c in message.chars() {
        // Inside a Japanese word, this dash makes a vowel long.
        let is_long_vowel = c == 'ー' && text.ends_with(|last| matches!(last, 'ァ'..='ヺ'));
        if c.is_ascii() || is_common_letter(c) || is_long_vowel {
            text.push(c);
        } else if let Some(replacement) = replacement(c) {
            text.push_str(replacement);
        } else if is_common_mark(c) {
            text.push(c);
        } else {
            budget.spend(price::CHARACTER)?;
            match foreign_number(c) {
                Some(value) => text.push_str(&value.to_string()),
                None => push_compatible(c, &mut text),
            }
        }
    }
    Some(Cow::Owned(text))
}

/// The letters that most chat beyond ASCII is made of. Knowing them spares a search of Unicode.
pub(super) fn is_common_letter(c: char) -> bool {
    is_accented(c)
        || matches!(c, 'а'..='ф' | 'ц'..='я' | 'ก'..='\u{e3a}' | 'เ'..='\u{e4e}')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ㄱ'..='ㅣ' | '一'..='\u{9fff}' | '가'..='힣')
}

pub(super) fn is_latin_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || is_accented(c)
}

pub(super) fn is_accented(c: char) -> bool {
    matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ÿ')
}

/// The commonest marks: Chinese and Japanese stops, and most emoji.
pub(super) fn is_common_mark(c: char) -> bool {
    matches!(c, '、' | '。' | '→' | '🌀'..='🫿')
}

fn replacement(c: char) -> Option<&'static str> {
    Some(match c {
        '➕' | '˖' | '✚' => "+",
        '−' | '‐'..='―' | '➖' | '˗' | '⁃' | '﹘' | '─' | 'ー' | 'ｰ' => "-",
        '✖' | '✕' | '⨯' | '⨉' | '·' | '⋅' | '∙' | '・' | '･' | '∗' | '⁎' | '✱' | '✳' | '٭' => {
            "×"
        }
        // Crosses that may also mean "wrong", and the Cyrillic and Greek letters that look like x.
        '❌' | '❎' | '✗' | '✘' | 'х' | 'Х' | 'χ' | 'Χ' => "x",
        '➗' | '∕' | '⁄' | '⧸' | '╱' => "÷",
        '∶' => ":",
        // It has the space after a colon built in.
        '：' => ": ",
        '【' | '〔' | '〖' | '〈' | '《' | '⟨' | '❨' | '❪' | '⟮' | '⦅' => "(",
        '】' | '〕' | '〗' | '〉' | '》' | '⟩' | '❩' | '❫' | '⟯' | '⦆' => ")",
        '🟰' | '≈' | '≡' | '═' => "=",
        '❗' | '❕' => "!",
        '‘' | '’' => "'",
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』' => "\"",
        '٫' => ".",
        '🔟' => "10",
        // Unicode would turn these into plain digits, and so `5²` into 52.
        '²' | '³' | '¹' | '⁰'..='ⁿ' => "^",
        '₀'..='₎' => "±",
        '♠'..='♧' | '❤' => "",
        '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
        _ => return is_invisible(c).then_some(""),
    })
}

/// The frame of a keycap, emoji styles, and characters that take no room.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{ad}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

fn foreign_number(c: char) -> Option<u32> {
    let place_after = |first: &char| u32::from(c).checked_sub((*first).into()).filter(|&n| n < 10);
    let circled = || CIRCLED_ONES.iter().find_map(place_after).map(|place| place + 1);
    ZEROS.iter().find_map(place_after).or_else(circled)
}

/// Writes full-width, bold and circled forms as ASCII, and any other character as it is.
fn push_compatible(c: char, text: &mut String) {
    let start = text.len();
    decompose_compatible(c, |part| text.push(part));
    if !text[start..].is_ascii() {
        text.truncate(start);
        text.push(c);
    }
}

/// The two parts of a fraction that is one character, such as `⅓`.
pub(super) fn fraction(c: char) -> Option<(u32, u32)> {
    if !matches!(c, '¼'..='¾' | '⅐'..='⅞') {
        return None;
    }
    let mut parts = String::new();
    decompose_compatible(c, |part| parts.push(part));
    let (above, below) = parts.split_once('⁄')?;
    Some((above.parse().ok()?, below.parse().ok()?))
}
