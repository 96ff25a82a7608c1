//! Memory over 100,000 rounds, each dealt and won by slash command.

use std::collections::HashMap;
use std::time::Instant;

use crate::standin::Discord;
use crate::{channels, make24, mebibytes, next_post, player, shed, solution};

const ROUNDS: usize = 100_000;
const AT_ONCE: usize = 1500;
const PLAYERS: usize = 5;

pub async fn run() {
    println!("{ROUNDS} rounds of two interactions each, {AT_ONCE} at a time, without pictures");
    let (discord, mut activity) = Discord::start_streaming().await;
    let tables = channels(&discord, AT_ONCE);
    let (launcher, metrics) = make24(&discord);
    let bot = launcher.env("MAKE24_PICTURES", false).start().await;
    for table in &tables {
        table.send_slash(player(0), "24 play", &[]).await;
    }
    // Players take turns, as the cooldown demands.
    let mut tables: HashMap<u64, _> = tables.iter().map(|table| (table.id, (table, 0))).collect();
    let (mut dealt, mut won, started) = (AT_ONCE, 0, Instant::now());
    while won < ROUNDS {
        let post = next_post(&mut activity).await;
        let (table, turn) = tables.get_mut(&post.channel_id).unwrap();
        if post.buttons().contains(&"Answer") {
            *turn = (*turn + 1) % PLAYERS;
            let answer = solution(&post.hand());
            table
                .send_slash(player(*turn), "24 answer", &[("expression", answer.as_str().into())])
                .await;
        } else if post.buttons().contains(&"Next hand") {
            won += 1;
            if won % (ROUNDS / 10) == 0 {
                println!(
                    "  {won:>6} rounds, {:>5.1} MiB, {:.0?}",
                    mebibytes(&bot, "VmRSS"),
                    started.elapsed()
                );
            }
            if dealt < ROUNDS {
                dealt += 1;
                table.send_slash(player(*turn), "24 play", &[]).await;
            }
        }
    }
    println!("  shed {}", shed(metrics).await);
    discord.assert_clean().await;
}
