//! Small pieces of wording that many messages share.

use std::fmt::Display;

use crate::Expr;

const LONGEST_NAME: usize = 32;
/// Lists are cut at this length, which leaves the rest of a message room within Discord's 2,000.
const LIST_BUDGET: usize = 1100;

/// A display name as inert text: no markdown, link or ping, and no effect on the text around it.
pub(super) fn name(name: &str) -> String {
    let is_steering = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown: String = name.chars().filter(|&c| !is_steering(c)).take(LONGEST_NAME).collect();
    let mut escaped = String::new();
    for c in shown.trim().chars() {
        match c {
            '@' => escaped.push_str("@\u{200b}"),
            c if c.is_ascii_punctuation() => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
    }
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    match escaped {
        _ if escaped.is_empty() => "someone".into(),
        // Isolated, or the figures beside it would change places.
        _ if escaped.contains(is_right_to_left) => format!("\u{2068}{escaped}\u{2069}"),
        _ => escaped,
    }
}

pub(super) fn bold_name(raw: &str) -> String {
    format!("**{}**", name(raw))
}

pub(super) fn duration(millis: u32) -> String {
    let tenths = millis.saturating_add(50) / 100;
    let seconds = tenths / 10;
    match seconds {
        ..120 => format!("{seconds}.{} s", tenths % 10),
        120..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        _ => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
    }
}

/// `1 point`, `2 points`.
pub(super) fn count<N: Copy + Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}

pub(super) fn medal(rank: usize) -> String {
    match rank {
        1 => "🥇".into(),
        2 => "🥈".into(),
        3 => "🥉".into(),
        // A bare `4.` would start a markdown list, which renumbers ties.
        _ => format!("`{rank}.`"),
    }
}

pub(super) fn steps(solution: &Expr) -> String {
    let steps: Vec<String> = solution.steps().iter().map(|step| format!("`{step}`")).collect();
    steps.join(" → ")
}

/// As many lines as fit, at most `most`, and then how many of the `total` were left out.
pub(super) fn list(
    lines: impl IntoIterator<Item = String>,
    most: usize,
    total: usize,
) -> Vec<String> {
    let mut room = LIST_BUDGET;
    let fits = |line: &String| {
        room = room.saturating_sub(line.encode_utf16().count() + 1);
        room > 0
    };
    let mut shown: Vec<String> = lines.into_iter().take(most).take_while(fits).collect();
    if shown.len() < total {
        shown.push(format!("… and {} more", total - shown.len()));
    }
    shown
}

/// The parts that are there, with a dot between them.
pub(super) fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
