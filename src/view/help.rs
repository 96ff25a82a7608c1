//! The help screen, which lists what the table of commands marks for it.

use super::{Message, Tone, Voice, say};
use crate::game::protocol::command::table::COMMANDS;

pub(super) fn help(voice: &Voice) -> Message {
    let own_hand = voice.command("play 3 3 8 8");
    let (mut lines, mut last_paragraph) = (vec![say!(voice, "help-rules")], 0);
    for command in COMMANDS {
        let Some((paragraph, example)) = command.help else { continue };
        if paragraph != std::mem::replace(&mut last_paragraph, paragraph) {
            lines.push(String::new());
        }
        let id = format!("help-{}", command.name);
        lines.push(say!(voice, &id, command = voice.command(example), own = own_hand.as_str()));
    }
    let last = if voice.is_terminal() { "help-terminal" } else { "help-data" };
    lines.push(say!(voice, "help-topics", command = voice.command("help duel")));
    lines.extend([String::new(), say!(voice, last, forget = voice.command("forget"))]);
    let privacy_url = voice.surroundings.privacy_url.as_deref();
    lines.extend(privacy_url.map(|url| say!(voice, "help-privacy", url)));
    Message::panel(Tone::Plain, say!(voice, "help-title"), &lines)
}

/// `word` is one of the table's topics.
pub(super) fn topic(word: &str, voice: &Voice) -> Message {
    let example = match word {
        "answer" => "answer (1+2+3)*4",
        "match" => "match 5",
        "duel" => "duel @someone",
        "bluff" => "play bluff",
        "everyone" => "play everyone",
        "teams" => "match 10 teams",
        "tap" => "play",
        word => word,
    };
    Message::text(say!(voice, &format!("topic-{word}"), command = voice.command(example)))
}
