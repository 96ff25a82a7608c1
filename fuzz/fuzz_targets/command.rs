//! Reads any text as a chat message, and as the words of a command.

#![no_main]

use libfuzzer_sys::fuzz_target;
use make24::internal::{Command, after_prefix};

fuzz_target!(|text: &str| {
    for prefix in ["!24", "$", "?é"] {
        if let Some(rest) = after_prefix(text, prefix) {
            assert!(text.trim_end().ends_with(rest), "{rest:?}");
        }
        assert_eq!(after_prefix(&format!("{prefix} {text}"), prefix), Some(text.trim()));
    }

    // The button for the next hand holds these words, so they must mean the same.
    if let Command::Start(_, mut options) = Command::parse(text, &[]) {
        options.hand = None;
        let again = Command::parse(&format!("play {options}"), &[]);
        assert!(matches!(again, Command::Start(_, read) if read == options), "{again:?}");
    }
});
