//! Plays the bot into a database that has every kind of row, and a game in each mode.

use sqlx::{AssertSqlSafe, query_as, query_scalar};

use super::*;
use crate::standin::{ADMIN, ALWAYS, ANN, BOB, CAT, Fault, Route};

/// How Ann starts each game, and words that its end must show. Bob's id is 102.
pub const GAMES: [(&str, &str); 9] = [
    ("3 3 8 8", "`3 3 8 8` has one solution"),
    ("play cards 5 target 36 max 10 whole", "36"),
    ("bluff", "solution"),
    ("hunt", "bob"),
    ("everyone", "bob"),
    ("everyone bluff", "solution"),
    ("duel <@102>", "Duel over"),
    ("duel <@102> easy", "The "),
    ("match 3", "Match over"),
];

/// Returns a dump of the database, and its export.
pub async fn record() -> (String, String) {
    let site = Site::new(Engine::Sqlite).await;
    stop(site.launcher.start().await).await;
    site.execute("INSERT INTO players VALUES ('server:1', '999', 0, '{')").await;
    let mut bot = site.launcher.start().await;
    fill_the_scores(&site.discord).await;
    start_the_games(&site).await;
    bot.kill();

    assert_eq!(subcommand(&site.launcher, &["export", "all.jsonl"]).await.0, 0);
    let export = std::fs::read_to_string(site.discord.home().join("all.jsonl")).unwrap();
    (dump(&mut connect_to_sqlite(&site.discord).await).await, export)
}

async fn answer(channel: &Channel, user: User, text: &str) {
    channel.slash(user, "24 answer", &[("expression", text.into())]).await;
}

async fn fill_the_scores(discord: &Discord) {
    let (channel, elsewhere) = (discord.channel(1), discord.channel(2));
    elsewhere.slash(ADMIN, "24-admin timezone", &[("zone", "Europe/Paris".into())]).await;
    let changed = elsewhere.slash(ADMIN, "24-admin prefix", &[("prefix", "?m".into())]).await;
    assert_contains(&changed.text(), "?m");
    win(&discord.dm(BOB), BOB).await;
    win(&channel, BOB).await;
    let daily = channel.slash(ANN, "24 daily", &[]).await.post().clone();
    daily.click(ANN, "Answer").await.submit(&solution(&daily)).await;
    let leaver = User::new(555, "leaver");
    channel.say(leaver, "!24 forget confirm");
    channel.post_containing("erased").await;
}

async fn start_the_games(site: &Site) {
    let channels = GAMES.map(|_| site.discord.channel(1));
    for ((words, _), channel) in GAMES.iter().zip(&channels) {
        channel.say(ANN, &format!("!24 {words} time 600"));
    }
    let [own_hand, _, _, hunt, everyone, _, duel, _challenge, series] = &channels;
    for channel in &channels {
        channel.next_post().await;
    }
    let first_in = |channel: &Channel| channel.posts().remove(0);

    answer(own_hand, BOB, "3+3+8+8").await;
    first_in(own_hand).click(BOB, "Hint").await;
    first_in(own_hand).click(CAT, "Give up").await;
    answer(hunt, BOB, &solution(&first_in(hunt))).await;
    answer(everyone, BOB, &solution(&first_in(everyone))).await;
    duel.slash(BOB, "24 accept", &[]).await;

    // This leaves the match in its pause, and the result of its first hand unposted.
    site.wait_for_count("results", 0).await;
    series.fail(Route::CreateMessage, ALWAYS, Fault::Hang);
    series.say(ANN, &solution(&first_in(series)));
    site.wait_for_count("results", 1).await;
}

/// SQL that makes the same database, with the checksums of its migrations.
async fn dump(db: &mut SqliteConnection) -> String {
    let schema = "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid";
    let schema: Vec<(String, String)> = query_as(schema).fetch_all(&mut *db).await.unwrap();
    let mut statements = Vec::new();
    for (name, definition) in schema {
        statements.push(definition);
        let values = "SELECT group_concat('quote(' || name || ')', ' || '','' || ')
                      FROM pragma_table_info($1)";
        let values = query_scalar::<_, Option<String>>(values).bind(&name).fetch_one(&mut *db);
        // An index has no columns.
        let Some(values) = values.await.unwrap() else { continue };
        let inserts = format!("SELECT 'INSERT INTO {name} VALUES(' || {values} || ')' FROM {name}");
        let inserts = query_scalar::<_, String>(AssertSqlSafe(inserts)).fetch_all(&mut *db);
        statements.extend(inserts.await.unwrap());
    }
    statements.join(";\n") + ";\n"
}
