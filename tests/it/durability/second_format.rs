//! A database and an export of format 2, which every later release must open whole.
//!
//! Until that format is released, this writes both again. Afterwards they are never edited.
//!
//! ```sh
//! TEST_WRITE_FIXTURES=1 cargo test --test it second_format::the_fixture
//! ```

use std::collections::BTreeSet;
use std::fs;

use super::recording::{self, GAMES};
use super::*;
use crate::standin::ADMIN;

const DUMP: &str = "tests/fixtures/second_format.sql";
const EXPORT: &str = "tests/fixtures/second_format.jsonl";

on_both!(
    the_database_and_the_export_give_back_every_value,
    the_bot_posts_the_result_and_finishes_every_game,
);

fn read(fixture: &str) -> String {
    fs::read_to_string(fixture).unwrap()
}

/// The words in quotes that a colon follows.
fn field_names(dump: &str) -> BTreeSet<&str> {
    let names = dump.split("\":").filter_map(|before| Some(before.rsplit_once('"')?.1));
    names.filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '_')).collect()
}

#[tokio::test]
async fn the_fixture_has_every_field_that_the_bot_writes() {
    let (dump, export) = recording::record().await;
    if std::env::var_os("TEST_WRITE_FIXTURES").is_some() {
        fs::write(DUMP, &dump).unwrap();
        fs::write(EXPORT, export).unwrap();
    }
    let fixture = read(DUMP);
    let new = &field_names(&dump) - &field_names(&fixture);
    assert!(new.is_empty(), "{new:?} are new: see the top of {}", file!());
}

async fn assert_holds_all(launcher: &Launcher) -> Export {
    let (old, new) = (Export::parse(&read(EXPORT)), Export::of(launcher).await);
    assert_eq!(new.0.len(), old.0.len());
    // The first line names the format, which may move on.
    for old in &old.0[1..] {
        assert!(new.0.iter().any(|new| includes(new, old)), "this row was lost: {old}");
    }
    new
}

async fn the_database_and_the_export_give_back_every_value(engine: Engine) {
    let restored = Site::new(engine).await;
    restored.restore(&read(DUMP)).await;
    let exported = assert_holds_all(&restored.launcher).await;
    let exported: Vec<String> = exported.0.iter().map(Value::to_string).collect();
    for export in [read(EXPORT), exported.join("\n")] {
        let site = Site::new(engine).await;
        fs::write(site.discord.home().join("old.jsonl"), export).unwrap();
        assert_eq!(subcommand(&site.launcher, &["import", "old.jsonl"]).await.0, 0);
        assert_holds_all(&site.launcher).await;
    }
}

async fn the_bot_posts_the_result_and_finishes_every_game(engine: Engine) {
    let (site, export) = (Site::new(engine).await, Export::parse(&read(EXPORT)));
    // Rows are in the order of their channels, which is that of `GAMES`.
    let old_ids: Vec<_> = export.rows("game").map(|game| game["channel"].to_string()).collect();
    assert_eq!(old_ids.len(), GAMES.len());
    let channels = GAMES.map(|_| site.discord.channel(1));
    let mut dump = read(DUMP);
    for (old_id, channel) in old_ids.iter().zip(&channels) {
        dump = dump.replace(old_id.trim_matches('"'), &channel.id.to_string());
    }
    site.restore(&dump).await;
    let now = jiff::Timestamp::now().as_millisecond();
    site.execute(&format!("UPDATE results SET saved = {now}")).await;
    let _bot = site.launcher.start().await;

    channels.last().unwrap().post_containing("**ann** made 24").await;
    for ((_, last_words), channel) in GAMES.iter().zip(&channels) {
        // They have run out by themselves, unless the fixture is new.
        channel.send_slash(ADMIN, "24 stop", &[]).await;
        let is_end =
            |post: &Message| last_words.split('|').any(|words| post.text().contains(words));
        channel.post_where(last_words, is_end).await;
    }
    site.wait_for_count("games", 0).await;
    assert_eq!(site.count("damaged_rows").await, 1, "only the fixture's own");
}
