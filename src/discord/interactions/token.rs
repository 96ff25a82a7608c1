//! An interaction as a means to say more later, for as long as Discord allows that.

use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::SetOnce;

use super::read::OpenInteraction;
use crate::discord::mutex::lock;
use crate::game::Snowflake;

/// Discord's fifteen minutes, less the time for a request to travel.
const LIFETIME: Duration = Duration::from_secs(15 * 60 - 10);
const MOST_FOLLOW_UPS: usize = 5;

pub(super) struct Token {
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
}

impl Token {
    pub fn new(open: OpenInteraction) -> Self {
        Self { open, has_response: SetOnce::new(), usage: Mutex::default() }
    }

    pub fn is_alive(&self) -> bool {
        self.open.arrived.elapsed() < LIFETIME && self.has_response.get() != Some(&false)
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
