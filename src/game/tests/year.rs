//! A year of a scheduled server, with random downtime and changes of time zone.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Harness;
use super::calendar::HOUR;
use super::heard::Heard;
use crate::game::Event;
use crate::game::features::FeatureEvent;
use crate::game::features::calendar::CalendarEvent;
use crate::game::features::daily::DailyEvent;
use crate::game::scores::Season;
use crate::game::settings::SettingChange;

/// New York skips 02:30 in March, and Paris both skips it in March and repeats it in October.
const ZONES: [&str; 5] =
    ["America/New_York", "Europe/Paris", "Asia/Kolkata", "Pacific/Kiritimati", "Pacific/Honolulu"];
const PLAYERS: [&str; 3] = ["ann", "bob", "cat"];

/// Keeps its own books of who scored when, and of what was posted.
struct Year {
    h: Harness,
    zone: TimeZone,
    /// The latest date on which the scores were used. A week that has closed stays closed.
    latest: Date,
    points: BTreeMap<(Season, Date), BTreeMap<&'static str, u64>>,
    posts: BTreeSet<Date>,
    crownings: BTreeMap<(Season, Date), BTreeSet<String>>,
}

impl Year {
    fn begin(zone: &str) -> Self {
        let mut h = Harness::new();
        h.jump_to("2026-01-01T12:00Z");
        h.set_up("schedule", &[("time", "02:30"), ("zone", zone)]);
        let (zone, latest) = (TimeZone::get(zone).unwrap(), Date::MIN);
        Self { h, zone, latest, points: [].into(), posts: [].into(), crownings: [].into() }
    }

    fn today(&self) -> Date {
        self.zone.to_datetime(self.h.now).date()
    }

    fn read(&mut self, heard: Heard) {
        for post in heard.posts {
            match post.event {
                Event::Feature(FeatureEvent::Daily(DailyEvent::Standings(standings))) => {
                    assert!(self.posts.insert(standings.day), "two posts on {}", standings.day);
                }
                Event::Feature(FeatureEvent::Calendar(CalendarEvent::Crowning(podiums))) => {
                    for (season, start, rows) in podiums {
                        let first =
                            rows.into_iter().filter(|row| row.rank == 1).map(|row| row.name);
                        assert_eq!(self.crownings.insert((season, start), first.collect()), None);
                    }
                }
                _ => {}
            }
        }
    }

    fn play(&mut self, name: &'static str, seconds: i64) {
        let before = self.h.points(name);
        let mut heard = self.h.say(name, "!24 easy");
        heard.add(self.h.wait(seconds));
        heard.add(self.h.say(name, &self.h.solution()));
        heard.add(self.h.wait_millis(1500));
        self.read(heard);
        self.latest = self.latest.max(self.today());
        let monday = self.latest - self.latest.weekday().to_monday_zero_offset().days();
        for season in [(Season::Week, monday), (Season::Month, self.latest.first_of_month())] {
            *self.points.entry(season).or_default().entry(name).or_default() +=
                self.h.points(name) - before;
        }
    }

    fn run(&mut self, upsets: f64, rng: &mut StdRng) {
        while self.today().year() == 2026 {
            if rng.random_bool(upsets) {
                let heard = self.h.restart_after(rng.random_range(0..40 * HOUR));
                self.read(heard);
            }
            self.play(PLAYERS.choose(rng).unwrap(), rng.random_range(2..59));
            if rng.random_bool(upsets) {
                let zone = *ZONES.choose(rng).unwrap();
                self.h.set(SettingChange::TimeZone(zone.into()));
                self.zone = TimeZone::get(zone).unwrap();
            }
            let heard = self.h.wait(rng.random_range(0..48 * HOUR));
            self.read(heard);
        }
    }

    fn check_champions(&mut self) {
        self.h.restart_after(1000 * HOUR);
        self.h.slash("ann", "top champions");
        let best = |points: &BTreeMap<&str, u64>| -> BTreeSet<String> {
            let winners = points.iter().filter(|(_, own)| Some(*own) == points.values().max());
            winners.map(|(&name, _)| name.to_owned()).collect()
        };
        let truth: BTreeMap<_, _> =
            self.points.iter().map(|(&key, points)| (key, best(points))).collect();
        let mut recorded: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
        for name in PLAYERS {
            for crown in self.h.player(name).unwrap().crowns {
                recorded.entry((crown.season, crown.start)).or_default().insert(name.into());
            }
        }
        assert_eq!(recorded, truth);
        assert!(truth.len() >= 64 && self.crownings.len() >= 50, "{}", self.crownings.len());
        for (season, names) in &self.crownings {
            assert_eq!(*names, truth[season], "{season:?}");
        }
    }
}

#[test]
fn an_undisturbed_year_has_one_post_on_every_day() {
    for zone in &ZONES[..2] {
        let mut year = Year::begin(zone);
        year.run(0.0, &mut StdRng::seed_from_u64(1));
        assert_eq!(year.posts.iter().filter(|day| day.year() == 2026).count(), 364);
        year.check_champions();
    }
}

#[test]
fn restarts_and_changes_of_zone_double_no_post_and_crown_the_true_champions() {
    for (seed, zone) in (0..).zip(ZONES) {
        let mut year = Year::begin(zone);
        year.run(0.15, &mut StdRng::seed_from_u64(seed));
        assert!(year.posts.len() > 320, "{}", year.posts.len());
        year.check_champions();
    }
}
