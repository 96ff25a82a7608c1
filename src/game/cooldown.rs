//! Each player in each channel may send three commands at once, and then one every two seconds.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::{ChannelId, UserId};

const INTERVAL: SignedDuration = SignedDuration::from_secs(2);
const BURST: i32 = 3;

/// Holds, for each player, the time by which their allowance is whole again.
#[derive(Debug, Default)]
pub(super) struct Cooldown(HashMap<(ChannelId, UserId), Timestamp>);

impl Cooldown {
    pub fn allows(&mut self, channel: ChannelId, user: UserId, now: Timestamp) -> bool {
        let rested = self.0.entry((channel, user)).or_insert(now);
        let after_this = (*rested).max(now) + INTERVAL;
        let allowed = after_this <= now + INTERVAL * BURST;
        if allowed {
            *rested = after_this;
        }
        allowed
    }

    pub fn sweep(&mut self, now: Timestamp) {
        self.0.retain(|_, rested| *rested > now);
    }
}
