//! Calls the view with what it must know about Discord and the host's settings, and draws pictures
//! off the main thread.

use std::sync::Arc;

use jiff::Timestamp;
use serenity::all::CreateAttachment;

use super::intent::ContentIntent;
use super::slots::Slots;
use crate::config::HostSettings;
use crate::game::{Place, Post, Scope};
use crate::language::Language;
use crate::view::advice::{Obstacle, OptionalPermission};
use crate::view::{self, Message, Surface, Surroundings};

const PICTURES_AT_ONCE: usize = 2;

pub(super) struct Renderer {
    intent: ContentIntent,
    privacy_url: Option<Arc<str>>,
    draws_pictures: bool,
    drawing: Slots,
}

impl Renderer {
    pub fn new(settings: &HostSettings, intent: ContentIntent) -> Self {
        Self {
            intent,
            privacy_url: settings.privacy_url.clone(),
            draws_pictures: settings.pictures,
            drawing: Slots::new(PICTURES_AT_ONCE),
        }
    }

    /// Puts a post into words. A countdown in it starts now, so call this just before sending.
    pub fn render(&self, place: Place, post: &Post) -> Message {
        view::render(post, &self.surroundings(place))
    }

    /// Words the reason why Discord keeps the bot from doing something.
    pub fn explain(&self, place: Place, obstacle: &Obstacle, language: Language) -> Message {
        obstacle.explain(language, &self.surroundings(place))
    }

    /// Draws the message's picture, unless it has none or may not attach one.
    pub async fn draw(
        &self,
        scope: Scope,
        message: &Message,
        missing: &[OptionalPermission],
    ) -> Option<CreateAttachment> {
        let is_wanted = self.draws_pictures && !missing.contains(&OptionalPermission::AttachFiles);
        let picture = message.picture.clone().filter(|_| is_wanted)?;
        let _slot = self.drawing.take(scope).await;
        let drawn = tokio::task::spawn_blocking(move || {
            CreateAttachment::bytes(picture.png(), picture.file_name())
                .description(picture.alt_text)
        });
        drawn.await.ok()
    }

    /// What the view must know to word a message for this place.
    pub fn surroundings(&self, place: Place) -> Surroundings {
        let is_deaf = self.intent.is_refused() || place.needs_interactions();
        Surroundings {
            surface: if is_deaf { Surface::DeafDiscord } else { Surface::Discord },
            privacy_url: self.privacy_url.clone(),
            now: Timestamp::now(),
        }
    }
}
