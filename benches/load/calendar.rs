//! Very many servers that all chose the same minute for their daily post, at the default pace.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use jiff::{Timestamp, ToSpan, Unit};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::sleep;

use crate::standin::{ADMIN, Activity, Channel, Discord};
use crate::{GRACE, PACE, make24, mebibytes, next_post, player, shed, solution, summarise};

const SERVERS: u64 = 10_000;
const AT_ONCE: usize = 500;
/// Enough to set every server up, start again, and time some rounds before the posts are due.
const MINUTES_AHEAD: i64 = 3;
const ROUNDS_BEFORE: usize = 15;

/// One server that plays round after round, and the servers whose daily post has come meanwhile.
struct Spectator {
    table: Channel,
    activity: UnboundedReceiver<Activity>,
    rounds: usize,
    posted: HashSet<u64>,
    repeated: usize,
}

pub async fn run() {
    println!("{SERVERS} servers with the same time for their daily post, at the default pace");
    let (discord, mut activity) = Discord::start_streaming().await;
    let tables: Vec<Channel> = (1..=SERVERS).map(|server| discord.channel(server)).collect();
    let table = discord.channel(SERVERS + 1);
    let (launcher, metrics) = make24(&discord);

    let mut bot = launcher.clone().env("MAKE24_PICTURES", false).start().await;
    for batch in tables.chunks(AT_ONCE) {
        win_a_round(batch, &mut activity).await;
    }
    let due = (Timestamp::now() + MINUTES_AHEAD.minutes()).round(Unit::Minute).unwrap();
    for batch in tables.chunks(AT_ONCE) {
        schedule(batch, due, &mut activity).await;
    }
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);

    let bot = launcher.without_env(PACE).start().await;
    let mut spectator =
        Spectator { table, activity, rounds: 0, posted: HashSet::new(), repeated: 0 };
    let (mut quiet, mut busy) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS_BEFORE {
        quiet.push(spectator.time_a_result().await);
    }
    assert!(spectator.posted.is_empty(), "setting up took too long");
    sleep(Timestamp::now().duration_until(due).unsigned_abs()).await;
    let (before, started) = (mebibytes(&bot, "VmRSS"), Instant::now());
    while spectator.posted.len() < tables.len() {
        busy.push(spectator.time_a_result().await);
    }
    println!("  all posted in {:.0?}, {} twice", started.elapsed(), spectator.repeated);
    summarise("a live round's result after its grace, beforehand", &mut quiet);
    summarise("the same, among the posts", &mut busy);
    sleep(Duration::from_secs(5)).await;
    let [after, peak] = ["VmRSS", "VmHWM"].map(|field| mebibytes(&bot, field));
    println!("  {before:.0} MiB before, {after:.0} MiB after, peak {peak:.0} MiB");
    println!("  shed {}", shed(metrics).await);
}

/// Gives each server scores, which its post will have to load.
async fn win_a_round(tables: &[Channel], activity: &mut UnboundedReceiver<Activity>) {
    let mut playing: HashMap<u64, &Channel> = tables.iter().map(|it| (it.id, it)).collect();
    for table in tables {
        table.say(player(0), "!24");
    }
    while !playing.is_empty() {
        let post = next_post(activity).await;
        if post.buttons().contains(&"Answer") {
            playing[&post.channel_id].say(player(0), &solution(&post.hand()));
        } else {
            playing.remove(&post.channel_id);
        }
    }
}

async fn schedule(tables: &[Channel], due: Timestamp, activity: &mut UnboundedReceiver<Activity>) {
    let time = due.strftime("%H:%M").to_string();
    for table in tables {
        let options = [("channel", table.into()), ("time", time.as_str().into())];
        table.send_slash(ADMIN, "24-admin schedule", &options).await;
    }
    for _ in tables {
        let answer = next_post(activity).await.text();
        assert!(answer.contains("Daily post"), "{answer}");
    }
}

impl Spectator {
    async fn time_a_result(&mut self) -> Duration {
        // Players take turns, as the cooldown demands.
        self.rounds += 1;
        let (hand, _) = self.say("!24").await;
        sleep(Duration::from_millis(500)).await;
        let (_, wait) = self.say(&solution(&hand)).await;
        wait.saturating_sub(GRACE)
    }

    /// Returns the hand in the bot's reply, and how long that took.
    async fn say(&mut self, text: &str) -> (Vec<u32>, Duration) {
        let sent = Instant::now();
        self.table.say(player(self.rounds), text);
        loop {
            let post = next_post(&mut self.activity).await;
            if post.channel_id == self.table.id {
                let hand = if post.has_hand() { post.hand() } else { Vec::new() };
                return (hand, post.arrived - sent);
            }
            if post.text().contains("Daily hand") {
                self.repeated += usize::from(!self.posted.insert(post.channel_id));
            }
        }
    }
}
