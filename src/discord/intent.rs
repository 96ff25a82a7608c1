//! Whether the bot may read what people type.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The gateway learns that Discord refuses the intent, and the wording follows. Clones share it.
#[derive(Clone, Default)]
pub(super) struct ContentIntent {
    refused: Arc<AtomicBool>,
}

impl ContentIntent {
    pub fn is_refused(&self) -> bool {
        self.refused.load(Ordering::Relaxed)
    }

    pub fn mark_refused(&self) {
        self.refused.store(true, Ordering::Relaxed);
    }
}
