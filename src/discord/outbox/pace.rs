//! Keeps the outbox within Discord's global rate limit: each request first waits here for a permit.
//! When requests have to wait, the servers take turns, and each sends its most urgent first.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use crate::game::{Priority, Scope};
use crate::mutex::lock;
use crate::service::FairQueue;

/// Unused allowance is kept this long, so any one second holds at most a tenth over the pace.
const BURST: Duration = Duration::from_millis(100);
/// When one permit for each waiting server would take this long, optional requests are dropped.
const CROWDED: Duration = Duration::from_millis(500);
/// An optional request that has waited this long behind its own server's posts is dropped.
const LONGEST_OPTIONAL_WAIT: Duration = Duration::from_secs(7);

/// The queue in which a request waits. The queues take turns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum PaceQueue {
    Server(Scope),
    /// All servers share this one for scheduled posts, so a live game waits for at most one of them.
    Scheduled,
}

/// Allows one request.
pub(in crate::discord) struct Permit;

pub(in crate::discord) struct Pace {
    interval: Duration,
    state: Mutex<PaceState>,
    someone_waits: Notify,
}

struct PaceState {
    next_permit: Instant,
    waiters: FairQueue<Waiter, PaceQueue>,
}

struct Waiter {
    priority: Priority,
    grant: oneshot::Sender<Permit>,
}

/// Takes a waiter out of the queue if its request is given up.
struct WaiterGuard<'a> {
    pace: &'a Pace,
    queue: PaceQueue,
    granted: oneshot::Receiver<Permit>,
}

impl Drop for WaiterGuard<'_> {
    fn drop(&mut self) {
        if !self.granted.is_terminated() {
            self.granted.close();
            lock(&self.pace.state).waiters.cancel(self.queue, |waiter| waiter.grant.is_closed());
        }
    }
}

impl PaceState {
    fn spend(&mut self, now: Instant, interval: Duration) {
        self.next_permit = self.next_permit.max(now.checked_sub(BURST).unwrap_or(now)) + interval;
    }
}

impl Pace {
    pub fn start(requests_per_second: f64) -> Arc<Self> {
        let state = PaceState { next_permit: Instant::now(), waiters: FairQueue::default() };
        let pace = Arc::new(Self {
            interval: Duration::from_secs(1).div_f64(requests_per_second),
            state: Mutex::new(state),
            someone_waits: Notify::new(),
        });
        tokio::spawn(pace.clone().serve());
        pace
    }

    /// Waits until one request may be made. Returns `None` if an optional request is dropped
    /// instead.
    pub(super) async fn acquire(&self, scope: Scope, priority: Priority) -> Option<Permit> {
        let is_scheduled = priority == Priority::Scheduled;
        let queue = if is_scheduled { PaceQueue::Scheduled } else { PaceQueue::Server(scope) };
        let mut waiting = {
            let (mut state, now) = (lock(&self.state), Instant::now());
            if state.waiters.total() == 0 && state.next_permit <= now {
                state.spend(now, self.interval);
                return Some(Permit);
            }
            let (grant, granted) = oneshot::channel();
            let waiter = Waiter { priority, grant };
            state.waiters.push_urgent(queue, waiter, |other| other.priority <= priority);
            WaiterGuard { pace: self, queue, granted }
        };
        self.someone_waits.notify_one();
        if priority == Priority::Optional {
            timeout(LONGEST_OPTIONAL_WAIT, &mut waiting.granted).await.ok()?.ok()
        } else {
            (&mut waiting.granted).await.ok()
        }
    }

    /// Gives out no permits for this long, because Discord has reported a global rate limit.
    pub fn pause(&self, duration: Duration) {
        let mut state = lock(&self.state);
        state.next_permit = state.next_permit.max(Instant::now() + duration);
    }

    async fn serve(self: Arc<Self>) {
        loop {
            match self.grant_due() {
                Some(next_permit) => sleep_until(next_permit).await,
                None => self.someone_waits.notified().await,
            }
        }
    }

    /// Gives out the permits that are due. Returns the time of the next one, if anyone still waits.
    fn grant_due(&self) -> Option<Instant> {
        let (mut state, now) = (lock(&self.state), Instant::now());
        while state.next_permit <= now {
            let servers = u32::try_from(state.waiters.servers()).unwrap_or(u32::MAX);
            let is_crowded = self.interval.saturating_mul(servers) > CROWDED;
            let waiter = state.waiters.pop()?;
            let is_shed = is_crowded && waiter.priority == Priority::Optional;
            if !is_shed && waiter.grant.send(Permit).is_ok() {
                state.spend(now, self.interval);
            }
        }
        (state.waiters.total() > 0).then_some(state.next_permit)
    }
}

#[cfg(test)]
mod tests {
    use super::Priority::{Game, Optional, Reply, Scheduled};
    use super::*;

    /// For requests that are all made at once: each with the millisecond of its permit, in order.
    /// Those that were shed are left out.
    async fn grants(pace: &Arc<Pace>, requests: &[(u64, Priority)]) -> Vec<(u64, Priority, u128)> {
        let (start, mut tasks) = (Instant::now(), tokio::task::JoinSet::new());
        for &(server, priority) in requests {
            let pace = pace.clone();
            tasks.spawn(async move {
                pace.acquire(Scope::Server(server), priority).await?;
                Some((server, priority, start.elapsed().as_millis()))
            });
        }
        tasks.join_all().await.into_iter().flatten().collect()
    }

    fn paused(requests_per_second: f64) -> Arc<Pace> {
        let pace = Pace::start(requests_per_second);
        pace.pause(Duration::from_secs(2));
        pace
    }

    #[tokio::test(start_paused = true)]
    async fn a_server_puts_its_game_first_and_gains_nothing_over_another_by_it() {
        let requests = [(1, Optional), (1, Reply), (1, Game), (1, Game), (2, Optional), (3, Reply)];
        assert_eq!(
            grants(&paused(10.0), &requests).await,
            [
                (1, Game, 2000),
                (2, Optional, 2100),
                (3, Reply, 2200),
                (1, Game, 2300),
                (1, Reply, 2400),
                (1, Optional, 2500)
            ]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_thousand_deals_in_one_server_cost_another_one_turn_each() {
        let mut requests = vec![(1, Game); 1000];
        requests.extend([(2, Game), (2, Reply), (2, Optional)]);
        let grants = grants(&paused(45.0), &requests).await;
        let quiet = grants.iter().enumerate().filter(|(_, grant)| grant.0 == 2);
        assert_eq!(quiet.map(|(place, _)| place).collect::<Vec<_>>(), [1, 3, 5]);
    }

    #[tokio::test(start_paused = true)]
    async fn the_scheduled_posts_of_a_thousand_servers_cost_a_live_game_one_turn() {
        let mut requests: Vec<_> = (1..=1000).map(|server| (server, Scheduled)).collect();
        requests.push((2000, Game));
        let grants = grants(&paused(45.0), &requests).await;
        assert_eq!((grants[1].0, grants.len()), (2000, 1001));
    }

    #[tokio::test(start_paused = true)]
    async fn optional_requests_are_shed_in_a_crowd_and_behind_their_own_servers_backlog() {
        let crowd = (1..=100).flat_map(|server| [(server, Optional), (server + 100, Game)]);
        let served = grants(&paused(45.0), &crowd.collect::<Vec<_>>()).await;
        let optional = served.iter().filter(|grant| grant.1 == Optional).count();
        assert_eq!(served.len() - optional, 100);
        assert!(optional <= 13, "{optional}");

        let (pace, mut backlog) = (paused(45.0), vec![(1, Game); 1000]);
        backlog.push((1, Optional));
        assert_eq!(grants(&pace, &backlog).await.len(), 1000);
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_that_is_given_up_leaves_the_queue() {
        let pace = paused(45.0);
        let waiting = timeout(Duration::from_secs(1), pace.acquire(Scope::Server(1), Reply));
        assert!(waiting.await.is_err());
        assert_eq!(lock(&pace.state).waiters.total(), 0);
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_discords_fifty() {
        let pace = Pace::start(45.0);
        tokio::time::advance(Duration::from_mins(1)).await;
        let grants = grants(&pace, &[(1, Game); 200]).await;
        assert!(grants.windows(51).all(|window| window[50].2 - window[0].2 >= 1000));
    }
}
