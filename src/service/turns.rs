//! A queue for each server. The servers take turns, so a long queue delays only its own.

use std::collections::{HashMap, VecDeque};

use crate::game::Scope;

#[derive(Debug)]
pub struct Turns<T> {
    /// None of them is empty.
    queues: HashMap<Scope, VecDeque<T>>,
    line: VecDeque<Scope>,
    /// It joins the line again only when its turn is over, behind those that came meanwhile.
    being_served: Option<Scope>,
    total: usize,
}

impl<T> Default for Turns<T> {
    fn default() -> Self {
        Self { queues: HashMap::new(), line: VecDeque::new(), being_served: None, total: 0 }
    }
}

impl<T> Turns<T> {
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many servers have something waiting.
    pub fn servers(&self) -> usize {
        self.queues.len()
    }

    pub fn queue_of(&self, scope: Scope) -> Option<&VecDeque<T>> {
        self.queues.get(&scope)
    }

    pub fn push(&mut self, scope: Scope, item: T) {
        self.make_room(scope).push_back(item);
    }

    /// Puts an item behind those of its server that are `as_urgent`, and ahead of the rest.
    pub fn push_urgent(&mut self, scope: Scope, item: T, as_urgent: impl Fn(&T) -> bool) {
        let queue = self.make_room(scope);
        queue.insert(queue.partition_point(as_urgent), item);
    }

    /// The first item of the server whose turn it is.
    pub fn pop(&mut self) -> Option<T> {
        self.line.extend(self.being_served.take());
        let scope = self.line.pop_front()?;
        let queue = self.queues.get_mut(&scope)?;
        let item = queue.pop_front();
        if queue.is_empty() {
            self.queues.remove(&scope);
        } else {
            self.being_served = Some(scope);
        }
        self.total -= 1;
        item
    }

    /// Drops a server's first item that is `unwanted`.
    pub fn cancel(&mut self, scope: Scope, unwanted: impl Fn(&T) -> bool) {
        let Some(queue) = self.queues.get_mut(&scope) else { return };
        let Some(index) = queue.iter().position(unwanted) else { return };
        queue.remove(index);
        self.total -= 1;
        if queue.is_empty() {
            self.queues.remove(&scope);
            self.line.retain(|&other| other != scope);
            self.being_served.take_if(|other| *other == scope);
        }
    }

    /// The queue to which one item is about to be added.
    fn make_room(&mut self, scope: Scope) -> &mut VecDeque<T> {
        self.total += 1;
        self.queues.entry(scope).or_insert_with(|| {
            self.line.push_back(scope);
            VecDeque::new()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each item belongs to the server with the number of its tens.
    fn push_all(turns: &mut Turns<u64>, items: &[u64]) {
        for &item in items {
            turns.push(Scope::Server(item / 10), item);
        }
    }

    fn drain(turns: &mut Turns<u64>) -> Vec<u64> {
        let items = std::iter::from_fn(|| turns.pop()).collect();
        assert_eq!((turns.total(), turns.queues.len(), turns.line.len()), (0, 0, 0));
        items
    }

    #[test]
    fn servers_alternate_and_an_idle_one_keeps_no_queue() {
        let mut turns = Turns::default();
        push_all(&mut turns, &[10, 11, 12, 13, 20, 21, 30]);
        assert_eq!(drain(&mut turns), [10, 20, 30, 11, 21, 12, 13]);
    }

    #[test]
    fn a_newcomer_goes_ahead_of_the_server_that_is_being_served() {
        let mut turns = Turns::default();
        push_all(&mut turns, &[10, 11]);
        turns.pop();
        push_all(&mut turns, &[20]);
        assert_eq!(drain(&mut turns), [20, 11]);
    }

    #[test]
    fn a_server_whose_items_are_cancelled_leaves_the_line() {
        let mut turns = Turns::default();
        push_all(&mut turns, &[10, 11, 20, 30, 31]);
        turns.pop();
        for item in [11, 20, 32] {
            turns.cancel(Scope::Server(item / 10), |&other| other == item);
        }
        push_all(&mut turns, &[12, 13, 21, 22]);
        assert_eq!(drain(&mut turns), [30, 12, 21, 31, 13, 22]);
    }
}
