//! What channels have refused lately. Too many 403s get an address banned, so none is repeated.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::game::ChannelId;
use crate::mutex::lock;
use crate::view::advice::OptionalPermission;

const LEAVE_ALONE: Duration = Duration::from_mins(2);
const DO_WITHOUT: Duration = Duration::from_mins(10);
/// A channel is told again what to grant only after this long without a refusal.
const REMEMBER_TIP: Duration = Duration::from_hours(7 * 24);
const MOST_CHANNELS: usize = 100_000;

#[derive(Default)]
pub(super) struct ChannelPermissions(Mutex<HashMap<ChannelId, Refusals>>);

#[derive(Default)]
struct Refusals {
    refused: Option<Instant>,
    pardoned: Option<Instant>,
    uploads_limited: Option<Instant>,
    /// When each was last found missing.
    missing: Vec<(OptionalPermission, Instant)>,
}

impl Refusals {
    fn is_refused(&self) -> bool {
        self.refused.is_some_and(|since| since.elapsed() < LEAVE_ALONE)
    }

    fn are_uploads_limited(&self) -> bool {
        self.uploads_limited.is_some_and(|since| since.elapsed() < DO_WITHOUT)
    }

    fn was_just_pardoned(&self) -> bool {
        self.pardoned.is_some_and(|since| since.elapsed() < LEAVE_ALONE)
    }
}

impl ChannelPermissions {
    pub fn is_refused(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(Refusals::is_refused)
    }

    pub fn refuse(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().refused = Some(Instant::now());
    }

    /// Lifts a refusal because the bot seems to have been let in. If that proves wrong, the next
    /// refusal stands.
    pub fn pardon(&self, channel: ChannelId) {
        if let Some(refusals) = lock(&self.0).get_mut(&channel)
            && refusals.is_refused()
            && !refusals.was_just_pardoned()
        {
            (refusals.refused, refusals.pardoned) = (None, Some(Instant::now()));
        }
    }

    /// Lifts a refusal because Discord has said that the bot was let in.
    pub fn admit(&self, channel: ChannelId) {
        if let Some(refusals) = lock(&self.0).get_mut(&channel) {
            refusals.refused = None;
        }
    }

    pub fn are_uploads_limited(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(Refusals::are_uploads_limited)
    }

    pub fn note_uploads_limited(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().uploads_limited = Some(Instant::now());
    }

    /// What a message has to do without.
    pub fn missing(&self, channel: ChannelId) -> Vec<OptionalPermission> {
        let channels = lock(&self.0);
        let Some(refusals) = channels.get(&channel) else { return Vec::new() };
        (refusals.missing.iter())
            .filter(|(_, since)| since.elapsed() < DO_WITHOUT)
            .map(|&(permission, _)| permission)
            .chain(refusals.are_uploads_limited().then_some(OptionalPermission::AttachFiles))
            .collect()
    }

    /// True if these are the first that the channel is found to lack.
    pub fn note_missing(&self, channel: ChannelId, permissions: &[OptionalPermission]) -> bool {
        let mut channels = lock(&self.0);
        let missing = &mut channels.entry(channel).or_default().missing;
        let is_first = missing.is_empty();
        missing.retain(|(permission, _)| !permissions.contains(permission));
        missing.extend(permissions.iter().map(|&permission| (permission, Instant::now())));
        is_first
    }

    pub fn sweep(&self) {
        let mut channels = lock(&self.0);
        let memory = if channels.len() > MOST_CHANNELS { DO_WITHOUT } else { REMEMBER_TIP };
        channels.retain(|_, refusals| {
            refusals.is_refused()
                || refusals.are_uploads_limited()
                || refusals.was_just_pardoned()
                || refusals.missing.iter().any(|(_, since)| since.elapsed() < memory)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_refusal_after_a_pardon_stands_until_it_lapses() {
        let (channels, channel) = (ChannelPermissions::default(), ChannelId(1));
        channels.refuse(channel);
        channels.pardon(channel);
        assert!(!channels.is_refused(channel));
        channels.sweep();
        channels.refuse(channel);
        channels.pardon(channel);
        assert!(channels.is_refused(channel));
        tokio::time::advance(LEAVE_ALONE).await;
        assert!(!channels.is_refused(channel));
    }
}
