//! Turns the events and replies of the rules into posts, in the server's language.

use super::Engine;
use crate::game::basics::{Asker, Origin};
use crate::game::play::{Audience, InChat, Notice, Priority, Reaction, Reply};
use crate::game::protocol::{Event, Output, Post};
use crate::game::settings::{SettingsInForce, WrongAnswers};

impl Engine {
    /// Answers a request that concerns no game.
    pub(super) fn tell(&mut self, asker: &Asker, reply: Reply<Event>) {
        if let Some(output) = reply_to(asker, reply, self.settings(asker.place.scope)) {
            self.show(asker.place, output);
        }
    }
}

/// A post for the whole channel. If an interaction is its `cause`, it is also the response to that.
pub(super) fn for_channel(
    event: Event,
    priority: Priority,
    cause: Option<Origin>,
    settings: SettingsInForce,
) -> Post {
    let post = Post::new(event, Audience::Channel, priority, settings.prefix().clone());
    let origin = cause.filter(|origin| origin.is_interaction());
    Post { origin, language: settings.language(), ..post }
}

/// What the asker is shown of a reply. `None` if that is nothing, which only chat can get.
pub(super) fn reply_to(
    asker: &Asker,
    Reply { event, audience, priority, in_chat }: Reply<Event>,
    settings: SettingsInForce,
) -> Option<Output> {
    let post = Post { audience, ..for_channel(event, priority, Some(asker.origin), settings) };
    let is_announcement = audience == Audience::Channel && priority != Priority::Reply;
    if asker.origin.is_interaction() || is_announcement {
        return Some(Output::Post(post));
    }
    let post = Post { origin: Some(asker.origin), ..post };
    let is_remark = priority == Priority::Optional;
    let is_wrong_answer = matches!(post.event, Event::Notice(Notice::Wrong { .. }));
    match (in_chat, settings.wrong_answers()) {
        (InChat::Nothing, _) => None,
        (InChat::React(reaction), _) => Some(Output::React(reaction, post)),
        (InChat::Words, WrongAnswers::Silence) if is_remark && !asker.is_private() => None,
        (InChat::Words, WrongAnswers::Reaction) if is_remark && is_wrong_answer => {
            Some(Output::React(Reaction::Wrong, post))
        }
        (InChat::Words, _) => Some(Output::Post(post)),
    }
}
