//! SIGKILL at random moments of busy play. `TEST_KILLS` sets how many, and `TEST_SEED` which.

use std::cell::RefCell;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::{sleep, timeout};

use super::*;
use crate::standin::ANN;

const SEATS: usize = 4;
/// Each player's hands span several kills, and stay under the daily cap.
const HANDS_A_PLAYER: usize = 25;
/// An expert hand, solved at once.
const MOST_POINTS: u64 = 75;

/// A hand that was answered rightly. Each has a channel of its own, so no cooldown applies and
/// every post is known to be about it.
struct Answered {
    player: User,
    channel: Channel,
    answer: String,
}

impl Answered {
    fn announced(&self) -> Vec<u64> {
        self.channel.posts().iter().filter_map(points_in).collect()
    }

    /// A kill between a save and its post leaves a hand that is won, but never announced.
    fn is_over(&self) -> bool {
        let is_gone = |post: &Post| post.text().contains("No hand is in play");
        !self.announced().is_empty() || self.channel.posts().iter().any(is_gone)
    }

    /// The first answer may have died with the bot.
    fn repeat_unless_over(&self) {
        if !self.is_over() {
            self.channel.say(self.player, &format!("!24 answer {}", self.answer));
        }
    }
}

async fn play_on(discord: &Discord, seat: usize, hands: &RefCell<Vec<Answered>>) {
    loop {
        let player = User::new(1000 + (hands.borrow().len() / HANDS_A_PLAYER) as u64, "player");
        // A win in a DM is announced at once, and one in a server after its grace.
        let channel = if seat.is_multiple_of(2) { discord.dm(player) } else { discord.channel(1) };
        let answer = solution(&deal(&channel, player, "play").await);
        channel.say(player, &answer);
        hands.borrow_mut().push(Answered { player, channel, answer });
        sleep(Duration::from_millis(60)).await;
    }
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

async fn nothing_is_lost_or_doubled(discord: &Discord, launcher: Launcher) {
    let launcher = launcher
        .env("MAKE24_REQUESTS_PER_SECOND", 10_000)
        .env("RUST_LOG", "info,make24::service=debug");
    let (kills, mut rng) =
        (setting("TEST_KILLS", 6), StdRng::seed_from_u64(setting("TEST_SEED", 24)));
    let hands = RefCell::new(Vec::new());
    let (mut killed, mut stalls) = (0, 0);
    while killed < kills {
        let mut bot = launcher.start().await;
        hands.borrow().iter().for_each(Answered::repeat_unless_over);
        // However slow the machine, the clock starts only once play has.
        win(&discord.dm(ANN), ANN).await;
        let play = join_all((0..SEATS).map(|seat| play_on(discord, seat, &hands)));
        _ = timeout(Duration::from_millis(rng.random_range(50..2000)), play).await;
        // Only a healthy database is promised to lose nothing, and a loaded machine may stall it.
        if bot.logs().contains("the database is slow") {
            stop(bot).await;
            stalls += 1;
            assert!(stalls < 10 + kills, "the database is hardly ever healthy");
        } else {
            bot.kill();
            killed += 1;
        }
    }

    let bot = launcher.start().await;
    let hands = hands.into_inner();
    hands.iter().for_each(Answered::repeat_unless_over);
    for hand in &hands {
        while !hand.is_over() {
            hand.channel.next_post().await;
        }
    }
    stop(bot).await;

    let export = Export::of(&launcher).await;
    let mut players: Vec<User> = hands.iter().map(|hand| hand.player).collect();
    players.sort_by_key(|player| player.id);
    players.dedup();
    for player in players {
        let own = hands.iter().filter(|hand| hand.player == player);
        let results: Vec<Vec<u64>> = own.map(Answered::announced).collect();
        assert!(results.iter().all(|posts| posts.len() <= 1), "announced twice: {results:?}");
        assert_eq!(export.total(player, "solved"), results.len() as u64, "{results:?}");
        let announced: u64 = results.iter().flatten().sum();
        let unannounced = results.iter().filter(|posts| posts.is_empty()).count() as u64;
        let expected = announced + unannounced..=announced + unannounced * MOST_POINTS;
        let stored = export.total(player, "points");
        assert!(expected.contains(&stored), "{stored} points are stored for {results:?}");
    }
    let all_points: u64 = hands.iter().flat_map(Answered::announced).sum();
    let all_unannounced = hands.iter().filter(|hand| hand.announced().is_empty()).count();
    assert!(all_points > 0);
    println!(
        "{kills} kills, {} hands won and each counted once, {all_points} points announced and \
         kept, {all_unannounced} wins saved but not announced; {stalls} more runs were \
         stopped gently, since a save was slow",
        hands.len()
    );
}

#[tokio::test]
async fn no_announced_point_is_lost_or_doubled_on_sqlite() {
    let discord = Discord::start().await;
    nothing_is_lost_or_doubled(&discord, on_sqlite(&discord)).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn no_announced_point_is_lost_or_doubled_on_postgres() {
    let discord = Discord::start().await;
    nothing_is_lost_or_doubled(&discord, on_database(&discord, &postgres::new_database().await))
        .await;
}
