//! What players read.

mod limits;
mod transcripts;

use super::text::{bold_name, duration, name};

#[test]
fn times_are_rounded_to_the_nearest_tenth() {
    let cases = [
        (49, "0.0 s"),
        (14_250, "14.3 s"),
        (119_949, "119.9 s"),
        (119_950, "2 min 0 s"),
        (3_725_000, "1 h 2 min"),
        (u32::MAX, "1193 h 2 min"),
    ];
    for (millis, shown) in cases {
        assert_eq!(duration(millis), shown);
    }
}

#[test]
fn a_name_stays_text() {
    assert_eq!(name("**[x](y)** <@1>"), "\\*\\*\\[x\\]\\(y\\)\\*\\* \\<@\u{200b}1\\>");
    assert_eq!(name("a\nb\u{202e}c"), "abc");
    assert_eq!(name("דן"), "\u{2068}דן\u{2069}");
    assert_eq!(name(" \u{200f} "), "someone");
}

/// Discord shows the stars of `** ann **` instead of bold.
#[test]
fn a_bold_name_has_no_space_at_its_ends() {
    assert_eq!(bold_name("\u{200e} ann \u{200e}"), "**ann**");
    assert_eq!(bold_name(&format!("{} b", "a".repeat(31))), format!("**{}**", "a".repeat(31)));
}
