//! Records whether Discord has refused the Message Content intent, without which the bot cannot
//! read chat. The gateway finds that out, and the renderer then words messages for buttons and
//! slash commands.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// All clones share one flag.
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
