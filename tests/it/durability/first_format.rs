//! A database and an export that the first release wrote. Every later release must open them, so
//! the fixtures are never edited or made again.

use super::*;
use crate::standin::{ADMIN, ANN, BOB};

const DUMP: &str = include_str!("../../fixtures/first_format.sql");
const EXPORT: &str = include_str!("../../fixtures/first_format.jsonl");

/// The channel of each running game, and words that its end must show.
const GAMES: [(&str, &str); 6] = [
    ("1586098098432638978", "`3 3 8 8` has one solution"),
    ("1586098098432638979", "bob"), // leads the match
    ("1586098098432638980", "ann"), // has a find in the hunt
    ("1586098098432638981", "bob"), // is right in the round for everyone
    ("1586098098432638982", "`1 2 4 10`"),
    ("1586098098432638983", "`1 8 9 10 12`"),
];

async fn restore(discord: &Discord, dump: &str) {
    let mut connection = connect_to_sqlite(discord).await;
    sqlx::raw_sql(sqlx::AssertSqlSafe(dump)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// A later release may add fields, but not lose or change one.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| includes(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        _ => new == old,
    }
}

async fn assert_holds_the_fixture(launcher: &Launcher) {
    let export = Export::of(launcher).await;
    assert_eq!([ANN, BOB].map(|who| export.total(who, "points")), [60, 60]);
    // The first line names the format, which may move on.
    for old in &Export::parse(EXPORT).0[1..] {
        assert!(export.0.iter().any(|new| includes(new, old)), "this row was lost: {old}");
    }
}

#[tokio::test]
async fn the_database_gives_back_every_value() {
    let discord = Discord::start().await;
    restore(&discord, DUMP).await;
    assert_holds_the_fixture(&on_sqlite(&discord)).await;
}

#[tokio::test]
async fn the_export_is_imported() {
    let discord = Discord::start().await;
    std::fs::write(discord.home().join("old.jsonl"), EXPORT).unwrap();
    let launcher = on_sqlite(&discord);
    assert_eq!(subcommand(&launcher, &["import", "old.jsonl"]).await.0, 0);
    assert_holds_the_fixture(&launcher).await;
}

#[tokio::test]
async fn the_bot_takes_up_the_scores_and_settings() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let without_games = format!("{DUMP} DELETE FROM games;");
    restore(&discord, &without_games).await;
    let _bot = on_sqlite(&discord).start().await;

    channel.say(BOB, "?m top all");
    let top = channel.next_post().await.text();
    assert_contains(&top, "ann · 60 points");
    assert_contains(&top, "**bob** · 30 points");
    let stats = channel.slash(ANN, "24 stats", &[]).await.text();
    for figure in ["Solved: 4", "best 3", "Daily streak", "Rating: 1016"] {
        assert_contains(&stats, figure);
    }
    let settings = channel.slash(ADMIN, "24 settings", &[]).await.text();
    for setting in ["90 seconds", "easy", "Europe/Paris", "reaction", "1 player"] {
        assert_contains(&settings, setting);
    }
}

#[tokio::test]
async fn the_bot_finishes_the_running_games() {
    let discord = Discord::start().await;
    let games = GAMES.map(|(old_id, words)| (old_id, discord.channel(1), words));
    let dump = games.iter().fold(DUMP.to_owned(), |dump, (old_id, channel, _)| {
        dump.replace(old_id, &channel.id.to_string())
    });
    restore(&discord, &dump).await;
    let _bot = on_sqlite(&discord).start().await;

    for (_, channel, words) in games {
        // They have run out by themselves, unless this machine's clock is behind the fixture's.
        channel.send_slash(ADMIN, "24 stop", &[]).await;
        channel.post_containing(words).await;
    }
}
