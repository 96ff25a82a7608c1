//! Keeps the outbox within Discord's global rate limit: each request first waits here for a permit.
//! When requests have to wait, the servers take turns, and each sends its most urgent first.
//! Scheduled posts get the allowance that would otherwise go unused.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use crate::game::{Priority, Scope, Tenant};
use crate::mutex::lock;
use crate::service::FairQueue;

/// Unused allowance is kept this long, so any one second holds at most a tenth over the pace.
const BURST: Duration = Duration::from_millis(100);
/// When one permit for each waiting server would take this long, optional requests are dropped.
const CROWDED: Duration = Duration::from_millis(500);
/// An optional request that has waited this long behind its own server's posts is dropped.
const LONGEST_OPTIONAL_WAIT: Duration = Duration::from_secs(7);

/// Scheduled posts leave this much of `BURST` for live games. The rest makes up for a late timer.
const RESERVE: Duration = Duration::from_millis(75);
/// After this many permits for others, a scheduled post gets one even if none is spare. Otherwise
/// one server that fills the pace would stop every other's.
const MOST_PASSED_OVER: u32 = 9;

/// Whose turns a request takes at the slots for files and requests. Scheduled posts share one, so a
/// thousand of them count as one server.
pub(super) fn tenant_of(scope: Scope, priority: Priority) -> Tenant {
    if priority == Priority::Scheduled { Tenant::Scheduled } else { Tenant::of(scope, None) }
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
    live: FairQueue<Waiter>,
    scheduled: FairQueue<Waiter>,
    /// How many permits have gone to others while a scheduled post has waited.
    passed_over: u32,
}

struct Waiter {
    priority: Priority,
    grant: oneshot::Sender<Permit>,
}

/// Takes a waiter out of the queue if its request is given up.
struct WaiterGuard<'a> {
    pace: &'a Pace,
    tenant: Tenant,
    priority: Priority,
    granted: oneshot::Receiver<Permit>,
}

impl Drop for WaiterGuard<'_> {
    fn drop(&mut self) {
        if !self.granted.is_terminated() {
            self.granted.close();
            let mut state = lock(&self.pace.state);
            state.queue(self.priority).cancel(self.tenant, |waiter| waiter.grant.is_closed());
        }
    }
}

impl PaceState {
    fn queue(&mut self, priority: Priority) -> &mut FairQueue<Waiter> {
        if priority == Priority::Scheduled { &mut self.scheduled } else { &mut self.live }
    }
}

impl Pace {
    pub fn start(requests_per_second: f64) -> Arc<Self> {
        let (live, scheduled) = Default::default();
        let state = PaceState { next_permit: Instant::now(), live, scheduled, passed_over: 0 };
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
        let (tenant, (grant, granted)) = (Tenant::of(scope, None), oneshot::channel());
        let as_urgent = |other: &Waiter| other.priority <= priority;
        lock(&self.state).queue(priority).push_urgent(
            tenant,
            Waiter { priority, grant },
            as_urgent,
        );
        let mut waiting = WaiterGuard { pace: self, tenant, priority, granted };
        if self.grant_due().is_some() {
            self.someone_waits.notify_one();
        }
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
                Some(due) => _ = timeout_at(due, self.someone_waits.notified()).await,
                None => self.someone_waits.notified().await,
            }
        }
    }

    /// Gives out the permits that are due. Returns the time of the next one, if anyone still waits.
    fn grant_due(&self) -> Option<Instant> {
        let (mut state, now) = (lock(&self.state), Instant::now());
        loop {
            let is_scheduled_waiting = state.scheduled.total() > 0;
            let is_scheduled_owed = is_scheduled_waiting && state.passed_over >= MOST_PASSED_OVER;
            let is_live_next = state.live.total() > 0 && !is_scheduled_owed;
            // However slow the pace, the reserve is a whole permit.
            let reserve = if is_live_next || is_scheduled_owed {
                Duration::ZERO
            } else {
                RESERVE.max(self.interval)
            };
            let due = state.next_permit + reserve;
            if due > now {
                return (is_live_next || is_scheduled_waiting).then_some(due);
            }
            let waiter = if is_live_next { state.live.pop() } else { state.scheduled.pop() }?;
            let others = u32::try_from(state.live.servers()).unwrap_or(u32::MAX);
            let is_crowded = self.interval.saturating_mul(others) > CROWDED;
            let is_shed = is_crowded && waiter.priority == Priority::Optional;
            if !is_shed && waiter.grant.send(Permit).is_ok() {
                let oldest_kept = now.checked_sub(BURST.max(self.interval)).unwrap_or(now);
                state.next_permit = state.next_permit.max(oldest_kept) + self.interval;
                let is_passed_over = is_live_next && is_scheduled_waiting;
                state.passed_over = if is_passed_over { state.passed_over + 1 } else { 0 };
            }
        }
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
    async fn a_live_game_never_waits_for_scheduled_posts_which_still_fill_the_pace() {
        for per_second in [45_u32, 5] {
            let pace = Pace::start(f64::from(per_second));
            let posts: Vec<_> = (1..=1000).map(|server| (server, Scheduled)).collect();
            let live = async {
                for _ in 0..10 {
                    tokio::time::sleep(Duration::from_millis(1003)).await;
                    assert_eq!(grants(&pace, &[(2000, Game)]).await, [(2000, Game, 0)]);
                }
            };
            let (posted, ()) = tokio::join!(grants(&pace, &posts), live);
            let at_full_pace = u128::from(1010 * 1000 / per_second);
            assert!(posted[999].2 <= at_full_pace * 102 / 100, "{:?}", posted[999]);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_server_that_fills_the_pace_does_not_stop_the_scheduled_posts_of_others() {
        let mut requests = vec![(1, Game); 100];
        requests.extend([(2, Scheduled), (3, Scheduled)]);
        let grants = grants(&paused(45.0), &requests).await;
        let scheduled = grants.iter().enumerate().filter(|(_, grant)| grant.1 == Scheduled);
        assert_eq!(scheduled.map(|(place, _)| place).collect::<Vec<_>>(), [9, 19]);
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
        assert_eq!(lock(&pace.state).live.total(), 0);
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_discords_fifty() {
        let pace = Pace::start(45.0);
        tokio::time::advance(Duration::from_mins(1)).await;
        let grants = grants(&pace, &[(1, Game); 200]).await;
        assert!(grants.windows(51).all(|window| window[50].2 - window[0].2 >= 1000));
    }
}
