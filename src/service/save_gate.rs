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
use crate::game::{Event, Notice, Output, Place, Priority, Scope};
use crate::store::ERASURE_DELAY;

/// A slow database delays play by no more than this.
const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// The time for an erasure to be saved, and for other processes to find it.
const ERASURE_SPREADS: Duration = LONGEST_WAIT.saturating_add(ERASURE_DELAY);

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
    /// The confirmations of `forget`, which also wait for the other processes.
    Erasures(Scope),
}

impl QueueKey {
    fn scope(self) -> Scope {
        match self {
            Self::Channel(Place { scope, .. }) | Self::Tasks(scope) | Self::Erasures(scope) => {
                scope
            }
        }
    }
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
    /// Whether other processes may be using the same database.
    pub shares_database: bool,
    /// There is one hold for each output that waits for a save, the oldest first.
    holds: Vec<Hold>,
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
                Output::Post(post)
                    if self.shares_database
                        && matches!(post.event, Event::Notice(Notice::Forgotten)) =>
                {
                    (QueueKey::Erasures(place.scope), true)
                }
                Output::Post(post) => {
                    (QueueKey::Channel(*place), post.priority != Priority::Optional)
                }
                Output::Edit(..) => (QueueKey::Channel(*place), true),
                Output::AdvancePad(..) | Output::Withdraw(_) | Output::Delete(_) => {
                    (QueueKey::Channel(*place), false)
                }
            },
        };
        if let Some(revision) = revision.filter(|_| tells_of_change) {
            let wait = if let QueueKey::Erasures(_) = key { ERASURE_SPREADS } else { LONGEST_WAIT };
            self.holds.push(Hold { key, revision, until: Instant::now() + wait });
            self.queues.entry(key).or_default().push_back(vec![delivery]);
        } else if let Some(last) = self.queues.get_mut(&key).and_then(VecDeque::back_mut) {
            last.push(delivery);
        } else {
            return Some(delivery);
        }
        None
    }

    pub fn next_release(&self) -> Option<Instant> {
        self.holds.iter().map(|hold| hold.until).min()
    }

    /// Returns the outputs whose scope is `saved` up to their revision, and those that have waited long enough, which
    /// are marked as unsaved.
    pub fn release(&mut self, saved: impl Fn(Scope) -> u64, wait: SaveWait) -> Vec<Delivery> {
        let now = Instant::now();
        let is_saved = |hold: &Hold| hold.revision <= saved(hold.key.scope());
        let is_over = |hold: &mut Hold| match (wait, hold.key) {
            (SaveWait::None, _) => true,
            (SaveWait::Brief, QueueKey::Erasures(_)) => hold.until <= now,
            (SaveWait::Brief, _) => hold.until <= now || is_saved(hold),
            (SaveWait::Endless, _) => is_saved(hold),
        };
        let mut released = Vec::new();
        for hold in self.holds.extract_if(.., is_over) {
            let Some(queue) = self.queues.get_mut(&hold.key) else { continue };
            let mut deliveries = queue.pop_front().unwrap_or_default();
            if !is_saved(&hold)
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
        save_gate.release(|_| saved, wait).into_iter().map(describe).collect()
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
    async fn forget_is_confirmed_once_other_processes_have_polled_and_holds_up_nothing() {
        for shares_database in [false, true] {
            let mut save_gate = SaveGate { shares_database, ..SaveGate::default() };
            let mut confirmation = result_in(1);
            if let Delivery::Output { output: Output::Post(post), .. } = &mut confirmation {
                post.event = Notice::Forgotten.into();
            }
            save_gate.pass(confirmation, Some(7));
            save_gate.pass(result_in(1), Some(8));
            tokio::time::advance(ERASURE_DELAY).await;
            let at_first = released(&mut save_gate, 8, SaveWait::Brief).len();
            tokio::time::advance(ERASURE_SPREADS).await;
            let later = released(&mut save_gate, 8, SaveWait::Brief).len();
            assert_eq!([at_first, later], if shares_database { [1, 1] } else { [2, 0] });
        }
    }

    #[tokio::test(start_paused = true)]
    async fn without_a_wait_only_what_is_unsaved_says_so() {
        let mut save_gate = SaveGate::default();
        save_gate.pass(result_in(1), Some(7));
        save_gate.pass(result_in(2), Some(8));
        assert_eq!(released(&mut save_gate, 7, SaveWait::None), [(1, false), (2, true)]);
    }
}
