//! Keeps a result back until it is saved, so that a crash loses no point that was announced.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use metrics::counter;
use tokio::time::Instant;
use tracing::debug;

use crate::game::{ChannelId, Output, Place, Weight};

/// A slow database delays play by no more than this.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub(super) struct Holdback {
    queue: VecDeque<Held>,
    /// How much each channel has in the queue. What follows must not overtake it.
    counts: HashMap<ChannelId, usize>,
}

#[derive(Debug)]
struct Held {
    place: Place,
    output: Output,
    revision: u64,
    until: Instant,
}

impl Holdback {
    /// Returns `output` if it can be shown now; otherwise keeps it until `revision` is saved.
    pub fn pass(&mut self, place: Place, output: Output, revision: Option<u64>) -> Option<Output> {
        let tells_of_change = match &output {
            Output::Tick(_) | Output::FindParent => return Some(output),
            Output::Post(post) => {
                matches!(post.weight, Weight::Game | Weight::Reply | Weight::News)
            }
            Output::Retire(..) => true,
            Output::Withdraw(_) | Output::Delete(_) => false,
        };
        let revision = revision.filter(|_| tells_of_change);
        if revision.is_none() && !self.counts.contains_key(&place.channel) {
            return Some(output);
        }
        *self.counts.entry(place.channel).or_default() += 1;
        let until = Instant::now() + LONGEST_WAIT;
        self.queue.push_back(Held { place, output, revision: revision.unwrap_or(0), until });
        None
    }

    pub fn next_release(&self) -> Option<Instant> {
        self.queue.front().map(|held| held.until)
    }

    pub fn release(&mut self, saved: u64, mut show: impl FnMut(Place, Output)) {
        let now = Instant::now();
        while let Some(held) =
            self.queue.pop_front_if(|held| held.revision <= saved || held.until <= now)
        {
            if held.revision > saved {
                counter!("make24_posted_unsaved_total").increment(1);
                debug!("the database is slow, so a post goes out ahead of its save");
            }
            let channel = held.place.channel;
            match self.counts.get_mut(&channel) {
                Some(count) if *count > 1 => *count -= 1,
                _ => _ = self.counts.remove(&channel),
            }
            show(held.place, held.output);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Audience, Event, Post, Scope};

    fn place(channel: u64) -> Place {
        Place { scope: Scope::Server(1), channel: ChannelId(channel) }
    }

    fn post() -> Output {
        let (event, audience, weight) = (Event::Help, Audience::Channel, Weight::Game);
        Output::Post(Post::new(event, audience, weight, "!24".into()))
    }

    fn released(holdback: &mut Holdback, saved: u64) -> usize {
        let mut count = 0;
        holdback.release(saved, |_, _| count += 1);
        count
    }

    #[tokio::test(start_paused = true)]
    async fn a_result_waits_for_its_save_and_holds_up_only_its_own_channel() {
        let mut holdback = Holdback::default();
        assert!(holdback.pass(place(1), post(), Some(7)).is_none());
        assert!(holdback.pass(place(1), post(), None).is_none());
        assert!(holdback.pass(place(2), post(), None).is_some());
        assert_eq!(released(&mut holdback, 6), 0);
        assert_eq!(released(&mut holdback, 7), 2);
        assert!(holdback.pass(place(1), post(), None).is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn it_waits_half_a_second_at_most() {
        let mut holdback = Holdback::default();
        holdback.pass(place(1), post(), Some(7));
        tokio::time::advance(Duration::from_millis(499)).await;
        assert_eq!(released(&mut holdback, 0), 0);
        tokio::time::advance(Duration::from_millis(1)).await;
        assert_eq!(released(&mut holdback, 0), 1);
    }
}
