//! Tells the engine whether a post reached Discord. The engine waits for that after a deal or a
//! lobby, so every post travels with a [`Receipt`] that reports back when it is dropped.

use crate::game::protocol::Ticket;
use crate::game::{Input, Place, Post, Snowflake};
use crate::service::{Handle, KeptResult};
use crate::view::Message;

/// A post on its way to Discord.
pub(super) struct TrackedPost {
    pub post: Post,
    /// The words of a result, which were rendered early so that they could be stored.
    pub words: Option<Box<Message>>,
    pub receipt: Receipt,
}

/// Reports the post when it is dropped: as sent if it was confirmed, and otherwise as failed. So no
/// code path can lose a post and leave the engine waiting. The default receipt reports nothing.
#[derive(Default)]
pub(super) struct Receipt {
    awaited_by: Option<(Handle, Place, Ticket)>,
    message: Option<Snowflake>,
    /// Dropping this deletes the stored copy of a result.
    pub kept: Option<KeptResult>,
}

impl TrackedPost {
    pub fn new(service: &Handle, place: Place, post: Post) -> Self {
        let awaited_by = post.ticket().map(|ticket| (service.clone(), place, ticket));
        Self { post, words: None, receipt: Receipt { awaited_by, message: None, kept: None } }
    }

    /// Wraps a post that the engine does not wait for.
    pub fn untracked(post: Post) -> Self {
        Self { post, words: None, receipt: Receipt::default() }
    }
}

impl Receipt {
    pub fn is_awaited(&self) -> bool {
        self.awaited_by.is_some()
    }

    pub fn confirm(mut self, message: Snowflake) {
        self.message = Some(message);
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        if let Some((service, place, ticket)) = self.awaited_by.take() {
            service.report(Input::Posted { place, ticket, message: self.message });
        }
    }
}
