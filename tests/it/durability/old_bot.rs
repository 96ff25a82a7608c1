//! Today's bot, started on what the first release left: a game in every phase.
//!
//! That release wrote the fixtures, so they are never edited. Their times and ids are moved to the
//! present as they are read.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use make24::Target;

use super::*;

pub const DUMP: &str = include_str!("../../fixtures/first_format_phases.sql");
/// The channel of each game.
const IDS: &str = include_str!("../../fixtures/first_format_phases_ids.json");
const STOPPED: &str = "2026-12-25T22:03:15.2Z";
const DAY: &str = "2026-12-25";
/// How the ids of messages from those seconds begin.
const SNOWFLAKES: &str = "1586142";

pub struct Upgraded {
    pub site: Site,
    channels: HashMap<String, Channel>,
    _bot: Bot,
}

impl Upgraded {
    pub async fn start(engine: Engine) -> Self {
        let site = Site::new(engine).await;
        // A zone where it is about noon, so that the day cannot turn during the test.
        let now = Timestamp::now();
        let zone = format!("Etc/GMT{:+}", now.as_second() / 3600 % 24 - 12);
        let today = TimeZone::get(&zone).unwrap().to_datetime(now).date().to_string();
        let ids: Value = serde_json::from_str(IDS).unwrap();

        let mut dump = moved_by(now.duration_since(STOPPED.parse().unwrap()), &today);
        let mut channels = HashMap::new();
        for (game, old_id) in ids["channels"].as_object().unwrap() {
            let channel = site.discord.channel(1);
            dump = dump.replace(old_id.as_str().unwrap(), &channel.id.to_string());
            channels.insert(game.clone(), channel);
        }
        site.restore(&dump).await;
        let bot = site.launcher.clone().env("MAKE24_TIME_ZONE", zone).start().await;
        Self { site, channels, _bot: bot }
    }

    pub fn channel(&self, game: &str) -> &Channel {
        &self.channels[game]
    }
}

/// The dump, with every time, day and message id in its JSON moved on.
fn moved_by(elapsed: SignedDuration, today: &str) -> String {
    let in_snowflakes = i64::try_from(elapsed.as_millis()).unwrap() << 22;
    let moved = |text: &str| match (text.parse::<Timestamp>(), text.parse::<i64>()) {
        _ if text == DAY => today.to_owned(),
        (Ok(time), _) => (time + elapsed).to_string(),
        (_, Ok(id)) if text.starts_with(SNOWFLAKES) => (id + in_snowflakes).to_string(),
        _ => text.to_owned(),
    };
    DUMP.split('"').map(moved).collect::<Vec<_>>().join("\"")
}

pub fn solutions(cards: &str) -> Vec<String> {
    let found = make24::solver::solve(&cards.parse().unwrap(), Target::default());
    found.iter().map(ToString::to_string).collect()
}

#[track_caller]
pub fn assert_has_all(text: &str, fragments: &[&str]) {
    for fragment in fragments {
        assert_has(text, fragment);
    }
}
