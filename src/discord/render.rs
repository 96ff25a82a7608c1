//! Puts a post into words, and draws its picture.

use std::sync::Arc;

use jiff::Timestamp;
use serenity::all::CreateAttachment;

use super::intent::ContentIntent;
use super::slots::Slots;
use crate::config::HostSettings;
use crate::game::protocol::{Action, Deal};
use crate::game::{Place, Post, Scope};
use crate::language::Language;
use crate::view::advice::{Obstacle, OptionalPermission};
use crate::view::{self, AnswerForm, Message, Surface, Surroundings};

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

    /// A countdown in the message starts now.
    pub fn render(&self, place: Place, post: &Post) -> Message {
        view::render(post, &self.surroundings(place))
    }

    pub fn merge_remarks(&self, place: Place, remarks: &[Post]) -> Message {
        view::merged_remarks(remarks, &self.surroundings(place))
    }

    pub fn retire(&self, place: Place, deal: &Deal, language: Language) -> Message {
        Message::text(view::retired(deal, language, &self.surroundings(place)))
    }

    pub fn plain_form(
        &self,
        place: Place,
        action: Action,
        language: Language,
    ) -> Option<AnswerForm> {
        view::plain_form(action, language, &self.surroundings(place)).form
    }

    pub fn explain(&self, place: Place, obstacle: &Obstacle, language: Language) -> Message {
        obstacle.explain(language, &self.surroundings(place))
    }

    /// The message's picture, if it has one that could be sent.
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

    fn surroundings(&self, place: Place) -> Surroundings {
        let is_deaf = self.intent.is_refused() || place.needs_interactions();
        Surroundings {
            surface: if is_deaf { Surface::DeafDiscord } else { Surface::Discord },
            privacy_url: self.privacy_url.clone(),
            now: Timestamp::now(),
        }
    }
}
