//! Markup that is the same in every language.

use crate::game::ChannelId;

const LONGEST_NAME: usize = 32;

/// A display name as inert text: no markdown, link or ping, and no effect on the text around it.
/// `None` if nothing of it can be seen.
pub(super) fn escape_name(name: &str) -> Option<String> {
    let is_control = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown: String = name.chars().filter(|&c| !is_control(c)).take(LONGEST_NAME).collect();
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
        _ if escaped.is_empty() => None,
        // Isolated, or the figures beside it would change places.
        _ if escaped.contains(is_right_to_left) => Some(format!("\u{2068}{escaped}\u{2069}")),
        _ => Some(escaped),
    }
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

/// The parts that are there, with a dot between them.
pub(super) fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn channel_links<'a>(channels: impl IntoIterator<Item = &'a ChannelId>) -> String {
    channels.into_iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(" ")
}
