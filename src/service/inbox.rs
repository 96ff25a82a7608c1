//! The queue of gateway events, due deadlines and small jobs that wait for the engine. Each scope's
//! items keep their order. Servers take turns, and one that floods it loses only its own inputs.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;

use tokio::sync::Notify;

use super::fair_queue::FairQueue;
use super::limits::{Counts, has_room};
use crate::game::protocol::Job;
use crate::game::{ChatMessage, Input, Request, Scope, Tenant, Timer, UserId};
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
    /// These concern many servers, and go ahead of all turns.
    first: VecDeque<Input>,
    /// No queue in here is empty.
    items: HashMap<Scope, VecDeque<InboxItem>>,
    /// Each item adds a turn, which is spent on the oldest item of its scope. So the players of a
    /// group each pay for their own inputs, and still none overtakes another.
    turns: FairQueue<Scope>,
    /// How many deadlines of each timer are in the queue.
    deadlines: Counts<Timer>,
    is_closed: bool,
}

impl InboxState {
    fn push(&mut self, tenant: Tenant, scope: Scope, item: InboxItem) {
        self.items.entry(scope).or_default().push_back(item);
        self.turns.push(tenant, scope);
    }

    fn take_turn(&mut self) -> Option<InboxItem> {
        let scope = self.turns.pop()?;
        let items = self.items.get_mut(&scope)?;
        let item = items.pop_front();
        if items.is_empty() {
            self.items.remove(&scope);
        }
        item
    }
}

impl Inbox {
    /// Queues a player's input. Returns false if the inbox is closed or the server is over its
    /// limit.
    pub fn offer(&self, scope: Scope, input: Input) -> bool {
        let (mut waiting, tenant) = (lock(&self.waiting), Tenant::of(scope, author(&input)));
        let own = waiting.turns.queue_of(tenant).map_or(0, VecDeque::len);
        if waiting.is_closed || !has_room(own, waiting.turns.total(), CROWDED) {
            return false;
        }
        waiting.push(tenant, scope, InboxItem::Input(Box::new(input)));
        self.arrival.notify_one();
        true
    }

    /// Queues an input that is never refused.
    pub fn push(&self, scope: Scope, input: Input) {
        lock(&self.waiting).push(Tenant::of(scope, None), scope, InboxItem::Input(Box::new(input)));
        self.arrival.notify_one();
    }

    pub fn push_first(&self, input: Input) {
        lock(&self.waiting).first.push_back(input);
        self.arrival.notify_one();
    }

    /// Queues a deadline behind the answers that are already here. It is never refused.
    pub fn push_deadline(&self, timer: Timer) {
        let (mut waiting, scope) = (lock(&self.waiting), timer.scope());
        waiting.deadlines.increment(timer);
        waiting.push(Tenant::of(scope, None), scope, InboxItem::Deadline(timer));
    }

    /// A quick job finishes an earlier input, so it goes ahead of its scope's later inputs.
    pub fn push_quick_job(&self, job: Job) {
        let (mut waiting, scope) = (lock(&self.waiting), job.place.scope);
        waiting.turns.push(job.tenant(), scope);
        let items = waiting.items.entry(scope).or_default();
        let earlier_jobs = items.partition_point(|item| matches!(item, InboxItem::QuickJob(_)));
        items.insert(earlier_jobs, InboxItem::QuickJob(Box::new(job)));
    }

    /// Takes the next item. Of a timer's deadlines only the last counts: an earlier one is stale,
    /// and would end the phase ahead of answers that came in time.
    pub fn pop(&self) -> Option<InboxItem> {
        let mut waiting = lock(&self.waiting);
        if let Some(input) = waiting.first.pop_front() {
            return Some(InboxItem::Input(Box::new(input)));
        }
        loop {
            let item = waiting.take_turn()?;
            let InboxItem::Deadline(timer) = item else { return Some(item) };
            waiting.deadlines.decrement(timer);
            if waiting.deadlines.of(&timer) == 0 {
                return Some(item);
            }
        }
    }

    pub fn depth(&self) -> usize {
        let waiting = lock(&self.waiting);
        waiting.first.len() + waiting.turns.total()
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

fn author(input: &Input) -> Option<UserId> {
    let (Input::Message(ChatMessage { asker, .. }) | Input::Request(Request { asker, .. })) = input
    else {
        return None;
    };
    Some(asker.who.id)
}
