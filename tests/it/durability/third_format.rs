//! A database and an export of format 3, which every later release must open whole.
//!
//! Until that format is released, this writes both again. Afterwards they are never edited.
//!
//! ```sh
//! TEST_WRITE_FIXTURES=1 cargo test --test it third_format::the_fixture
//! ```

use std::collections::BTreeSet;
use std::fs;

use super::fixtures::{Fixture, read};
use super::recording;

pub const THIRD: Fixture = Fixture {
    dump: "tests/fixtures/third_format.sql",
    export: "tests/fixtures/third_format.jsonl",
};

/// The words in quotes that a colon follows.
fn field_names(dump: &str) -> BTreeSet<&str> {
    let names = dump.split("\":").filter_map(|before| Some(before.rsplit_once('"')?.1));
    names.filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '_')).collect()
}

#[tokio::test]
async fn the_fixture_has_every_field_that_the_bot_writes() {
    let (dump, export) = recording::record().await;
    if std::env::var_os("TEST_WRITE_FIXTURES").is_some() {
        fs::write(THIRD.dump, &dump).unwrap();
        fs::write(THIRD.export, export).unwrap();
    }
    let fixture = read(THIRD.dump);
    let new = &field_names(&dump) - &field_names(&fixture);
    assert!(new.is_empty(), "{new:?} are new: see the top of {}", file!());
}
