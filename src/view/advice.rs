//! What the bot says when Discord keeps it from doing something.

use super::Message;

/// A permission that the game can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OptionalPermission {
    AttachFiles,
    EmbedLinks,
    ReadHistory,
    AddReactions,
}

/// A channel is told only once, so the tip also names what has not been tried yet.
pub fn grant_tip(missing: &[OptionalPermission]) -> Message {
    let all = [
        (OptionalPermission::AttachFiles, "Attach Files"),
        (OptionalPermission::EmbedLinks, "Embed Links"),
        (OptionalPermission::ReadHistory, "Read Message History"),
        (OptionalPermission::AddReactions, "Add Reactions"),
    ];
    let [lacking, others] = [true, false].map(|lacks| {
        let chosen = all.iter().filter(|(permission, _)| missing.contains(permission) == lacks);
        chosen.map(|&(_, name)| name).collect::<Vec<_>>().join(", ")
    });
    Message::text(format!(
        "-# Moderators: the game looks better here if you grant me **{lacking}**. I also use {others}."
    ))
}

pub fn cannot_write() -> Message {
    Message::text(
        "I can't post here, so I can't run a game. A moderator can grant me **View Channel** and \
         **Send Messages** (in a thread, **Send Messages in Threads**).",
    )
}
