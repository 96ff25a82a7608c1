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

    // Nothing may panic, and spaces around a command change nothing.
    let parse = |text: &str| Command::parse(text, &[], |_| None);
    assert_eq!(parse(text), parse(&format!(" {text}\n")));
});
