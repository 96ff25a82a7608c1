//! What players do again and again in these tests.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use make24::solver::solve;
use make24::{Expr, Hand, Target};

use crate::standin::{Bot, Channel, Discord, Launcher, Message, PATIENCE, Post, Response, User};

/// A stand-in, a bot with the default configuration, and a channel in server 1.
pub async fn start() -> (Discord, Bot, Channel) {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let bot = discord.bot().start().await;
    (discord, bot, channel)
}

/// Someone who has not spoken yet, and so has no cooldown.
pub fn newcomer() -> User {
    static NEXT_ID: AtomicU64 = AtomicU64::new(10_000);
    User::new(NEXT_ID.fetch_add(1, Ordering::Relaxed), "newcomer")
}

/// Like a crowd, but not so many at once that a debug build would miss Discord's three seconds.
pub async fn several_at_once(moves: impl Iterator<Item = impl Future<Output = ()>>) {
    stream::iter(moves).for_each_concurrent(8, |one| one).await;
}

pub fn solutions(deal: &Message) -> Vec<String> {
    let hand = Hand::new(&deal.hand()).unwrap();
    solve(&hand, Target::default()).iter().map(Expr::to_ascii).collect()
}

pub fn right_answer(deal: &Message) -> String {
    solutions(deal).swap_remove(0)
}

/// No four cards have 24 as both their sum and their product.
pub fn wrong_answer(deal: &Message) -> String {
    let cards = deal.hand();
    let operator = if cards.iter().sum::<u32>() == 24 { "*" } else { "+" };
    cards.iter().map(u32::to_string).collect::<Vec<_>>().join(operator)
}

pub async fn next_deal(channel: &Channel) -> Post {
    channel
        .post_where("a deal", |post| {
            ["Give up", "Next"].iter().any(|label| post.buttons().contains(label))
                && post.has_hand()
        })
        .await
}

pub async fn deal(channel: &Channel) -> Post {
    channel.say(newcomer(), "!24");
    next_deal(channel).await
}

/// Types the right answer and returns the result.
pub async fn win(channel: &Channel, player: User, deal: &Message) -> Post {
    channel.say(player, &right_answer(deal));
    channel.post_containing("made 24").await
}

/// Plays a whole round and returns the points that were announced.
pub async fn play_round(channel: &Channel, winner: User) -> u32 {
    points_won(&win(channel, winner, &*deal(channel).await).await)
}

#[track_caller]
pub fn points_won(result: &Post) -> u32 {
    let text = result.text();
    let points = text.lines().find_map(|line| line.strip_prefix('+')?.split(' ').next());
    points.unwrap_or_else(|| panic!("no points in {text:?}")).parse().unwrap()
}

/// Checks the whole of the server's all-time leaderboard.
pub async fn assert_scores(channel: &Channel, expected: &[(User, u32)]) {
    channel.say(newcomer(), "!24 top all");
    let board = channel.post_containing("Top players").await.text();
    assert_eq!(board.lines().filter(|line| line.contains(" point")).count(), expected.len());
    for (player, points) in expected {
        assert_has(&board, &format!(" {} · {points} point", player.name));
    }
}

/// Proves that what was said so far got no reply: one would have come before the help.
pub async fn assert_unanswered(channel: &Channel) {
    channel.say(newcomer(), "!24 help");
    assert_has(&channel.next_post().await.text(), "How to play");
    channel.assert_silent(Duration::from_millis(300)).await;
}

pub fn count_posts(channel: &Channel, fragment: &str) -> usize {
    channel.posts().iter().filter(|post| post.text().contains(fragment)).count()
}

#[track_caller]
pub fn assert_has(text: &str, fragment: &str) {
    assert!(text.contains(fragment), "no {fragment:?} in {text:?}");
}

#[track_caller]
pub fn assert_private(response: &Response, fragment: &str) {
    assert_has(&response.text(), fragment);
    assert!(response.private, "everyone can see {:?}", response.text());
}

#[track_caller]
pub fn assert_public(response: &Response, fragment: &str) {
    assert_has(&response.text(), fragment);
    assert!(!response.private, "only the asker can see {:?}", response.text());
}

/// Returns the exit code and all the output.
pub async fn run_to_end(launcher: Launcher) -> (i32, String) {
    let mut bot = launcher.spawn();
    (bot.exit_code().await, bot.logs())
}

/// Starts a bot that listens on a free port, and returns that address.
pub async fn spawn_listening(discord: &Discord) -> (Bot, String) {
    let bot = discord.bot().env("MAKE24_LISTEN", "127.0.0.1:0").spawn();
    let address = address_of(&bot).await;
    (bot, address)
}

/// Where a bot that was started with `MAKE24_LISTEN` listens.
pub async fn address_of(bot: &Bot) -> String {
    bot.wait_for_log("/healthz").await.rsplit("http://").next().unwrap().to_owned()
}

/// Asks until the page contains the fragment, and returns that answer's status.
pub async fn wait_for_page(address: &str, path: &str, fragment: &str) -> u16 {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let started = Instant::now();
    loop {
        let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
        let (status, page) = (response.status().as_u16(), response.text().await.unwrap());
        if page.contains(fragment) {
            return status;
        }
        assert!(started.elapsed() < PATIENCE, "no {fragment:?} in {page}");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

/// Wins a round slowly enough for its time to be kept.
pub async fn play_timed_round(channel: &Channel, winner: User) {
    let deal = deal(channel).await;
    tokio::time::sleep(Duration::from_millis(1600)).await;
    win(channel, winner, &deal).await;
}
