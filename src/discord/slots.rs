//! A limit on how many of something happen at once, at which the servers take turns.

use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use crate::game::Scope;
use crate::mutex::lock;
use crate::service::Turns;

pub(super) struct Slots(Arc<Mutex<SlotState>>);

struct SlotState {
    free: usize,
    waiters: Turns<oneshot::Sender<Slot>>,
}

/// Passes to the next server in line when it is dropped.
pub(super) struct Slot(Option<Arc<Mutex<SlotState>>>);

impl Slots {
    pub fn new(count: usize) -> Self {
        Self(Arc::new(Mutex::new(SlotState { free: count, waiters: Turns::default() })))
    }

    pub async fn take(&self, scope: Scope) -> Slot {
        let granted = {
            let mut state = lock(&self.0);
            if state.free > 0 {
                state.free -= 1;
                return Slot(Some(self.0.clone()));
            }
            let (waiter, granted) = oneshot::channel();
            state.waiters.push(scope, waiter);
            granted
        };
        granted.await.unwrap_or(Slot(None))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let Some(shared) = self.0.take() else { return };
        loop {
            let mut state = lock(&shared);
            let Some(waiter) = state.waiters.pop() else { return state.free += 1 };
            drop(state);
            match waiter.send(Self(Some(shared.clone()))) {
                Ok(()) => return,
                // That waiter has given up. Emptied, its slot is not passed on a second time.
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::task::JoinSet;
    use tokio::time::{sleep, timeout};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_latecomer_does_not_wait_for_another_servers_queue() {
        let (slots, mut tasks) = (Arc::new(Slots::new(1)), JoinSet::new());
        for server in [1, 1, 1, 1, 2] {
            let slots = slots.clone();
            tasks.spawn(async move {
                let _slot = slots.take(Scope::Server(server)).await;
                sleep(Duration::from_secs(1)).await;
                server
            });
        }
        assert_eq!(tasks.join_all().await, [1, 1, 2, 1, 1]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_waiter_that_gives_up_loses_no_slot_and_makes_none() {
        let slots = Slots::new(1);
        let held = slots.take(Scope::Server(1)).await;
        assert!(timeout(Duration::from_secs(1), slots.take(Scope::Server(2))).await.is_err());
        drop(held);
        assert_eq!(lock(&slots.0).free, 1);
    }
}
