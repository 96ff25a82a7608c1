//! A round-robin queue. Each key, usually a server, has a queue of its own and the keys take turns,
//! so a flood delays only its own server. The inbox, the workers and Discord's requests all wait in
//! one.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use crate::game::Tenant;

#[derive(Debug)]
pub struct FairQueue<T, K = Tenant> {
    /// No queue in here is empty.
    queues: HashMap<K, VecDeque<T>>,
    /// The keys in the order of their next turns.
    line: VecDeque<K>,
    /// The key that was served last. It rejoins the line at the next `pop`, behind keys that came
    /// meanwhile.
    being_served: Option<K>,
    total: usize,
}

impl<T, K> Default for FairQueue<T, K> {
    fn default() -> Self {
        Self { queues: HashMap::new(), line: VecDeque::new(), being_served: None, total: 0 }
    }
}

impl<T, K: Copy + Eq + Hash> FairQueue<T, K> {
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many servers have something waiting.
    pub fn servers(&self) -> usize {
        self.queues.len()
    }

    pub fn queue_of(&self, key: K) -> Option<&VecDeque<T>> {
        self.queues.get(&key)
    }

    pub fn push(&mut self, key: K, item: T) {
        self.queue_for_push(key).push_back(item);
    }

    /// Puts an item behind those of its key that are `as_urgent`, and ahead of the rest.
    pub fn push_urgent(&mut self, key: K, item: T, as_urgent: impl Fn(&T) -> bool) {
        let queue = self.queue_for_push(key);
        queue.insert(queue.partition_point(as_urgent), item);
    }

    /// Takes the first item of the key whose turn it is.
    pub fn pop(&mut self) -> Option<T> {
        self.line.extend(self.being_served.take());
        let key = self.line.pop_front()?;
        let queue = self.queues.get_mut(&key)?;
        let item = queue.pop_front();
        if queue.is_empty() {
            self.queues.remove(&key);
        } else {
            self.being_served = Some(key);
        }
        self.total -= 1;
        item
    }

    /// Searches every queue for an item, and returns its key.
    pub fn key_of(&self, is_wanted: impl Fn(&T) -> bool) -> Option<K> {
        self.queues.iter().find(|(_, queue)| queue.iter().any(&is_wanted)).map(|(&key, _)| key)
    }

    /// Drops a key's first item that is `unwanted`.
    pub fn cancel(&mut self, key: K, unwanted: impl Fn(&T) -> bool) {
        let Some(queue) = self.queues.get_mut(&key) else { return };
        let Some(index) = queue.iter().position(unwanted) else { return };
        queue.remove(index);
        self.total -= 1;
        if queue.is_empty() {
            self.queues.remove(&key);
            self.line.retain(|&other| other != key);
            self.being_served.take_if(|other| *other == key);
        }
    }

    /// The queue to which one item is about to be added.
    fn queue_for_push(&mut self, key: K) -> &mut VecDeque<T> {
        self.total += 1;
        self.queues.entry(key).or_insert_with(|| {
            self.line.push_back(key);
            VecDeque::new()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each item belongs to the server with the number of its tens.
    fn push_all(queue: &mut FairQueue<u64>, items: &[u64]) {
        for &item in items {
            queue.push(Tenant::Server(item / 10), item);
        }
    }

    fn drain(queue: &mut FairQueue<u64>) -> Vec<u64> {
        let items = std::iter::from_fn(|| queue.pop()).collect();
        assert_eq!((queue.total(), queue.queues.len(), queue.line.len()), (0, 0, 0));
        items
    }

    #[test]
    fn servers_alternate_and_an_idle_one_keeps_no_queue() {
        let mut queue = FairQueue::default();
        push_all(&mut queue, &[10, 11, 12, 13, 20, 21, 30]);
        assert_eq!(drain(&mut queue), [10, 20, 30, 11, 21, 12, 13]);
    }

    #[test]
    fn a_newcomer_goes_ahead_of_the_server_that_is_being_served() {
        let mut queue = FairQueue::default();
        push_all(&mut queue, &[10, 11]);
        queue.pop();
        push_all(&mut queue, &[20]);
        assert_eq!(drain(&mut queue), [20, 11]);
    }

    #[test]
    fn a_server_whose_items_are_cancelled_leaves_the_line() {
        let mut queue = FairQueue::default();
        push_all(&mut queue, &[10, 11, 20, 30, 31]);
        queue.pop();
        for item in [11, 20, 32] {
            queue.cancel(Tenant::Server(item / 10), |&other| other == item);
        }
        push_all(&mut queue, &[12, 13, 21, 22]);
        assert_eq!(drain(&mut queue), [30, 12, 21, 31, 13, 22]);
    }
}
