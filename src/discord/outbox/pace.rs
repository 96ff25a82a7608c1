//! The global pace of requests. When it binds, servers take turns, and each puts its game first.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use crate::game::{Priority, Scope};
use crate::mutex::lock;
use crate::service::Turns;

/// Unused allowance is kept this long, so any one second holds at most a tenth over the pace.
const BURST: Duration = Duration::from_millis(100);
/// Once it takes this long to give every waiting server one turn, courtesies are dropped.
const CROWDED: Duration = Duration::from_millis(500);
/// A courtesy that has waited this long behind its own server's posts is no longer worth making.
const COURTESY_LASTS: Duration = Duration::from_secs(7);
/// The scheduled posts of all servers share one place in the line, so that a live game waits for
/// at most one of them. Discord has no server 0.
const ALL_SCHEDULED: Scope = Scope::Server(0);

/// Leave to make one request.
pub(super) struct Turn;

pub(in crate::discord) struct Pace {
    interval: Duration,
    state: Mutex<PaceState>,
    someone_waits: Notify,
}

struct PaceState {
    next_slot: Instant,
    waiters: Turns<Waiter>,
    last_number: u64,
}

struct Waiter {
    number: u64,
    priority: Priority,
    grant: oneshot::Sender<Turn>,
}

/// Takes a waiter out of the queue if its request is given up.
struct Waiting<'a> {
    pace: &'a Pace,
    scope: Scope,
    number: u64,
    granted: oneshot::Receiver<Turn>,
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        if !self.granted.is_terminated() {
            lock(&self.pace.state).waiters.cancel(self.scope, |other| other.number == self.number);
        }
    }
}

impl PaceState {
    fn spend(&mut self, now: Instant, interval: Duration) {
        self.next_slot = self.next_slot.max(now.checked_sub(BURST).unwrap_or(now)) + interval;
    }
}

impl Pace {
    pub fn start(requests_per_second: f64) -> Arc<Self> {
        let state =
            PaceState { next_slot: Instant::now(), waiters: Turns::default(), last_number: 0 };
        let pace = Arc::new(Self {
            interval: Duration::from_secs(1).div_f64(requests_per_second),
            state: Mutex::new(state),
            someone_waits: Notify::new(),
        });
        tokio::spawn(pace.clone().serve());
        pace
    }

    /// Waits until one request may be made. `None` if it is a courtesy that has to give way.
    pub(super) async fn turn(&self, scope: Scope, priority: Priority) -> Option<Turn> {
        let scope = if priority == Priority::Scheduled { ALL_SCHEDULED } else { scope };
        let mut waiting = {
            let (mut state, now) = (lock(&self.state), Instant::now());
            if state.waiters.total() == 0 && state.next_slot <= now {
                state.spend(now, self.interval);
                return Some(Turn);
            }
            state.last_number += 1;
            let (number, (grant, granted)) = (state.last_number, oneshot::channel());
            let waiter = Waiter { number, priority, grant };
            state.waiters.push_urgent(scope, waiter, |other| other.priority <= priority);
            Waiting { pace: self, scope, number, granted }
        };
        self.someone_waits.notify_one();
        if priority == Priority::Optional {
            timeout(COURTESY_LASTS, &mut waiting.granted).await.ok()?.ok()
        } else {
            (&mut waiting.granted).await.ok()
        }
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
            let servers = u32::try_from(state.waiters.servers()).unwrap_or(u32::MAX);
            let is_crowded = self.interval.saturating_mul(servers) > CROWDED;
            let waiter = state.waiters.pop()?;
            let gives_way = is_crowded && waiter.priority == Priority::Optional;
            if !gives_way && waiter.grant.send(Turn).is_ok() {
                state.spend(now, self.interval);
            }
        }
        (state.waiters.total() > 0).then_some(state.next_slot)
    }
}

#[cfg(test)]
mod tests {
    use super::Priority::{Game, Optional, Reply, Scheduled};
    use super::*;

    /// For requests that are all made at once: each with the millisecond of its turn, in order.
    /// Those that gave way are left out.
    async fn grants(pace: &Arc<Pace>, requests: &[(u64, Priority)]) -> Vec<(u64, Priority, u128)> {
        let (start, mut tasks) = (Instant::now(), tokio::task::JoinSet::new());
        for &(server, priority) in requests {
            let pace = pace.clone();
            tasks.spawn(async move {
                pace.turn(Scope::Server(server), priority).await?;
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
    async fn courtesies_give_way_to_a_crowd_and_to_their_own_servers_backlog() {
        let crowd = (1..=100).flat_map(|server| [(server, Optional), (server + 100, Game)]);
        let served = grants(&paused(45.0), &crowd.collect::<Vec<_>>()).await;
        let courtesies = served.iter().filter(|grant| grant.1 == Optional).count();
        assert_eq!(served.len() - courtesies, 100);
        assert!(courtesies <= 13, "{courtesies}");

        let (pace, mut backlog) = (paused(45.0), vec![(1, Game); 1000]);
        backlog.push((1, Optional));
        assert_eq!(grants(&pace, &backlog).await.len(), 1000);
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_that_is_given_up_leaves_the_queue() {
        let pace = paused(45.0);
        let waiting = timeout(Duration::from_secs(1), pace.turn(Scope::Server(1), Reply));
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
