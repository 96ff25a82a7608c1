//! Lets only so many requests start at once, which bounds the connections and pictures in memory.

use std::time::Duration;

use super::slots::Slots;
use crate::game::Scope;

const IN_FLIGHT: usize = 64;
/// A request that takes longer gives up its slot, so slow channels cannot hold up the rest.
const LONGEST_HOLD: Duration = Duration::from_millis(750);

pub(super) struct InFlightLimit(Slots);

impl Default for InFlightLimit {
    fn default() -> Self {
        Self(Slots::new(IN_FLIGHT))
    }
}

impl InFlightLimit {
    /// The request is built only when it has a slot.
    pub async fn run<F: Future>(&self, scope: Scope, request: impl FnOnce() -> F) -> F::Output {
        let slot = self.0.take(scope).await;
        let mut request = Box::pin(request());
        if let Ok(output) = tokio::time::timeout(LONGEST_HOLD, &mut request).await {
            return output;
        }
        drop(slot);
        request.await
    }
}
