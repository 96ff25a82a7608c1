//! The queue of players' inputs, due deadlines and small jobs that wait for the engine. Servers
//! take turns, and a server that floods it loses only its own inputs.

use std::collections::VecDeque;
use std::sync::Mutex;

use tokio::sync::Notify;

use super::fair_queue::FairQueue;
use super::limits::{Counts, has_room};
use crate::game::protocol::Job;
use crate::game::{Input, Scope, Timer};
use crate::mutex::lock;

/// With this many items waiting in all, each server may add only a few: see [`has_room`].
pub(super) const CROWDED: usize = 16_384;

/// What a server can spend one turn on.
#[derive(Debug)]
pub(super) enum InboxItem {
    Input(Box<Input>),
    Deadline(Timer),
    /// A job that is too small to be worth a worker thread.
    QuickJob(Box<Job>),
}

#[derive(Debug, Default)]
pub(super) struct Inbox {
    waiting: Mutex<InboxState>,
    arrival: Notify,
}

#[derive(Debug, Default)]
struct InboxState {
    queue: FairQueue<InboxItem>,
    /// How many deadlines of each timer are in the queue.
    deadlines: Counts<Timer>,
    is_closed: bool,
}

impl Inbox {
    /// Queues a player's input. Returns false if the inbox is closed or the server is over its
    /// limit.
    pub fn offer(&self, scope: Scope, input: Input) -> bool {
        let mut waiting = lock(&self.waiting);
        let own = waiting.queue.queue_of(scope).map_or(0, VecDeque::len);
        if waiting.is_closed || !has_room(own, waiting.queue.total(), CROWDED) {
            return false;
        }
        waiting.queue.push(scope, InboxItem::Input(Box::new(input)));
        self.arrival.notify_one();
        true
    }

    /// Queues a deadline behind the answers that are already here. It is never refused.
    pub fn push_deadline(&self, timer: Timer) {
        let mut waiting = lock(&self.waiting);
        waiting.deadlines.increment(timer);
        waiting.queue.push(timer.scope(), InboxItem::Deadline(timer));
    }

    /// A quick job finishes an earlier input, so it goes ahead of its server's later inputs.
    pub fn push_quick_job(&self, job: Job) {
        let is_job = |item: &InboxItem| matches!(item, InboxItem::QuickJob(_));
        let (scope, item) = (job.place.scope, InboxItem::QuickJob(Box::new(job)));
        lock(&self.waiting).queue.push_urgent(scope, item, is_job);
    }

    /// Takes the next item. Of a timer's deadlines only the last counts: an earlier one is stale,
    /// and would end the phase ahead of answers that came in time.
    pub fn pop(&self) -> Option<InboxItem> {
        let mut waiting = lock(&self.waiting);
        loop {
            let item = waiting.queue.pop()?;
            let InboxItem::Deadline(timer) = item else { return Some(item) };
            waiting.deadlines.decrement(timer);
            if waiting.deadlines.of(&timer) == 0 {
                return Some(item);
            }
        }
    }

    pub fn depth(&self) -> usize {
        lock(&self.waiting).queue.total()
    }

    /// Refuses every later offer.
    pub fn close(&self) {
        lock(&self.waiting).is_closed = true;
    }

    /// Waits for an offer. It may also return for one that has been taken already.
    pub async fn arrival(&self) {
        self.arrival.notified().await;
    }
}
