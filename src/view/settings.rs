//! The settings screen, and why a setting was refused.

use super::modes::feature_event;
use super::text::channel_links;
use super::{Catalogue, Message, Tone, Voice, say};
use crate::game::features::FeatureEvent;
use crate::game::settings::{
    LONGEST_PREFIX, MOST_BLOCKED, MOST_CHANNELS, SettingError, SettingsSummary,
};

pub(super) fn settings(
    summary: &SettingsSummary,
    more: Option<&FeatureEvent>,
    voice: &Voice,
) -> Message {
    let own = &summary.own;
    let channels = if own.channels.is_empty() {
        say!(voice, "settings-all-channels")
    } else {
        channel_links(&own.channels)
    };
    let body = say!(
        voice,
        "settings",
        prefix = voice.prefix,
        channels,
        seconds = summary.round_seconds,
        level = voice.level(own.level),
        language = Catalogue::of(summary.language).words("language-name", Vec::new()),
        zone = summary.time_zone.as_str(),
        wrong = summary.wrong_answers.to_string(),
        solve = if own.forbids_solve { "off" } else { "on" },
        blocked = own.blocked.len(),
    );
    let title = if summary.changed { "settings-changed" } else { "settings-title" };
    let footer = (!voice.is_terminal()).then(|| say!(voice, "settings-footer"));
    let more = more.map(|event| format!("\n{}", feature_event(event, voice).text));
    let lines: Vec<String> = [body].into_iter().chain(more).collect();
    Message::panel(Tone::Plain, say!(voice, title), &lines).footer(footer)
}

pub(super) fn refusal(error: &SettingError, voice: &Voice) -> String {
    let reason = match error {
        SettingError::Prefix => say!(voice, "setting-bad-prefix", longest = LONGEST_PREFIX),
        SettingError::TimeZone => say!(voice, "setting-bad-time-zone"),
        SettingError::Abbreviation(zones) => {
            let zones = zones.iter().map(|zone| format!("`{zone}`")).collect();
            say!(voice, "setting-abbreviation", zones = voice.series(zones, "list-or"))
        }
        SettingError::TooManyChannels => {
            say!(voice, "setting-too-many-channels", limit = MOST_CHANNELS)
        }
        SettingError::ChannelNotListed => say!(voice, "setting-channel-not-listed"),
        SettingError::TooManyBlocked => {
            say!(voice, "setting-too-many-blocked", limit = MOST_BLOCKED)
        }
    };
    say!(voice, "setting-refused", reason)
}
