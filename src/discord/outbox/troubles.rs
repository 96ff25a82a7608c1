//! What channels have refused lately. Too many 403s get an address banned, so none is repeated.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::discord::lock;
use crate::game::ChannelId;
use crate::view::advice::Grant;

const LEAVE_ALONE: Duration = Duration::from_mins(2);
const DO_WITHOUT: Duration = Duration::from_mins(10);
/// A channel is told again what to grant only after this long without a refusal.
const REMEMBER_TIP: Duration = Duration::from_hours(7 * 24);
const MOST_CHANNELS: usize = 100_000;

#[derive(Default)]
pub(in crate::discord) struct Troubles(Mutex<HashMap<ChannelId, Trouble>>);

#[derive(Default)]
struct Trouble {
    refused: Option<Instant>,
    pardoned: Option<Instant>,
    /// When each was last found missing.
    missing: Vec<(Grant, Instant)>,
}

impl Trouble {
    fn is_refused(&self) -> bool {
        self.refused.is_some_and(|since| since.elapsed() < LEAVE_ALONE)
    }

    fn was_just_pardoned(&self) -> bool {
        self.pardoned.is_some_and(|since| since.elapsed() < LEAVE_ALONE)
    }
}

impl Troubles {
    pub fn is_refused(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(Trouble::is_refused)
    }

    pub fn refuse(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().refused = Some(Instant::now());
    }

    /// Lifts a refusal because the bot seems to have been let in. If that proves wrong, the next
    /// refusal stands.
    pub fn pardon(&self, channel: ChannelId) {
        if let Some(trouble) = lock(&self.0).get_mut(&channel)
            && trouble.is_refused()
            && !trouble.was_just_pardoned()
        {
            (trouble.refused, trouble.pardoned) = (None, Some(Instant::now()));
        }
    }

    pub fn missing(&self, channel: ChannelId) -> Vec<Grant> {
        let troubles = lock(&self.0);
        let known = troubles.get(&channel).into_iter().flat_map(|trouble| &trouble.missing);
        known.filter(|(_, since)| since.elapsed() < DO_WITHOUT).map(|&(grant, _)| grant).collect()
    }

    /// True if these are the first that the channel is found to lack.
    pub fn note_missing(&self, channel: ChannelId, grants: &[Grant]) -> bool {
        let mut troubles = lock(&self.0);
        let missing = &mut troubles.entry(channel).or_default().missing;
        let is_first = missing.is_empty();
        missing.retain(|(grant, _)| !grants.contains(grant));
        missing.extend(grants.iter().map(|&grant| (grant, Instant::now())));
        is_first
    }

    pub fn sweep(&self) {
        let mut troubles = lock(&self.0);
        let memory = if troubles.len() > MOST_CHANNELS { DO_WITHOUT } else { REMEMBER_TIP };
        troubles.retain(|_, trouble| {
            trouble.is_refused()
                || trouble.was_just_pardoned()
                || trouble.missing.iter().any(|(_, since)| since.elapsed() < memory)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_refusal_after_a_pardon_stands_until_it_lapses() {
        let (troubles, channel) = (Troubles::default(), ChannelId(1));
        troubles.refuse(channel);
        troubles.pardon(channel);
        assert!(!troubles.is_refused(channel));
        troubles.sweep();
        troubles.refuse(channel);
        troubles.pardon(channel);
        assert!(troubles.is_refused(channel));
        tokio::time::advance(LEAVE_ALONE).await;
        assert!(!troubles.is_refused(channel));
    }
}
