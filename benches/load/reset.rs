//! A quiet server's waits while others reset 5,000 scores each, with PostgreSQL 2 ms away.

#[path = "../../tests/it/durability/link.rs"]
#[expect(dead_code, reason = "this link never goes silent")]
mod link;

use std::time::{Duration, Instant};

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::time::sleep;

use self::link::Link;
use crate::standin::{ADMIN, Channel, Discord, Post};
use crate::{GRACE, PACE, make24, player, solution, summarise};

const PLAYERS: u64 = 5000;
const ROUND_TRIP: Duration = Duration::from_millis(2);
/// One server resets in each round. They have the ids from 1.
const ROUNDS: u64 = 20;
const QUIET: u64 = ROUNDS + 1;
/// A reset is asked for this long before a round ends, so that its save is under way by then.
const HEAD_START: Duration = Duration::from_millis(50);

pub async fn compare() {
    println!("a quiet server on a PostgreSQL {ROUND_TRIP:?} away");
    let Ok(server) = std::env::var("TEST_POSTGRES_URL") else {
        return println!("  left out: TEST_POSTGRES_URL is not set");
    };
    let name = format!("make24_bench_{}", rand::random::<u64>());
    execute(&server, format!("CREATE DATABASE {name}")).await;
    let mut url = Url::parse(&server).unwrap();
    url.set_path(&name);
    let [alone, beside] = measure(url.as_str()).await;
    execute(&server, format!("DROP DATABASE {name} WITH (FORCE)")).await;
    for (what, alone, beside) in [("a deal", alone[0], beside[0]), ("a round", alone[1], beside[1])]
    {
        let (ratio, more) = (beside.div_duration_f64(alone), beside.saturating_sub(alone));
        println!("  p99 of {what} beside the resets: {ratio:.2}×, {more:.1?} more");
    }
}

async fn execute(url: &str, sql: String) {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
}

/// Returns what [`play`] does, alone and then beside the resets.
async fn measure(url: &str) -> [[Duration; 2]; 2] {
    let (discord, link) = (Discord::start().await, Link::to(url, ROUND_TRIP));
    let table = discord.channel(QUIET);
    let large: Vec<_> = (1..=ROUNDS).map(|server| discord.channel(server)).collect();
    let _bot = make24(&discord).0.without_env(PACE).env("DATABASE_URL", &link.url).start().await;
    // The first deal also loads the server's scores.
    table.say(player(0), "!24");
    table.say(player(0), &solution(&table.next_post().await.hand()));
    table.post_containing("made 24").await;
    println!("  alone");
    let alone = play(&table, &[]).await;

    let fill = format!(
        "INSERT INTO players SELECT 'server:' || server, id, since, data
         FROM (SELECT * FROM players LIMIT 1) AS model,
              generate_series(1, {ROUNDS}) AS server, generate_series(1, {PLAYERS}) AS id;
         ANALYZE players"
    );
    execute(url, fill).await;
    let mut warnings = Vec::new();
    for channel in &large {
        while !channel.slash(ADMIN, "24 top", &[]).await.text().contains("player") {
            sleep(Duration::from_secs(1)).await;
        }
        warnings.push(channel.slash(ADMIN, "24-admin reset-scores", &[]).await.post().clone());
    }
    println!("  beside a reset of {PLAYERS} in each round");
    [alone, play(&table, &warnings).await]
}

/// Returns the 99th percentile of the wait for a deal, and that for a round's result.
async fn play(table: &Channel, warnings: &[Post]) -> [Duration; 2] {
    let (mut deals, mut results, mut unsaved) = (Vec::new(), Vec::new(), 0);
    for round in 0..usize::try_from(ROUNDS).unwrap() {
        let asked = Instant::now();
        table.say(player(round), "!24");
        let deal = table.next_post().await;
        deals.push(deal.arrived - asked);
        // Nobody answers within a tenth of a second of reading.
        sleep(Duration::from_millis(100)).await;
        let answer = solution(&deal.hand());
        let answered = Instant::now();
        table.say(player(round), &answer);
        if let Some(warning) = warnings.get(round).cloned() {
            tokio::spawn(async move {
                sleep(GRACE.saturating_sub(HEAD_START)).await;
                assert!(warning.click(ADMIN, "Reset all scores").await.text().contains("reset"));
            });
        }
        let result = table.post_containing("made 24").await;
        results.push(result.arrived - answered);
        unsaved += usize::from(result.text().contains("Not saved yet"));
    }
    let [_, deal] = summarise("a deal", &mut deals);
    let [_, result] = summarise(&format!("a result, with its {GRACE:?} of grace"), &mut results);
    println!("    results that said \"Not saved yet\": {unsaved}");
    [deal, result]
}
