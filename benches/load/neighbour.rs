//! A quiet server's waits at the default pace, alone and beside each kind of busy neighbour.

use std::time::{Duration, Instant};

use jiff::{RoundMode, Timestamp, TimestampRound, ToSpan, Unit};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{interval, sleep};

use crate::standin::{ADMIN, Activity, Channel, Discord, Launcher, Message, Portal};
use crate::{GRACE, PACE, make24, next_post, player, shed, solution, summarise};

const SLOW_ANSWER: &str = include_str!("../../src/puzzle/evaluator/tests/slow-answer.txt");
const HOSTILE: u64 = 1;
const QUIET: u64 = 2;
/// A round takes 1.8 s, so these span the 22 s in which 1,000 events begin and the 22 s in which
/// they end.
const ROUNDS: usize = 25;
const ROUNDS_A_LARGE_DEAL: usize = 5;
const COSTLIEST_DEAL: &str = "!24 hunt cards 6 target 0 max 8";
const EVENTS: u64 = 1000;
const GROUPS: u64 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Neighbour {
    Hostile,
    Events,
    UserInstall,
}

/// Each with the word that runs it alone.
pub const NEIGHBOURS: [(&str, Neighbour); 3] = [
    ("hostile", Neighbour::Hostile),
    ("events", Neighbour::Events),
    ("user-install", Neighbour::UserInstall),
];

/// What the quiet server saw.
pub struct Waits {
    /// The 99th percentile of the wait for `help` or a deal.
    command: Duration,
    /// The same for a round's result.
    result: Duration,
    /// The same for a deal of five cards, which needs a worker.
    large_deal: Duration,
    unsaved_results: usize,
}

pub async fn compare(neighbours: &[(&str, Neighbour)]) {
    println!("a quiet server at the default pace\n  alone");
    let alone = measure(None).await;
    for &(name, neighbour) in neighbours {
        println!("  beside `{name}`");
        measure(Some(neighbour)).await.print_against(&alone);
    }
}

impl Waits {
    pub fn print_against(&self, alone: &Self) {
        for (what, alone, beside) in [
            ("a command", alone.command, self.command),
            ("a round", alone.result, self.result),
            ("a large deal", alone.large_deal, self.large_deal),
        ] {
            let (ratio, more) = (beside.div_duration_f64(alone), beside.saturating_sub(alone));
            println!("    p99 of {what} against alone: {ratio:.2}×, {more:.1?} more");
        }
        println!("    results that said \"Not saved yet\": {} of {ROUNDS}", self.unsaved_results);
    }
}

async fn measure(neighbour: Option<Neighbour>) -> Waits {
    let (discord, mut activity) = Discord::start_streaming().await;
    discord.set_portal(Portal { allows_user_installs: true, ..Portal::default() });
    let table = discord.channel(QUIET);
    let (launcher, metrics) = make24(&discord);
    let mut begins = Timestamp::now();
    if neighbour == Some(Neighbour::Events) {
        begins = schedule_events(&discord, &launcher, &mut activity).await;
    }
    let _bot = launcher.without_env(PACE).start().await;
    let hostility = match neighbour {
        Some(Neighbour::Hostile) => Some(tokio::spawn(be_hostile(discord.clone()))),
        Some(Neighbour::UserInstall) => Some(tokio::spawn(deal_in_groups(discord.clone()))),
        Some(Neighbour::Events) | None => None,
    };
    let until_begins = Timestamp::now().duration_until(begins).try_into().unwrap_or_default();
    sleep(Duration::from_secs(2).max(until_begins)).await;

    let (waits, others) = play(&table, &mut activity).await;
    hostility.inspect(tokio::task::JoinHandle::abort);
    println!("    {others} posts elsewhere; shed {}", shed(metrics).await);
    waits
}

/// Plays the quiet server's rounds. Also returns how many posts went elsewhere meanwhile.
pub async fn play(table: &Channel, activity: &mut UnboundedReceiver<Activity>) -> (Waits, usize) {
    let (mut commands, mut results, mut large_deals) = (Vec::new(), Vec::new(), Vec::new());
    let (mut unsaved_results, mut others) = (0, 0);
    for round in 0..ROUNDS {
        let mut ask = async |who: usize, text: &str, times: &mut Vec<Duration>| {
            // Nobody answers within a tenth of a second of reading.
            sleep(Duration::from_millis(100)).await;
            let sent = Instant::now();
            table.say(player(who), text);
            let post = next_post_in(table, activity, &mut others).await;
            times.push(post.arrived - sent);
            post
        };
        ask(round, "!24 help", &mut commands).await;
        let deal = ask(round, "!24", &mut commands).await;
        let result = ask(round, &solution(&deal.hand()), &mut results).await.text();
        assert!(result.contains("made 24"), "{result}");
        unsaved_results += usize::from(result.contains("Not saved yet"));
        if round % ROUNDS_A_LARGE_DEAL == 0 {
            assert!(ask(ROUNDS + round, "!24 cards 5", &mut large_deals).await.has_hand());
            ask(ROUNDS + round, "!24 stop", &mut Vec::new()).await;
        }
    }
    let [_, command] = summarise("help or a deal", &mut commands);
    let [_, result] = summarise(&format!("a result, with its {GRACE:?} of grace"), &mut results);
    let [_, large_deal] = summarise("a large deal", &mut large_deals);
    (Waits { command, result, large_deal, unsaved_results }, others)
}

async fn next_post_in(
    table: &Channel,
    activity: &mut UnboundedReceiver<Activity>,
    others: &mut usize,
) -> Message {
    loop {
        let post = next_post(activity).await;
        if post.channel_id == table.id {
            return post;
        }
        *others += 1;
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
            for (text, count) in [(COSTLIEST_DEAL, 80), ("!24", 1000)] {
                (0..count).for_each(|_| _ = discord.channel(HOSTILE).say(player(0), text));
            }
        }
        arena.say(player(tick % 100), SLOW_ANSWER.trim_end());
    }
}

/// One user asks for the costliest deal in 100 new channels every 20 s, half of them in one server
/// and half in none.
async fn deal_in_groups(discord: Discord) {
    let options = [("cards", 6.into()), ("target", 0.into()), ("max", 8.into())];
    let mut ticker = interval(Duration::from_secs(20));
    loop {
        ticker.tick().await;
        for _ in 0..GROUPS / 2 {
            for group in [discord.group_dm(), discord.foreign_channel(HOSTILE)] {
                group.send_slash(player(0), "24 hunt", &options).await;
            }
        }
    }
}

/// Has every other server choose the same minute for a match that nobody will play, and returns it.
/// A bot of its own does that, with the pace lifted, so that the notices are out of the way.
async fn schedule_events(
    discord: &Discord,
    launcher: &Launcher,
    activity: &mut UnboundedReceiver<Activity>,
) -> Timestamp {
    let tables: Vec<_> = (1..=EVENTS).map(|server| discord.channel(QUIET + server)).collect();
    let mut bot = launcher.start().await;
    let next_minute = TimestampRound::new().smallest(Unit::Minute).mode(RoundMode::Ceil);
    let begins = (Timestamp::now() + 20.seconds()).round(next_minute).unwrap();
    let [day, time] = ["%A", "%H:%M"].map(|part| begins.strftime(part).to_string().to_lowercase());
    for table in &tables {
        let options = [
            ("channel", table.into()),
            ("day", day.as_str().into()),
            ("time", time.as_str().into()),
            ("game", "match 5 time 20".into()),
        ];
        table.send_slash(ADMIN, "24-admin event", &options).await;
    }
    // Each server gets an answer and a notice.
    for _ in 0..2 * EVENTS {
        next_post(activity).await;
    }
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);
    assert!(Timestamp::now() < begins, "setting up took too long");
    begins
}
