//! Remembers which channels have lately refused the bot, and which optional permissions they lack.
//! The outbox and the interactions look here before they send, because Discord bans an address that
//! causes too many 403s.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::game::ChannelId;
use crate::mutex::lock;
use crate::view::advice::OptionalPermission;

/// How long nothing is sent to a channel that has refused a message.
const REFUSAL_LASTS: Duration = Duration::from_mins(2);
/// How long messages do without a missing permission before it is tried again.
const MISSING_LASTS: Duration = Duration::from_mins(10);
/// A channel is told again what to grant only after this long without a refusal.
const REMEMBER_TIP: Duration = Duration::from_hours(7 * 24);
/// Above this many channels, tips are forgotten early, which bounds the memory.
const MOST_CHANNELS: usize = 100_000;

#[derive(Default)]
pub(super) struct ChannelPermissions(Mutex<HashMap<ChannelId, Refusals>>);

/// When one channel last did each of these things.
#[derive(Default)]
struct Refusals {
    refused: Option<Instant>,
    /// A refusal was lifted on a guess: see [`ChannelPermissions::lift_refusal_once`].
    lifted: Option<Instant>,
    /// Discord refused a file, which it does in some servers whatever the permissions.
    uploads_limited: Option<Instant>,
    /// The permissions that were found missing, and when.
    missing: Vec<(OptionalPermission, Instant)>,
}

/// Whether something happened at all, and less than `span` ago.
fn is_within(span: Duration, happened: Option<Instant>) -> bool {
    happened.is_some_and(|time| time.elapsed() < span)
}

impl ChannelPermissions {
    pub fn is_refused(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(|it| is_within(REFUSAL_LASTS, it.refused))
    }

    pub fn refuse(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().refused = Some(Instant::now());
    }

    /// Lifts a refusal because an interaction's permissions suggest that the bot may write. They
    /// can mislead, so a refusal that follows at once is not lifted again.
    pub fn lift_refusal_once(&self, channel: ChannelId) {
        if let Some(refusals) = lock(&self.0).get_mut(&channel)
            && is_within(REFUSAL_LASTS, refusals.refused)
            && !is_within(REFUSAL_LASTS, refusals.lifted)
        {
            (refusals.refused, refusals.lifted) = (None, Some(Instant::now()));
        }
    }

    /// Lifts a refusal because Discord has said that the bot was let in.
    pub fn lift_refusal(&self, channel: ChannelId) {
        if let Some(refusals) = lock(&self.0).get_mut(&channel) {
            refusals.refused = None;
        }
    }

    pub fn are_uploads_limited(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(|it| is_within(MISSING_LASTS, it.uploads_limited))
    }

    pub fn note_uploads_limited(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().uploads_limited = Some(Instant::now());
    }

    /// The permissions that a message for this channel must not use.
    pub fn missing(&self, channel: ChannelId) -> Vec<OptionalPermission> {
        let channels = lock(&self.0);
        let Some(refusals) = channels.get(&channel) else { return Vec::new() };
        let is_limited = is_within(MISSING_LASTS, refusals.uploads_limited);
        (refusals.missing.iter())
            .filter(|(_, since)| since.elapsed() < MISSING_LASTS)
            .map(|&(permission, _)| permission)
            .chain(is_limited.then_some(OptionalPermission::AttachFiles))
            .collect()
    }

    /// Returns true if the channel had lacked nothing before, and so has not had a tip yet.
    pub fn note_missing(&self, channel: ChannelId, permissions: &[OptionalPermission]) -> bool {
        let mut channels = lock(&self.0);
        let missing = &mut channels.entry(channel).or_default().missing;
        let is_first = missing.is_empty();
        missing.retain(|(permission, _)| !permissions.contains(permission));
        missing.extend(permissions.iter().map(|&permission| (permission, Instant::now())));
        is_first
    }

    /// Forgets the channels whose records have all expired.
    pub fn sweep(&self) {
        let mut channels = lock(&self.0);
        let memory = if channels.len() > MOST_CHANNELS { MISSING_LASTS } else { REMEMBER_TIP };
        channels.retain(|_, refusals| {
            is_within(REFUSAL_LASTS, refusals.refused)
                || is_within(MISSING_LASTS, refusals.uploads_limited)
                || is_within(REFUSAL_LASTS, refusals.lifted)
                || refusals.missing.iter().any(|(_, since)| since.elapsed() < memory)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_refusal_that_follows_a_lifted_one_stands_until_it_lapses() {
        let (channels, channel) = (ChannelPermissions::default(), ChannelId(1));
        channels.refuse(channel);
        channels.lift_refusal_once(channel);
        assert!(!channels.is_refused(channel));
        channels.sweep();
        channels.refuse(channel);
        channels.lift_refusal_once(channel);
        assert!(channels.is_refused(channel));
        tokio::time::advance(REFUSAL_LASTS).await;
        assert!(!channels.is_refused(channel));
    }
}
