//! Makes sure that the game hears of every post that it waits for.

use crate::game::protocol::Ticket;
use crate::game::{Input, Place, Post, Snowflake};
use crate::service::{Handle, KeptResult};

/// A post, and the duty to report it.
pub(super) struct TrackedPost {
    pub post: Post,
    pub receipt: Receipt,
}

/// Reports exactly once, when it is dropped: as failed, unless it was confirmed. So no path that
/// loses a post can leave the game waiting. The default is for a post that nobody awaits.
#[derive(Default)]
pub(super) struct Receipt {
    awaited_by: Option<(Handle, Place, Ticket)>,
    message: Option<Snowflake>,
    pub kept: Option<KeptResult>,
}

impl TrackedPost {
    pub fn new(service: &Handle, place: Place, post: Post) -> Self {
        let awaited_by = post.ticket().map(|ticket| (service.clone(), place, ticket));
        Self { post, receipt: Receipt { awaited_by, message: None, kept: None } }
    }

    /// For a post that nobody awaits.
    pub fn untracked(post: Post) -> Self {
        Self { post, receipt: Receipt::default() }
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
