//! Turns what is to be said in one channel into posts.

use crate::game::basics::{Asker, Origin, Place, Snowflake, UserId, Via};
use crate::game::play::{Manner, Speech};
use crate::game::protocol::{Audience, Effect, Event, Output, Post, Priority, Reaction, Request};
use crate::game::settings::{SettingsInForce, WrongAnswers};

pub(super) struct Outlet<'a> {
    pub place: Place,
    pub settings: SettingsInForce<'a>,
    pub effects: &'a mut Vec<Effect>,
    /// Requests that had to wait, to be handled again after this input.
    pub released: &'a mut Vec<Request>,
}

impl Outlet<'_> {
    pub fn show(&mut self, mut output: Output) {
        if let (Output::Post(post), Some(_)) = (&mut output, self.place.owner) {
            post.audience = Audience::Asker;
        }
        self.effects.push(Effect::Show(self.place, output));
    }

    /// A part of the game, for the whole channel. It is the response to `cause`, if that is an
    /// interaction, and otherwise a message of its own.
    pub fn announce(&mut self, cause: Option<Origin>, event: impl Into<Event>) {
        self.show(Output::Post(self.for_channel(cause, Priority::Game, event.into())));
    }

    /// The same for the end of a hand or a game, in which these `players` took part.
    pub fn announce_result(&mut self, cause: Option<Origin>, event: Event, players: &[UserId]) {
        let post = self.for_channel(cause, Priority::Game, event);
        self.show(Output::Post(Post { result_for: Some(players.to_vec()), ..post }));
    }

    /// The same for what the game can go on without.
    pub fn report(&mut self, cause: Option<Origin>, event: impl Into<Event>) {
        self.show(Output::Post(self.for_channel(cause, Priority::News, event.into())));
    }

    /// The same for what falls due by the clock.
    pub fn post_as_scheduled(&mut self, event: impl Into<Event>) {
        self.show(Output::Post(self.for_channel(None, Priority::Scheduled, event.into())));
    }

    /// Brings a message of the channel's up to date.
    pub fn edit(&mut self, message: Snowflake, event: Event) {
        self.show(Output::Edit(message, self.for_channel(None, Priority::News, event)));
    }

    /// Changes what has just been said to an interaction, if that was said in private.
    pub fn amend_private_response(&mut self, to: Origin, amend: impl FnOnce(Event) -> Event) {
        let response = self.effects.iter_mut().rev().find_map(|effect| match effect {
            Effect::Show(_, Output::Post(post)) if post.origin == Some(to) => Some(post),
            _ => None,
        });
        if let Some(post) = response.filter(|post| post.audience == Audience::Asker) {
            post.event = amend(post.event.clone());
        }
    }

    pub fn say(&mut self, asker: &Asker, speech: Speech<impl Into<Event>>) {
        self.tell(asker, speech.manner, speech.event);
    }

    pub fn tell(&mut self, asker: &Asker, manner: Manner, event: impl Into<Event>) {
        let origin = asker.origin;
        let (audience, priority) = match manner {
            Manner::Announce => return self.announce(Some(origin), event),
            Manner::Report => return self.report(Some(origin), event),
            Manner::Acknowledge if !origin.is_interaction() => return,
            Manner::Reply if origin.via == Via::Button => (Audience::Asker, Priority::Reply),
            Manner::Reply | Manner::Appeal => (Audience::Channel, Priority::Reply),
            Manner::Whisper | Manner::Acknowledge | Manner::Confirm => {
                (Audience::Asker, Priority::Reply)
            }
            Manner::Remark | Manner::Remind | Manner::React => {
                (Audience::Asker, Priority::Optional)
            }
        };
        let post = self.post(event.into(), audience, priority);
        let post = Post { origin: Some(origin), ..post };
        let is_wrong = matches!(post.event, Event::Notice(crate::game::play::Notice::Wrong { .. }));
        let output = match (manner, self.settings.wrong_answers()) {
            _ if origin.is_interaction() => Output::Post(post),
            (Manner::Confirm, _) => Output::React(Reaction::Accepted, post),
            (Manner::React, _) => Output::React(Reaction::TooLate, post),
            (Manner::Remark | Manner::Remind, WrongAnswers::Silence)
                if self.place.scope.is_public() =>
            {
                return;
            }
            (_, WrongAnswers::Reaction) if is_wrong => Output::React(Reaction::Wrong, post),
            _ => Output::Post(post),
        };
        self.show(output);
    }

    fn post(&self, event: Event, audience: Audience, priority: Priority) -> Post {
        let post = Post::new(event, audience, priority, self.settings.prefix().clone());
        Post { language: self.settings.language(), ..post }
    }

    fn for_channel(&self, cause: Option<Origin>, priority: Priority, event: Event) -> Post {
        let post = self.post(event, Audience::Channel, priority);
        Post { origin: cause.filter(|origin| origin.is_interaction()), ..post }
    }
}
