//! Keeps a post back until what it tells of is saved, or else has it say that this is not so.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use metrics::counter;
use tokio::time::Instant;
use tracing::debug;

use super::kept::KeptResult;
use crate::game::features::ServerTask;
use crate::game::{Output, Place, Priority, Scope};

/// A slow database delays play by no more than this.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// An output on its way to the front end.
#[derive(Debug)]
pub(super) enum Showing {
    Output { place: Place, output: Output, kept: Option<KeptResult> },
    Task(Scope, Box<ServerTask>),
}

/// Outputs with the same key reach the front end in the order in which they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum QueueKey {
    Channel(Place),
    Tasks(Scope),
}

/// How long to wait for a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveWait {
    None,
    Brief,
    Endless,
}

#[derive(Debug, Default)]
pub(super) struct Holdback {
    /// One for each output that waits for a save. Revisions and times both rise along it.
    holds: VecDeque<Hold>,
    /// Each begins with an output that waits for a save. The rest must not overtake it.
    channels: HashMap<QueueKey, VecDeque<Held>>,
}

#[derive(Debug)]
struct Hold {
    channel: QueueKey,
    revision: u64,
    until: Instant,
}

#[derive(Debug)]
struct Held {
    showing: Showing,
    has_hold: bool,
}

impl Holdback {
    /// Returns the output if it can be shown now; otherwise keeps it until `revision` is saved.
    pub fn pass(&mut self, showing: Showing, revision: Option<u64>) -> Option<Showing> {
        let (channel, tells_of_change) = match &showing {
            Showing::Task(scope, _) => (QueueKey::Tasks(*scope), true),
            Showing::Output { place, output, .. } => {
                let tells_of_change = match output {
                    Output::React(..) | Output::FindParent => return Some(showing),
                    Output::Post(post) => post.priority != Priority::Optional,
                    Output::Retire(..) | Output::Edit(..) => true,
                    Output::Withdraw(_) | Output::Delete(_) => false,
                };
                (QueueKey::Channel(*place), tells_of_change)
            }
        };
        let revision = revision.filter(|_| tells_of_change);
        if let Some(revision) = revision {
            self.holds.push_back(Hold { channel, revision, until: Instant::now() + LONGEST_WAIT });
        } else if !self.channels.contains_key(&channel) {
            return Some(showing);
        }
        let held = Held { showing, has_hold: revision.is_some() };
        self.channels.entry(channel).or_default().push_back(held);
        None
    }

    pub fn next_release(&self) -> Option<Instant> {
        self.holds.front().map(|hold| hold.until)
    }

    /// Takes out what is `saved`, and what has waited long enough, which is marked as unsaved.
    pub fn release(&mut self, saved: u64, wait: SaveWait) -> Vec<Showing> {
        let now = Instant::now();
        let is_over = |hold: &mut Hold| match wait {
            _ if hold.revision <= saved => true,
            SaveWait::None => true,
            SaveWait::Brief => hold.until <= now,
            SaveWait::Endless => false,
        };
        let mut released = Vec::new();
        while let Some(hold) = self.holds.pop_front_if(is_over) {
            let Some(queue) = self.channels.get_mut(&hold.channel) else { continue };
            let Some(Held { mut showing, .. }) = queue.pop_front() else { continue };
            if hold.revision > saved
                && let Showing::Output { output: Output::Post(post), .. } = &mut showing
            {
                post.mark_unsaved();
                counter!("make24_posted_unsaved_total").increment(1);
                debug!("a post goes out ahead of its save");
            }
            released.push(showing);
            while let Some(follower) = queue.pop_front_if(|held| !held.has_hold) {
                released.push(follower.showing);
            }
            if queue.is_empty() {
                self.channels.remove(&hold.channel);
            }
        }
        released
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Audience, ChannelId, Event, Post};

    fn result_in(channel: u64) -> Showing {
        let post = Post::new(Event::Help, Audience::Channel, Priority::Game, "!24".into());
        let output = Output::Post(Post { result_for: Some(Vec::new()), ..post });
        let place = Place::new(Scope::Server(1), ChannelId(channel));
        Showing::Output { place, output, kept: None }
    }

    /// The channel of each post, and whether it says that it is unsaved.
    fn released(holdback: &mut Holdback, saved: u64, wait: SaveWait) -> Vec<(u64, bool)> {
        let describe = |showing| {
            let Showing::Output { place, output, .. } = showing else { panic!("{showing:?}") };
            (place.channel.0, matches!(output, Output::Post(Post { is_unsaved: true, .. })))
        };
        holdback.release(saved, wait).into_iter().map(describe).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn a_result_waits_for_its_save_and_holds_up_only_its_own_channel() {
        let mut holdback = Holdback::default();
        for (channel, revision) in [(1, Some(7)), (2, Some(8)), (1, None), (1, Some(9))] {
            assert!(holdback.pass(result_in(channel), revision).is_none());
        }
        assert!(holdback.pass(result_in(3), None).is_some());
        assert_eq!(released(&mut holdback, 6, SaveWait::Brief), []);
        assert_eq!(released(&mut holdback, 7, SaveWait::Brief), [(1, false), (1, false)]);
        assert_eq!(released(&mut holdback, 9, SaveWait::Brief), [(2, false), (1, false)]);
        assert!(holdback.pass(result_in(1), None).is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn after_half_a_second_it_goes_out_and_says_that_it_is_unsaved() {
        let mut holdback = Holdback::default();
        holdback.pass(result_in(1), Some(7));
        tokio::time::advance(Duration::from_millis(499)).await;
        assert_eq!(released(&mut holdback, 0, SaveWait::Brief), []);
        tokio::time::advance(Duration::from_millis(1)).await;
        assert_eq!(released(&mut holdback, 0, SaveWait::Endless), []);
        assert_eq!(released(&mut holdback, 0, SaveWait::Brief), [(1, true)]);
    }

    #[tokio::test(start_paused = true)]
    async fn without_a_wait_only_what_is_unsaved_says_so() {
        let mut holdback = Holdback::default();
        holdback.pass(result_in(1), Some(7));
        holdback.pass(result_in(2), Some(8));
        assert_eq!(released(&mut holdback, 7, SaveWait::None), [(1, false), (2, true)]);
    }
}
