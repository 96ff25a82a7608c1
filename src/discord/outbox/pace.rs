//! The global pace of requests. When it binds, the game goes first and servers take turns.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep_until};

use crate::discord::mutex::lock;
use crate::game::Scope;

/// Unused allowance is kept this long, so any one second holds at most a tenth over the pace.
const BURST: Duration = Duration::from_millis(100);

pub(in crate::discord) struct Pace {
    interval: Duration,
    state: Mutex<PaceState>,
    someone_waits: Notify,
}

struct PaceState {
    next_slot: Instant,
    urgent: RoundRobin,
    other: RoundRobin,
}

/// A queue for each server, served round-robin.
#[derive(Default)]
struct RoundRobin {
    order: VecDeque<Scope>,
    waiting: HashMap<Scope, VecDeque<oneshot::Sender<()>>>,
}

impl RoundRobin {
    fn push(&mut self, scope: Scope, waiter: oneshot::Sender<()>) {
        let queue = self.waiting.entry(scope).or_default();
        if queue.is_empty() {
            self.order.push_back(scope);
        }
        // Remarks that went stale leave their places behind.
        while queue.pop_front_if(|waiter| waiter.is_closed()).is_some() {}
        queue.push_back(waiter);
    }

    fn pop(&mut self) -> Option<oneshot::Sender<()>> {
        let scope = self.order.pop_front()?;
        let queue = self.waiting.get_mut(&scope)?;
        let waiter = queue.pop_front();
        if queue.is_empty() {
            self.waiting.remove(&scope);
        } else {
            self.order.push_back(scope);
        }
        waiter
    }
}

impl PaceState {
    fn has_waiters(&self) -> bool {
        !self.urgent.order.is_empty() || !self.other.order.is_empty()
    }

    fn spend(&mut self, now: Instant, interval: Duration) {
        self.next_slot = self.next_slot.max(now.checked_sub(BURST).unwrap_or(now)) + interval;
    }
}

impl Pace {
    pub fn start(requests_per_second: f64) -> Arc<Self> {
        let state = PaceState {
            next_slot: Instant::now(),
            urgent: RoundRobin::default(),
            other: RoundRobin::default(),
        };
        let pace = Arc::new(Self {
            interval: Duration::from_secs(1).div_f64(requests_per_second),
            state: Mutex::new(state),
            someone_waits: Notify::new(),
        });
        tokio::spawn(pace.clone().serve());
        pace
    }

    /// Waits until one request may be made.
    pub async fn turn(&self, scope: Scope, urgent: bool) {
        let granted = {
            let (mut state, now) = (lock(&self.state), Instant::now());
            if !state.has_waiters() && state.next_slot <= now {
                return state.spend(now, self.interval);
            }
            let (waiter, granted) = oneshot::channel();
            if urgent { &mut state.urgent } else { &mut state.other }.push(scope, waiter);
            granted
        };
        self.someone_waits.notify_one();
        _ = granted.await;
    }

    pub fn pause(&self, duration: Duration) {
        let mut state = lock(&self.state);
        state.next_slot = state.next_slot.max(Instant::now() + duration);
    }

    async fn serve(self: Arc<Self>) {
        loop {
            match self.grant_due() {
                Some(next_slot) => sleep_until(next_slot).await,
                None => self.someone_waits.notified().await,
            }
        }
    }

    /// Returns the time of the next slot, if anyone still waits for one.
    fn grant_due(&self) -> Option<Instant> {
        let (mut state, now) = (lock(&self.state), Instant::now());
        while state.next_slot <= now {
            let waiter = state.urgent.pop().or_else(|| state.other.pop())?;
            if waiter.send(()).is_ok() {
                state.spend(now, self.interval);
            }
        }
        state.has_waiters().then_some(state.next_slot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The server and the millisecond of each grant, for requests that are all made at once.
    async fn grants(pace: &Arc<Pace>, requests: Vec<(u64, bool)>) -> Vec<(u64, u128)> {
        let (start, mut tasks) = (Instant::now(), tokio::task::JoinSet::new());
        for (server, urgent) in requests {
            let pace = pace.clone();
            tasks.spawn(async move {
                pace.turn(Scope::Server(server), urgent).await;
                (server, start.elapsed().as_millis())
            });
        }
        tasks.join_all().await
    }

    #[tokio::test(start_paused = true)]
    async fn the_game_goes_first_and_a_busy_server_holds_up_no_other() {
        let pace = Pace::start(10.0);
        pace.pause(Duration::from_secs(2));
        let requests = vec![(3, false), (1, true), (1, true), (1, true), (2, true)];
        assert_eq!(
            grants(&pace, requests).await,
            [(1, 2000), (2, 2100), (1, 2200), (1, 2300), (3, 2400)]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_discords_fifty() {
        let pace = Pace::start(45.0);
        tokio::time::advance(Duration::from_mins(1)).await;
        let grants = grants(&pace, vec![(1, true); 200]).await;
        assert!(grants.windows(51).all(|window| window[50].1 - window[0].1 >= 1000));
    }
}
