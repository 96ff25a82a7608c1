//! What waits for the game's thread. A server that floods it fills and sheds only its own queue.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;

use tokio::sync::Notify;

use super::turns::Turns;
use crate::game::protocol::Job;
use crate::game::{Input, Scope, Timer};
use crate::mutex::lock;

pub(super) const MOST_A_SERVER: usize = 2048;
/// Once this much waits in all, a server has room only for its `SURE_PLACES`.
pub(super) const CROWDED: usize = 16_384;
pub(super) const SURE_PLACES: usize = 16;

/// What a server can spend one turn on.
#[derive(Debug)]
pub(super) enum Chore {
    Input(Box<Input>),
    Deadline(Timer),
    /// Too small for a worker.
    QuickJob(Box<Job>),
}

#[derive(Debug, Default)]
pub(super) struct Inbox {
    waiting: Mutex<WaitingChores>,
    arrival: Notify,
}

#[derive(Debug, Default)]
struct WaitingChores {
    turns: Turns<Chore>,
    /// How many deadlines each channel has among them.
    deadlines: HashMap<Timer, usize>,
    is_closed: bool,
}

impl Inbox {
    /// False if that server has no room.
    pub fn offer(&self, scope: Scope, input: Input) -> bool {
        let mut waiting = lock(&self.waiting);
        let room = if waiting.turns.total() < CROWDED { MOST_A_SERVER } else { SURE_PLACES };
        if waiting.is_closed || waiting.turns.queue_of(scope).map_or(0, VecDeque::len) >= room {
            return false;
        }
        waiting.turns.push(scope, Chore::Input(Box::new(input)));
        self.arrival.notify_one();
        true
    }

    /// It goes behind the answers that are already here, and is never shed.
    pub fn push_deadline(&self, timer: Timer) {
        let mut waiting = lock(&self.waiting);
        *waiting.deadlines.entry(timer).or_default() += 1;
        waiting.turns.push(timer.scope(), Chore::Deadline(timer));
    }

    /// It finishes an earlier input, so it goes ahead of its server's later ones.
    pub fn push_quick_job(&self, job: Job) {
        let is_job = |chore: &Chore| matches!(chore, Chore::QuickJob(_));
        lock(&self.waiting).turns.push_urgent(
            job.place.scope,
            Chore::QuickJob(Box::new(job)),
            is_job,
        );
    }

    /// Skips all but a channel's last queued deadline. An earlier one is stale, and would end the
    /// phase ahead of answers that came in time.
    pub fn pop(&self) -> Option<Chore> {
        let mut waiting = lock(&self.waiting);
        loop {
            let chore = waiting.turns.pop()?;
            let Chore::Deadline(timer) = chore else { return Some(chore) };
            match waiting.deadlines.remove(&timer) {
                Some(count @ 2..) => waiting.deadlines.insert(timer, count - 1),
                _ => return Some(chore),
            };
        }
    }

    pub fn depth(&self) -> usize {
        lock(&self.waiting).turns.total()
    }

    /// Refuses every later offer.
    pub fn close(&self) {
        lock(&self.waiting).is_closed = true;
    }

    /// Waits for an offer. It may also end for one that has been taken already.
    pub async fn arrival(&self) {
        self.arrival.notified().await;
    }
}
