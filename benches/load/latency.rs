//! How long a wrong answer waits for its reply, while chat goes by in every channel.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{interval, timeout};

use crate::standin::{Activity, Channel, Discord, Message};
use crate::{GRACE, channels, make24, mebibytes, next_post, player, shed, solution, summarise};

const TICK: Duration = Duration::from_millis(1);
const TICKS: usize = 15_000;
/// 5,000 chat messages, 50 wrong answers and 10 wins a second.
const CHAT_A_TICK: usize = 5;
const TICKS_A_WRONG_ANSWER: usize = 20;
const TICKS_A_WIN: usize = 100;
const DEAL: &str = "!24 time 600";
const CHAT: [&str; 4] =
    ["no idea lol", "see you at 10:30?", "that one was hard :)", "I got 3 of them"];

type Hands = HashMap<u64, Vec<u32>>;

#[derive(Default)]
struct Timings {
    replies: Vec<Duration>,
    wins: Vec<Duration>,
    /// What has been sent and not yet answered: wrong answers by id, wins by channel.
    wrong_sent: HashMap<u64, Instant>,
    wins_sent: HashMap<u64, Instant>,
    took: Duration,
}

pub async fn compare(rounds: usize) {
    println!("{rounds} simultaneous rounds");
    let (discord, mut activity) = Discord::start_streaming().await;
    let tables = channels(&discord, rounds);
    let (launcher, metrics) = make24(&discord);
    let bot = launcher.start().await;
    let started = Instant::now();
    let hands = deal_everywhere(&tables, &mut activity).await;
    println!("  dealt all at once, with pictures, in {:.1?}", started.elapsed());
    let mut ours = drive(&tables, &hands, &mut activity, true).await;
    println!("  peak memory {:.1} MiB; shed {}", mebibytes(&bot, "VmHWM"), shed(metrics).await);
    discord.assert_clean().await;
    drop(bot);

    let (discord, mut activity) = Discord::start_streaming().await;
    let tables = channels(&discord, rounds);
    let _echo =
        discord.bot().program(std::env::current_exe().unwrap()).args(&["echo"]).start().await;
    let same_hands = tables.iter().map(|table| table.id).zip(hands.into_values()).collect();
    let mut peer = drive(&tables, &same_hands, &mut activity, false).await;

    let ours_median = ours.print("make24");
    let peer_median = peer.print("echo  ");
    println!("  median against echo: {:.2}×", ours_median.div_duration_f64(peer_median));
    summarise("a saved win, after the grace", &mut ours.wins);
}

async fn deal_everywhere(tables: &[Channel], activity: &mut UnboundedReceiver<Activity>) -> Hands {
    for table in tables {
        table.say(player(0), DEAL);
    }
    let mut hands = Hands::new();
    while hands.len() < tables.len() {
        let deal = next_post(activity).await;
        hands.insert(deal.channel_id, deal.hand());
    }
    hands
}

/// Wins go to the first channels, which deal again at once; wrong answers go to the rest.
async fn drive(
    tables: &[Channel],
    hands: &Hands,
    activity: &mut UnboundedReceiver<Activity>,
    with_wins: bool,
) -> Timings {
    let (for_wins, for_wrong) = tables.split_at(TICKS / TICKS_A_WIN);
    let (mut timings, mut ticker, started) = (Timings::default(), interval(TICK), Instant::now());
    for tick in 0..TICKS {
        ticker.tick().await;
        for number in tick * CHAT_A_TICK..(tick + 1) * CHAT_A_TICK {
            tables[number % tables.len()].say(player(number % 7), CHAT[number % CHAT.len()]);
        }
        if tick % TICKS_A_WRONG_ANSWER == 0 {
            let table = &for_wrong[tick / TICKS_A_WRONG_ANSWER % for_wrong.len()];
            // The lowest card comes first, so this is never 24.
            let cards: Vec<String> = hands[&table.id].iter().map(u32::to_string).collect();
            let sent = Instant::now();
            timings.wrong_sent.insert(table.say(player(1), &cards.join("-")), sent);
        }
        if with_wins && tick % TICKS_A_WIN == TICKS_A_WRONG_ANSWER / 2 {
            let table = &for_wins[tick / TICKS_A_WIN];
            let answer = solution(&hands[&table.id]);
            timings.wins_sent.insert(table.id, Instant::now());
            table.say(player(2), &answer);
            table.say(player(2), DEAL);
        }
        while let Ok(next) = activity.try_recv() {
            timings.note(&next);
        }
    }
    timings.took = started.elapsed();
    while let Ok(Some(next)) = timeout(GRACE * 2, activity.recv()).await {
        timings.note(&next);
    }
    timings
}

impl Timings {
    fn note(&mut self, activity: &Activity) {
        let Activity::Post(Message { reply_to, channel_id, arrived, .. }) = activity else {
            return;
        };
        if let Some(sent) = reply_to.and_then(|id| self.wrong_sent.remove(&id)) {
            self.replies.push(*arrived - sent);
        } else if let Some(sent) = self.wins_sent.remove(channel_id) {
            self.wins.push((*arrived - sent).saturating_sub(GRACE));
        }
    }

    fn print(&mut self, name: &str) -> Duration {
        let unanswered = self.wrong_sent.len() + self.wins_sent.len();
        let chat = TICKS * CHAT_A_TICK;
        println!(
            "  {name}: {chat} chat messages in {:.1?}, {unanswered} answers unanswered",
            self.took
        );
        summarise("a wrong answer's reply", &mut self.replies)[0]
    }
}
