//! Random gaps, failed posts and kills, amid plain rounds and scheduled posts.
//!
//! Two things must hold: every result and every scheduled post is made exactly once, and the first
//! right answer that was typed in time wins its hand.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::{Date, Weekday};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::game::tests::Harness;
use crate::game::tests::heard::Heard;
use crate::game::{Event, Post, PostId, Priority};

const DAYS: usize = 30;
const STEPS_A_DAY: usize = 600;
const SECONDS: i64 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Bot {
    Connected,
    Disconnected,
    Killed,
}

/// A hand as its channel saw it.
struct SeenHand {
    solution: String,
    ends: Timestamp,
    /// Who first typed a right answer, and whether that was before the countdown ended.
    first: Option<(&'static str, bool)>,
}

struct Channel {
    h: Harness,
    rng: StdRng,
    bot: Bot,
    /// What each id stood for when it was first tried. After a restart only its words are left.
    events: HashMap<PostId, Event>,
    /// Discord shows a post only once, however often its id is sent.
    shown: HashSet<PostId>,
    open: Option<SeenHand>,
    scheduled: BTreeMap<Date, usize>,
    seen: BTreeMap<&'static str, usize>,
}

#[test]
fn every_post_is_made_once_and_every_answer_in_time_counts() {
    let mut channel = Channel::new(22);
    for _ in 0..DAYS {
        // Play goes on from ten minutes before the post of the day.
        (0..STEPS_A_DAY).for_each(|_| channel.step());
        channel.recover();
        assert!(channel.open.is_none(), "a hand has no result");
        assert!(channel.h.database.posts.is_empty(), "a confirmed post is still stored");
        channel.wait_for_next_day();
    }
    assert_eq!(channel.scheduled.len(), DAYS);
    for (day, posts) in channel.scheduled {
        // The daily hand, and the champion of a week or a month that has ended.
        let due = 1 + usize::from(day.weekday() == Weekday::Monday) + usize::from(day.day() == 1);
        assert_eq!(posts, due, "on {day}");
    }
    let often = channel.seen.values().filter(|&&count| count >= 5).count();
    assert_eq!(often, 5, "{:?}", channel.seen);
}

impl Channel {
    fn new(seed: u64) -> Self {
        let mut h = Harness::new();
        h.set_up("schedule", &[("time", "12:10")]);
        Self {
            h,
            rng: StdRng::seed_from_u64(seed),
            bot: Bot::Connected,
            events: HashMap::new(),
            shown: HashSet::new(),
            open: None,
            scheduled: BTreeMap::new(),
            seen: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        let name = *["ann", "bob", "cat"].choose(&mut self.rng).unwrap();
        let (now, is_idle) = (self.h.now, self.h.engine.games_running() == 0);
        match (self.rng.random_range(0..100), &mut self.open, self.bot) {
            (0..40, None, Bot::Connected) if is_idle => {
                self.say(name, &format!("!24 easy time {SECONDS}"));
            }
            (0..12, Some(hand), _) => {
                hand.first.get_or_insert((name, now < hand.ends));
                let solution = hand.solution.clone();
                self.say(name, &solution);
            }
            (12..20, Some(_), _) => self.say(name, "1+1+1+1"),
            (40..44, _, Bot::Connected) => {
                self.act(Harness::catch_up);
                self.h.disconnect();
                self.bot = Bot::Disconnected;
            }
            (44..47, ..) if self.bot != Bot::Killed => {
                self.h.kill();
                self.bot = Bot::Killed;
            }
            (47..60, ..) => self.connect(),
            (60..68, ..) => self.h.posts_fail = self.rng.random_bool(0.3),
            // For a moment, Discord takes posts and the bot does not hear that it has.
            (68..76, Some(_), Bot::Connected) => {
                self.h.is_lagging = true;
                self.act(|h| h.wait(3));
                self.h.kill();
                (self.bot, self.h.is_lagging) = (Bot::Killed, false);
            }
            _ => {}
        }
        self.act(|h| h.wait(2));
    }

    fn say(&mut self, name: &str, text: &str) {
        let message = self.h.message(name, text);
        if self.bot == Bot::Connected {
            self.act(|h| h.feed(message));
        } else {
            self.note("typed unheard");
        }
    }

    fn connect(&mut self) {
        match std::mem::replace(&mut self.bot, Bot::Connected) {
            Bot::Connected => {}
            Bot::Disconnected => self.act(Harness::reconnect),
            Bot::Killed => self.act(Harness::start),
        }
    }

    fn recover(&mut self) {
        self.h.posts_fail = false;
        self.connect();
        self.act(|h| h.wait(3600));
    }

    fn wait_for_next_day(&mut self) {
        let seconds = (12 * 3600 - self.h.now.as_second()).rem_euclid(24 * 3600);
        self.act(|h| h.wait(seconds));
    }

    fn act(&mut self, act: impl FnOnce(&mut Harness) -> Heard) {
        let Heard { posts, failed, .. } = act(&mut self.h);
        for post in failed.iter().chain(&posts) {
            if let Some(id) = post.id {
                self.events.entry(id).or_insert_with(|| post.event.clone());
            }
        }
        for post in posts {
            self.read(&post);
        }
    }

    fn read(&mut self, post: &Post) {
        let Some(id) = post.id else { return };
        if !self.shown.insert(id) {
            return self.note("sent twice");
        }
        if matches!(post.event, Event::Stored(_)) {
            self.note("posted after a restart");
        }
        match self.events[&id].clone() {
            Event::Deal(deal) => {
                // This act took at most three seconds, and the deal came no earlier than its start.
                let ends = self.h.now + SignedDuration::from_secs(SECONDS - 3);
                let solution = deal.puzzle.easiest()[0].to_ascii();
                let before = self.open.replace(SeenHand { solution, ends, first: None });
                assert!(before.is_none(), "a hand has no result");
            }
            Event::Result(over) => {
                let hand = self.open.take().expect("a second result");
                let winner = over.result.winners.first().map(|winner| &*winner.who.name);
                match hand.first {
                    Some((name, true)) => assert_eq!(winner, Some(name), "at {}", self.h.now),
                    Some((_, false)) => {}
                    None => assert_eq!(winner, None),
                }
                self.note(if winner.is_some() { "won" } else { "timed out" });
            }
            _ if post.priority == Priority::Scheduled => {
                *self.scheduled.entry(Offset::UTC.to_datetime(self.h.now).date()).or_default() += 1;
            }
            _ => {}
        }
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }
}
