//! Holds an output back until the change that it announces is saved, so that a crash does not undo
//! what players were told.
//!
//! Later outputs for the same channel wait behind it, to keep their order. If the save is slow or
//! failing, the post goes out anyway and says that it is not saved yet.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use metrics::counter;
use tokio::time::Instant;
use tracing::debug;

use crate::game::features::ServerTask;
use crate::game::{Output, Place, Priority, Scope};

/// A slow database delays play by no more than this.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Something on its way to the front end.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every delivery is an output")]
pub(super) enum Delivery {
    Output { place: Place, output: Output },
    Task(Scope, Box<ServerTask>),
}

/// Outputs with the same key reach the front end in the order in which they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum QueueKey {
    Channel(Place),
    Tasks(Scope),
}

/// How long an output may wait for its save: not at all, for `LONGEST_WAIT`, or without limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveWait {
    None,
    Brief,
    Endless,
}

#[derive(Debug, Default)]
pub(super) struct SaveGate {
    /// There is one hold for each output that waits for a save, in order of revision and of time.
    holds: VecDeque<Hold>,
    /// For each hold with that key: its output, followed by those that must not overtake it.
    queues: HashMap<QueueKey, VecDeque<Vec<Delivery>>>,
}

#[derive(Debug)]
struct Hold {
    key: QueueKey,
    revision: u64,
    until: Instant,
}

impl SaveGate {
    /// Returns the output if it can be shown now; otherwise keeps it until `revision` is saved.
    pub fn pass(&mut self, delivery: Delivery, revision: Option<u64>) -> Option<Delivery> {
        let (key, tells_of_change) = match &delivery {
            Delivery::Task(scope, _) => (QueueKey::Tasks(*scope), true),
            Delivery::Output { place, output, .. } => match output {
                Output::React(..) | Output::FindParent | Output::ReadHistory { .. } => {
                    return Some(delivery);
                }
                Output::Post(post) => {
                    (QueueKey::Channel(*place), post.priority != Priority::Optional)
                }
                Output::Edit(..) => (QueueKey::Channel(*place), true),
                Output::Withdraw(_) | Output::Delete(_) => (QueueKey::Channel(*place), false),
            },
        };
        if let Some(revision) = revision.filter(|_| tells_of_change) {
            self.holds.push_back(Hold { key, revision, until: Instant::now() + LONGEST_WAIT });
            self.queues.entry(key).or_default().push_back(vec![delivery]);
        } else if let Some(last) = self.queues.get_mut(&key).and_then(VecDeque::back_mut) {
            last.push(delivery);
        } else {
            return Some(delivery);
        }
        None
    }

    pub fn next_release(&self) -> Option<Instant> {
        self.holds.front().map(|hold| hold.until)
    }

    /// Returns the outputs whose revision is `saved`, and those that have waited long enough, which
    /// are marked as unsaved.
    pub fn release(&mut self, saved: u64, wait: SaveWait) -> Vec<Delivery> {
        let now = Instant::now();
        let is_over = |hold: &mut Hold| match wait {
            _ if hold.revision <= saved => true,
            SaveWait::None => true,
            SaveWait::Brief => hold.until <= now,
            SaveWait::Endless => false,
        };
        let mut released = Vec::new();
        while let Some(hold) = self.holds.pop_front_if(is_over) {
            let Some(queue) = self.queues.get_mut(&hold.key) else { continue };
            let mut deliveries = queue.pop_front().unwrap_or_default();
            if hold.revision > saved
                && let [Delivery::Output { output: Output::Post(post), .. }, ..] =
                    &mut deliveries[..]
            {
                post.mark_unsaved();
                counter!("make24_posted_unsaved_total").increment(1);
                debug!("a post goes out ahead of its save");
            }
            released.append(&mut deliveries);
            if queue.is_empty() {
                self.queues.remove(&hold.key);
            }
        }
        released
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Audience, ChannelId, Event, Post};

    fn result_in(channel: u64) -> Delivery {
        let post = Post::new(Event::Help, Audience::Channel, Priority::Game, "!24".into());
        let output = Output::Post(Post { result_for: Some(Vec::new()), ..post });
        let place = Place::new(Scope::Server(1), ChannelId(channel));
        Delivery::Output { place, output }
    }

    /// The channel of each post, and whether it says that it is unsaved.
    fn released(save_gate: &mut SaveGate, saved: u64, wait: SaveWait) -> Vec<(u64, bool)> {
        let describe = |delivery| {
            let Delivery::Output { place, output, .. } = delivery else { panic!("{delivery:?}") };
            (place.channel.0, matches!(output, Output::Post(Post { is_unsaved: true, .. })))
        };
        save_gate.release(saved, wait).into_iter().map(describe).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn a_result_waits_for_its_save_and_holds_up_only_its_own_channel() {
        let mut save_gate = SaveGate::default();
        for (channel, revision) in [(1, Some(7)), (2, Some(8)), (1, None), (1, Some(9))] {
            assert!(save_gate.pass(result_in(channel), revision).is_none());
        }
        assert!(save_gate.pass(result_in(3), None).is_some());
        assert_eq!(released(&mut save_gate, 6, SaveWait::Brief), []);
        assert_eq!(released(&mut save_gate, 7, SaveWait::Brief), [(1, false), (1, false)]);
        assert_eq!(released(&mut save_gate, 9, SaveWait::Brief), [(2, false), (1, false)]);
        assert!(save_gate.pass(result_in(1), None).is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn after_half_a_second_it_goes_out_and_says_that_it_is_unsaved() {
        let mut save_gate = SaveGate::default();
        save_gate.pass(result_in(1), Some(7));
        tokio::time::advance(Duration::from_millis(499)).await;
        assert_eq!(released(&mut save_gate, 0, SaveWait::Brief), []);
        tokio::time::advance(Duration::from_millis(1)).await;
        assert_eq!(released(&mut save_gate, 0, SaveWait::Endless), []);
        assert_eq!(released(&mut save_gate, 0, SaveWait::Brief), [(1, true)]);
    }

    #[tokio::test(start_paused = true)]
    async fn without_a_wait_only_what_is_unsaved_says_so() {
        let mut save_gate = SaveGate::default();
        save_gate.pass(result_in(1), Some(7));
        save_gate.pass(result_in(2), Some(8));
        assert_eq!(released(&mut save_gate, 7, SaveWait::None), [(1, false), (2, true)]);
    }
}
