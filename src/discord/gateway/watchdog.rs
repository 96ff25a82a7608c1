//! Decides from a shard's health when its client must be replaced, and how long to wait before the
//! next one. `shard.rs` reports the health and the time that has passed; nothing here reads a
//! clock.

use std::time::Duration;

use serenity::all::ConnectionStage;

/// Discord takes one identify in five seconds for each unit of `max_concurrency`.
pub(super) const IDENTIFY_GAP: Duration = Duration::from_millis(5250);
/// Time enough for serenity's own second identify, five seconds after the first.
const DOWN_TOO_LONG: Duration = Duration::from_secs(14);
/// Discord acknowledges a heartbeat about every 41 seconds.
const SILENT_TOO_LONG: Duration = Duration::from_mins(3);
/// A session that has not begun by now never will.
const READY_TOO_LATE: Duration = Duration::from_mins(10);
const LONGEST_BACKOFF: Duration = Duration::from_mins(30);
/// A client that lasted this long was stable, so the backoff starts again after it.
const STABLE_AFTER: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ShardStatus {
    /// The gateway cannot be reached.
    #[default]
    NoSocket,
    /// It has a socket, and nothing has gone wrong on it.
    AwaitingReady,
    Up,
    /// Its socket was closed, or its thread spins.
    Failing,
}

impl ShardStatus {
    /// serenity lists a new socket as `Disconnected`, and corrects that only when a heartbeat is
    /// answered, the session begins, or the socket fails.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other stage is a failure")]
    pub fn of_socket(stage: ConnectionStage, heartbeat_answered: bool) -> Self {
        match stage {
            ConnectionStage::Connected => Self::Up,
            ConnectionStage::Disconnected => Self::AwaitingReady,
            ConnectionStage::Identifying if heartbeat_answered => Self::AwaitingReady,
            _ => Self::Failing,
        }
    }
}

/// How a client is doing.
#[derive(Clone, Copy, Default)]
pub(super) struct ShardHealth {
    pub status: ShardStatus,
    /// Whether one was answered since the watchdog last looked.
    pub heartbeat_answered: bool,
    /// How many sessions the client has begun since it started.
    pub sessions: u32,
}

#[derive(Default)]
pub(super) struct Watchdog {
    since_up: Duration,
    /// The part of `since_up` that was not spent waiting for READY.
    down_for: Duration,
    silent_for: Duration,
    /// Whether the client ever reached the gateway, where its first act is to identify.
    pub spent_identify: bool,
}

impl Watchdog {
    /// Returns the reason to give the client up, if there is one.
    pub fn observe(&mut self, elapsed: Duration, health: ShardHealth) -> Option<&'static str> {
        self.spent_identify |= health.status != ShardStatus::NoSocket || health.sessions > 0;
        self.since_up += elapsed;
        match health.status {
            ShardStatus::Up => (self.since_up, self.down_for) = (Duration::ZERO, Duration::ZERO),
            ShardStatus::AwaitingReady => {}
            ShardStatus::NoSocket | ShardStatus::Failing => self.down_for += elapsed,
        }
        self.silent_for =
            if health.heartbeat_answered { Duration::ZERO } else { self.silent_for + elapsed };

        if self.down_for > DOWN_TOO_LONG {
            Some("it did not connect")
        } else if self.silent_for > SILENT_TOO_LONG {
            Some("its heartbeats got no answer")
        } else {
            (self.since_up > READY_TOO_LATE).then_some("its session never began")
        }
    }
}

/// The wait between clients. Only identifies are scarce, so only an attempt that spent one doubles
/// it.
#[derive(Default)]
pub(super) struct Backoff {
    last: Duration,
}

impl Backoff {
    /// How long to wait after a client that `lasted` so long.
    pub fn after(&mut self, lasted: Duration, spent_identify: bool) -> Duration {
        if !spent_identify {
            return IDENTIFY_GAP;
        }
        if lasted > STABLE_AFTER {
            self.last = Duration::ZERO;
        }
        self.last = (self.last * 2).clamp(IDENTIFY_GAP, LONGEST_BACKOFF);
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::ShardStatus::{AwaitingReady, Failing, NoSocket, Up};
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The second of the first hour at which the client is given up. `at` gives its status, and
    /// whether heartbeats are being answered.
    fn given_up_at(at: impl Fn(u32) -> (ShardStatus, bool)) -> Option<u32> {
        let mut watchdog = Watchdog::default();
        (1..3600).find(|&second| {
            let (status, answers) = at(second);
            let heartbeat_answered = answers && second % 41 == 0;
            let health = ShardHealth { status, heartbeat_answered, sessions: 0 };
            watchdog.observe(SECOND, health).is_some()
        })
    }

    #[test]
    fn ready_is_waited_for_while_heartbeats_are_answered() {
        for ready in [20, 300] {
            let status = |second| if second < ready { AwaitingReady } else { Up };
            assert_eq!(given_up_at(|second| (status(second), true)), None);
        }
        assert_eq!(given_up_at(|_| (AwaitingReady, false)), Some(181));
        assert_eq!(given_up_at(|_| (AwaitingReady, true)), Some(601));
    }

    #[test]
    fn new_sockets_that_are_closed_at_once_buy_no_time() {
        assert_eq!(given_up_at(|_| (NoSocket, false)), Some(15));
        let status = |second| if second % 6 == 1 { AwaitingReady } else { Failing };
        assert_eq!(given_up_at(|second| (status(second), false)), Some(18));
    }

    #[test]
    fn only_a_spent_identify_lengthens_the_wait() {
        let mut backoff = Backoff::default();
        let mut wait = |lasted: u32, spent| backoff.after(SECOND * lasted, spent).as_secs();
        assert_eq!([wait(15, true), wait(15, true), wait(15, true)], [5, 10, 21]);
        assert!((0..100).all(|_| wait(15, false) == 5));
        assert_eq!(wait(15, true), 42);
        assert_eq!((0..20).map(|_| wait(15, true)).max(), Some(1800));
        assert_eq!(wait(3600, true), 5);
    }
}
