//! Each player in each channel may send three commands at once, and then one every two seconds.

use std::collections::HashMap;

use jiff::SignedDuration;

use crate::game::basics::{ChannelId, Moment, UserId};

const INTERVAL: SignedDuration = SignedDuration::from_secs(2);
const BURST: i32 = 3;

/// Holds, for each player and channel, the time from which they may send a whole burst again.
#[derive(Debug, Default)]
pub(super) struct Cooldown(HashMap<(ChannelId, UserId), Moment>);

impl Cooldown {
    pub fn allows(&mut self, channel: ChannelId, user: UserId, now: Moment) -> bool {
        let rested = self.0.entry((channel, user)).or_insert(now);
        let after_this = (*rested).max(now) + INTERVAL;
        let allowed = after_this <= now + INTERVAL * BURST;
        if allowed {
            *rested = after_this;
        }
        allowed
    }

    pub fn sweep(&mut self, now: Moment) {
        self.0.retain(|_, rested| *rested > now);
        self.0.shrink_to(2 * self.0.len());
    }
}
