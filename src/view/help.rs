//! The help screen and the settings screen.

use super::text::count;
use super::{Message, Surface, Tone, Voice};
use crate::game::{ChannelId, SettingsSummary, WrongAnswers};

pub(super) fn help(voice: &Voice) -> Message {
    let say = |words| voice.command(words);
    let mut lines = vec![
        "Use every card once with + − × ÷ and brackets to make 24. For `3 3 8 8`: `8/(3-8/3)`. \
         The first right answer wins."
            .to_owned(),
        String::new(),
        format!("{} deals a hand", say("play")),
        "Add `easy` `medium` `hard` `expert` `cards 5` `target 36` `time 90` `max 10` `whole`"
            .into(),
        "`bluff` may have no solution · `everyone` lets a whole class score".into(),
        format!("{} sets your own hand", say("play 3 3 8 8")),
        format!("{} helps · `skip` gives up the hand · `stop` ends the game", say("hint")),
        String::new(),
        format!("{} several hands, with a podium", say("match 5")),
        format!("{} find every solution", say("hunt")),
        format!("{} first to three, rated", say("duel @someone")),
        format!("{} the hand of the day", say("daily")),
        String::new(),
        format!("{} leaderboards: `week` `month` `all` `fastest` `rating` `daily`", say("top")),
        format!("{} · `solve 3 3 8 8` · `settings`", say("stats")),
        String::new(),
    ];
    lines.push(match voice.setting.surface {
        Surface::Terminal => {
            "`@ann 8*3*1*1` speaks as ann. `forget` erases your scores. `quit` leaves.".into()
        }
        _ => format!(
            "I keep your id, display name and results, never your messages. {} erases them.",
            say("forget")
        ),
    });
    lines.extend(voice.setting.privacy_url.iter().map(|url| format!("Privacy: <{url}>")));
    Message::panel(Tone::Plain, "How to play 24", &lines)
}

pub(super) fn settings(summary: &SettingsSummary, voice: &Voice) -> Message {
    let own = &summary.own;
    let channels =
        if own.channels.is_empty() { "all".into() } else { channel_links(&own.channels) };
    let wrong_answers = match summary.wrong_answers {
        WrongAnswers::Reply => "get a reply",
        WrongAnswers::Reaction => "get a reaction",
        WrongAnswers::Silence => "get silence",
    };
    let lines = [
        format!("Prefix: `{}`", voice.prefix),
        format!("Channels: {channels}"),
        format!("Round: {} seconds", summary.round_seconds),
        format!("Level: {}", own.level.map_or("mixed".into(), |level| level.to_string())),
        format!("Time zone: `{}`", summary.time_zone),
        format!("Wrong answers: {wrong_answers}"),
        format!("Solve command: {}", if own.solve_off { "off" } else { "on" }),
        format!("Blocked: {}", count(own.blocked.len(), "player")),
    ];
    let footer =
        (!voice.is_terminal()).then(|| "Change them with /24-admin (needs Manage Server)".into());
    Message::panel(
        Tone::Plain,
        if summary.changed { "Settings changed" } else { "Settings" },
        &lines,
    )
    .footer(footer)
}

pub(super) fn channel_links<'a>(channels: impl IntoIterator<Item = &'a ChannelId>) -> String {
    channels.into_iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(" ")
}
