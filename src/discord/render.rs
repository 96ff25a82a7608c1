//! Puts a post into words, and draws its picture.

use std::sync::Arc;

use jiff::Timestamp;
use serenity::all::CreateAttachment;

use super::intent::ContentIntent;
use super::slots::Slots;
use crate::config::Keys;
use crate::game::protocol::{Action, Deal};
use crate::game::{Post, Scope};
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
    pub fn new(keys: &Keys, intent: ContentIntent) -> Self {
        Self {
            intent,
            privacy_url: keys.privacy_url.clone(),
            draws_pictures: keys.pictures,
            drawing: Slots::new(PICTURES_AT_ONCE),
        }
    }

    /// A countdown in the message starts now.
    pub fn render(&self, post: &Post) -> Message {
        view::render(post, &self.surroundings())
    }

    pub fn merge_remarks(&self, remarks: &[Post]) -> Message {
        view::merged_remarks(remarks, &self.surroundings())
    }

    pub fn retire(&self, deal: &Deal) -> String {
        view::retired(deal, &self.surroundings())
    }

    pub fn plain_form(&self, action: Action) -> Option<AnswerForm> {
        view::plain_form(action, &self.surroundings()).form
    }

    pub fn explain(&self, obstacle: &Obstacle) -> Message {
        obstacle.explain(&self.surroundings())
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

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            surface: if self.intent.is_refused() { Surface::DeafDiscord } else { Surface::Discord },
            privacy_url: self.privacy_url.clone(),
            now: Timestamp::now(),
        }
    }
}
