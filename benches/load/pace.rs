//! How many typed rounds a second the default pace carries.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::standin::{Discord, Route};
use crate::{PACE, make24, next_post, player, shed, solution};

/// Enough that there are always more requests than the pace allows.
const SERVERS: u64 = 200;
const WARM_UP: Duration = Duration::from_secs(20);
const MEASURED: Duration = Duration::from_secs(40);

/// Each round has one wrong and one right answer, and the next is asked for at once.
pub async fn run() {
    println!("typed rounds in {SERVERS} servers, at the default pace");
    let (discord, mut activity) = Discord::start_streaming().await;
    let tables: HashMap<u64, _> =
        (1..=SERVERS).map(|server| discord.channel(server)).map(|it| (it.id, it)).collect();
    let (launcher, metrics) = make24(&discord);
    let _bot = launcher.without_env(PACE).start().await;
    for table in tables.values() {
        table.say(player(0), "!24");
    }
    let (started, mut rounds) = (Instant::now(), 0_u32);
    while started.elapsed() < WARM_UP + MEASURED {
        let post = next_post(&mut activity).await;
        let table = &tables[&post.channel_id];
        if post.buttons().contains(&"Answer") {
            let cards: Vec<String> = post.hand().iter().map(u32::to_string).collect();
            table.say(player(1), &cards.join("-"));
            table.say(player(2), &solution(&post.hand()));
        } else if post.buttons().contains(&"Next hand") {
            rounds += u32::from(started.elapsed() > WARM_UP);
            table.say(player(0), "!24");
        }
    }
    let requests = u32::try_from(discord.requests(Route::Any)).unwrap();
    println!(
        "  {:.1} rounds a second, on {:.1} requests a second; shed {}",
        f64::from(rounds) / MEASURED.as_secs_f64(),
        f64::from(requests) / started.elapsed().as_secs_f64(),
        shed(metrics).await
    );
}
