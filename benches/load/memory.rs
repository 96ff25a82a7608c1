//! Memory with very many live rounds, and with very many idle servers.

use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedReceiver;

use crate::standin::{Activity, Channel, Discord};
use crate::{make24, mebibytes, next_post, player, shed};

const ROUNDS: u64 = 100_000;
const SERVERS_WITH_ROUNDS: u64 = 20_000;
const IDLE_SERVERS: u64 = 100_000;
/// Few enough that the bot has no reason to shed any.
const AT_ONCE: usize = 1000;

pub async fn live_rounds() {
    println!("{ROUNDS} live rounds in {SERVERS_WITH_ROUNDS} servers, without pictures");
    let servers = (0..ROUNDS).map(|index| 1 + index % SERVERS_WITH_ROUNDS);
    measure(servers, "!24 time 600").await;
}

pub async fn idle_servers() {
    println!("{IDLE_SERVERS} servers that each ask for help once");
    measure(1..=IDLE_SERVERS, "!24 help").await;
}

/// Says the same in one new channel for each of these `servers`.
async fn measure(servers: impl Iterator<Item = u64>, text: &str) {
    let (discord, mut activity) = Discord::start_streaming().await;
    let tables: Vec<Channel> = servers.map(|server| discord.channel(server)).collect();
    let (launcher, metrics) = make24(&discord);
    let bot = launcher.env("MAKE24_PICTURES", false).start().await;
    say_everywhere(&tables[..1], "!24 settings", &mut activity).await;
    let (before, started) = (mebibytes(&bot, "VmRSS"), Instant::now());
    say_everywhere(&tables, text, &mut activity).await;
    let took = started.elapsed();
    tokio::time::sleep(Duration::from_secs(5)).await;
    let [after, peak] = ["VmRSS", "VmHWM"].map(|field| mebibytes(&bot, field));
    println!("  {before:.0} MiB before, {after:.0} MiB after, peak {peak:.0} MiB, in {took:.0?}");
    println!("  shed {}", shed(metrics).await);
}

async fn say_everywhere(
    tables: &[Channel],
    text: &str,
    activity: &mut UnboundedReceiver<Activity>,
) {
    for batch in tables.chunks(AT_ONCE) {
        for table in batch {
            table.say(player(0), text);
        }
        for _ in batch {
            next_post(activity).await;
        }
    }
}
