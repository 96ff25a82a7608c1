//! Tells the engine whether a post reached Discord. The engine keeps every post that has an id until
//! it hears that, so each travels with a [`Receipt`] that reports back when it is dropped.

use crate::game::{Input, Place, Post, PostId, Sent};
use crate::service::Handle;

/// A post on its way to Discord.
pub(super) struct TrackedPost {
    pub post: Post,
    pub receipt: Receipt,
}

/// Reports its post exactly once: when it is dropped, as [`Sent::NotYet`], unless `report` was called
/// before. So no code path can lose a post. The default receipt reports nothing.
#[derive(Default)]
pub(super) struct Receipt(Option<(Handle, Place, PostId)>);

impl TrackedPost {
    pub fn new(service: &Handle, place: Place, post: Post) -> Self {
        let receipt = Receipt(post.id.map(|id| (service.clone(), place, id)));
        Self { post, receipt }
    }

    /// Wraps a post that the engine does not wait for.
    pub fn untracked(post: Post) -> Self {
        Self { post, receipt: Receipt::default() }
    }
}

impl Receipt {
    pub fn report(&mut self, outcome: Sent) {
        if let Some((service, place, id)) = self.0.take() {
            service.report(Input::Posted { place, id, outcome });
        }
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        self.report(Sent::NotYet);
    }
}
