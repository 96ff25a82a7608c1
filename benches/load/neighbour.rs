//! A quiet server's waits at the default pace, with and without a hostile server beside it.

use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{interval, sleep};

use crate::standin::{Activity, Channel, Discord, Message};
use crate::{GRACE, PACE, make24, next_post, player, shed, solution, summarise};

const SLOW_ANSWER: &str = include_str!("../../src/puzzle/evaluator/tests/slow-answer.txt");
const HOSTILE: u64 = 1;
const QUIET: u64 = 2;
const ROUNDS: usize = 40;

pub async fn compare() {
    println!("a quiet server at the default pace");
    let [alone, beside] = [measure(false).await, measure(true).await];
    for (what, alone, beside) in
        [("a command", alone[0], beside[0]), ("a round", alone[1], beside[1])]
    {
        let (ratio, more) = (beside.div_duration_f64(alone), beside.saturating_sub(alone));
        println!("  p99 of {what} beside the hostile server: {ratio:.2}×, {more:.1?} more");
    }
}

/// Returns the 99th percentile of the wait for `help` or a deal, and that for a round's result.
async fn measure(with_neighbour: bool) -> [Duration; 2] {
    println!("  {}", if with_neighbour { "beside a hostile server" } else { "alone" });
    let (discord, mut activity) = Discord::start_streaming().await;
    let table = discord.channel(QUIET);
    let (launcher, metrics) = make24(&discord);
    let _bot = launcher.without_env(PACE).start().await;
    let hostility = with_neighbour.then(|| tokio::spawn(be_hostile(discord.clone())));
    sleep(Duration::from_secs(2)).await;

    let (mut commands, mut results) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let mut ask = async |text: &str, times: &mut Vec<Duration>| {
            // Nobody answers within a tenth of a second of reading.
            sleep(Duration::from_millis(100)).await;
            let sent = Instant::now();
            table.say(player(round), text);
            let post = next_post_in(&table, &mut activity).await;
            times.push(post.arrived - sent);
            post
        };
        ask("!24 help", &mut commands).await;
        let deal = ask("!24", &mut commands).await;
        let result = ask(&solution(&deal.hand()), &mut results).await;
        assert!(result.text().contains("made 24"), "{}", result.text());
    }
    hostility.inspect(tokio::task::JoinHandle::abort);
    let [_, command] = summarise("help or a deal", &mut commands);
    let [_, result] = summarise(&format!("a result, with its {GRACE:?} of grace"), &mut results);
    println!("    shed {}", shed(metrics).await);
    [command, result]
}

async fn next_post_in(table: &Channel, activity: &mut UnboundedReceiver<Activity>) -> Message {
    loop {
        let post = next_post(activity).await;
        if post.channel_id == table.id {
            return post;
        }
    }
}

/// Every 20 s it deals in 1,000 channels and asks for 80 of the costliest deals. All the while it
/// sends 100 of the costliest answers a second.
async fn be_hostile(discord: Discord) {
    let arena = discord.channel(HOSTILE);
    arena.say(player(0), "!24 time 600");
    let mut ticker = interval(Duration::from_millis(10));
    for tick in 0.. {
        ticker.tick().await;
        if tick % 2000 == 0 {
            for (text, count) in [("!24 hunt cards 6 target 0 max 8", 80), ("!24", 1000)] {
                (0..count).for_each(|_| _ = discord.channel(HOSTILE).say(player(0), text));
            }
        }
        arena.say(player(tick % 100), SLOW_ANSWER.trim_end());
    }
}
