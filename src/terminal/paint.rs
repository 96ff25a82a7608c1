//! Turns a message from the view into terminal text: markdown becomes colour, a hand becomes cards
//! drawn with box characters, and a chart becomes a row of bars.

use crate::puzzle::cards::{Card, Suit};
use crate::view::{Message, Picture, Subject};

const RED: (&str, &str) = ("\x1b[31m", "\x1b[39m");
const CODE: (&str, &str) = ("\x1b[36m", "\x1b[39m");
const BOLD: (&str, &str) = ("\x1b[1m", "\x1b[22m");

pub(super) fn message(message: &Message, colour: bool) -> String {
    let mut lines: Vec<String> =
        message.flattened().lines().map(|line| markdown(line, colour)).collect();
    if let Some(Picture { subject, caption, .. }) = &message.picture {
        match subject {
            Subject::Hand(hand) => {
                let is_values = |line: &str| line.chars().all(|c| "` 0123456789".contains(c));
                let place = message.text.lines().position(is_values).unwrap_or(0);
                lines.splice(place..place, cards(hand, colour));
            }
            Subject::Times(millis) => {
                lines.push(format!("{} {}", caption.as_deref().unwrap_or(""), sparkline(millis)));
            }
        }
    }
    if let Some(document) = &message.document {
        lines.extend(document.text().lines().map(str::to_owned));
    }
    lines.join("\n") + "\n\n"
}

/// Without colour, code spans keep their backticks, which show where the arithmetic ends.
fn markdown(line: &str, colour: bool) -> String {
    let (mut bold, mut code) = (false, false);
    let mut text = String::new();
    let mut chars = line.trim_start_matches("-# ").chars().peekable();
    let toggle = |is_on: &mut bool, (on, off): (&'static str, &'static str)| {
        *is_on = !*is_on;
        if *is_on { on } else { off }
    };
    while let Some(c) = chars.next() {
        match c {
            '`' => text.push_str(toggle(&mut code, if colour { CODE } else { ("`", "`") })),
            _ if code => text.push(c),
            '\\' => text.extend(chars.next()),
            '*' if chars.next_if_eq(&'*').is_some() => {
                text.push_str(toggle(&mut bold, if colour { BOLD } else { ("", "") }));
            }
            '|' | '\u{200b}' => {}
            _ => text.push(c),
        }
    }
    text
}

fn cards(hand: &[Card], colour: bool) -> [String; 5] {
    let faces: Vec<[String; 5]> = hand.iter().map(|&card| face(card, colour)).collect();
    std::array::from_fn(|row| {
        faces.iter().map(|face| face[row].as_str()).collect::<Vec<_>>().join(" ")
    })
}

fn face(card: Card, colour: bool) -> [String; 5] {
    let (on, off) = if colour && card.suit.is_red() { RED } else { ("", "") };
    let value = card.value.to_string();
    let rank = card.letter().map_or(value.clone(), String::from);
    let suit = match card.suit {
        Suit::Spades => '♠',
        Suit::Hearts => '♥',
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
    };
    [
        "╭─────╮".into(),
        format!("│{on}{rank:<5}{off}│"),
        format!("│{on}{suit:^5}{off}│"),
        format!("│{on}{value:>5}{off}│"),
        "╰─────╯".into(),
    ]
}

fn sparkline(millis: &[u32]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let slowest = millis.iter().max().map_or(1, |&slowest| slowest as usize + 1);
    millis.iter().map(|&time| BARS[time as usize * BARS.len() / slowest]).collect()
}

#[cfg(test)]
mod tests {
    use super::markdown;

    #[test]
    fn markup_becomes_colour_and_escaped_names_stay_text() {
        let line = r"**a\*\*\|b** ||`1 × 2`||";
        assert_eq!(markdown(line, false), "a**|b `1 × 2`");
        assert_eq!(markdown(line, true), "\x1b[1ma**|b\x1b[22m \x1b[36m1 × 2\x1b[39m");
    }
}
