//! An interaction as a means to say more later, for as long as Discord allows that.

use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::SetOnce;

use super::open::OpenInteraction;
use crate::game::{Post, Snowflake};
use crate::mutex::lock;

/// Discord's fifteen minutes, less the time for a request to travel.
const LIFETIME: Duration = Duration::from_secs(15 * 60 - 10);
const MOST_FOLLOW_UPS: usize = 5;

pub(super) struct InteractionToken {
    pub open: OpenInteraction,
    /// Nothing else may be sent before the first response. This says whether there was one.
    pub has_response: SetOnce<bool>,
    usage: Mutex<TokenUsage>,
}

#[derive(Default)]
struct TokenUsage {
    follow_ups: usize,
    /// Only this token can edit them.
    messages: Vec<Snowflake>,
    /// One of them is a deal or a lobby, which the game will want to edit.
    shows_game: bool,
    is_refused: bool,
}

impl InteractionToken {
    pub fn new(open: OpenInteraction) -> Self {
        Self { open, has_response: SetOnce::new(), usage: Mutex::default() }
    }

    pub fn is_alive(&self) -> bool {
        self.open.arrived.elapsed() < LIFETIME
            && self.has_response.get() != Some(&false)
            && !lock(&self.usage).is_refused
    }

    /// Discord says that it has expired. Too many such answers get an address banned.
    pub fn note_refusal(&self) {
        lock(&self.usage).is_refused = true;
    }

    pub fn note_post(&self, post: &Post) {
        lock(&self.usage).shows_game |= post.ticket().is_some();
    }

    pub fn shows_game(&self) -> bool {
        lock(&self.usage).shows_game
    }

    /// False if it has none left.
    pub fn spend_follow_up(&self) -> bool {
        let mut usage = lock(&self.usage);
        usage.follow_ups += 1;
        usage.follow_ups <= MOST_FOLLOW_UPS
    }

    pub fn note_message(&self, message: Snowflake) {
        lock(&self.usage).messages.push(message);
    }

    pub fn has_sent(&self, message: Snowflake) -> bool {
        lock(&self.usage).messages.contains(&message)
    }
}
