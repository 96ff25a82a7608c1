//! One channel's queue, and what goes next.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use crate::discord::tracked::TrackedPost;
use crate::game::{Event, Post, Snowflake, Weight};
use crate::service::shed;

const MOST_GAME_POSTS: usize = 64;
const MOST_REPLIES: usize = 16;
const MOST_CHANGES: usize = 32;
/// How many remarks are merged into the one that waits. Older ones make way.
const MOST_REMARKS: usize = 5;
const REMARKS_A_WINDOW: usize = 3;
const WINDOW: Duration = Duration::from_secs(5);
const STALE_AFTER: Duration = Duration::from_secs(7);

#[derive(Default)]
pub(super) struct Lane {
    game: VecDeque<TrackedPost>,
    replies: VecDeque<TrackedPost>,
    remarks: VecDeque<(Post, Instant)>,
    changes: VecDeque<MessageChange>,
    remarks_sent: VecDeque<Instant>,
    /// Whether a task is working through the posts, and the changes.
    pub posting: bool,
    pub changing: bool,
    /// Wakes the posting task.
    pub news: Arc<Notify>,
}

/// A change to a message that is already there.
pub(super) enum MessageChange {
    React(Snowflake, char),
    Retire(Snowflake, String),
}

pub(super) enum NextSend {
    Post(Box<TrackedPost>),
    /// With the time at which they are no longer worth sending.
    Remarks(Vec<Post>, Instant),
    Wait(Instant),
    Nothing,
}

impl Lane {
    /// True if a task must be started for it.
    pub fn push_post(&mut self, tracked: TrackedPost) -> bool {
        self.news.notify_one();
        if let Event::Result(..) = tracked.post.event {
            // After the result, these would speak of a hand that is gone.
            self.remarks.drain(..).for_each(|_| shed("remark"));
            self.replies
                .retain(|reply| !matches!(reply.post.event, Event::Deal(_) | Event::Hint { .. }));
        }
        match tracked.post.weight {
            Weight::Game if self.game.len() < MOST_GAME_POSTS => self.game.push_back(tracked),
            Weight::Reply | Weight::News if self.replies.len() < MOST_REPLIES => {
                self.replies.push_back(tracked);
            }
            Weight::Remark | Weight::Reaction => {
                if self.remarks.len() == MOST_REMARKS {
                    self.remarks.pop_front();
                    shed("remark");
                }
                self.remarks.push_back((tracked.post, Instant::now() + STALE_AFTER));
            }
            Weight::Game | Weight::Reply | Weight::News => shed("outbox"),
        }
        !std::mem::replace(&mut self.posting, true)
    }

    pub fn has_game_post(&self) -> bool {
        !self.game.is_empty()
    }

    /// Until `reserved`, only the game may post.
    pub fn next_post(&mut self, reserved: Option<Instant>) -> NextSend {
        if let Some(post) = self.game.pop_front() {
            return NextSend::Post(Box::new(post));
        }
        while self.remarks.pop_front_if(|(_, stale)| *stale <= Instant::now()).is_some() {
            shed("remark");
        }
        if let Some(until) =
            reserved.filter(|_| !self.replies.is_empty() || !self.remarks.is_empty())
        {
            return NextSend::Wait(until);
        }
        if let Some(post) = self.replies.pop_front() {
            return NextSend::Post(Box::new(post));
        }
        let Some(&(_, stale)) = self.remarks.back() else {
            self.posting = false;
            return NextSend::Nothing;
        };
        if self.spend_remark() {
            return NextSend::Remarks(
                self.remarks.drain(..).map(|(post, _)| post).collect(),
                stale,
            );
        }
        NextSend::Wait(self.remarks_sent.front().map_or(stale, |&oldest| oldest + WINDOW))
    }

    /// Counts one send against the remarks' allowance, if any is left.
    pub fn spend_remark(&mut self) -> bool {
        self.remarks_sent.retain(|sent| sent.elapsed() < WINDOW);
        let allowed = self.remarks_sent.len() < REMARKS_A_WINDOW;
        if allowed {
            self.remarks_sent.push_back(Instant::now());
        }
        allowed
    }

    /// True if a task must be started for it.
    pub fn push_change(&mut self, change: MessageChange) -> bool {
        match change {
            _ if self.changes.len() >= MOST_CHANGES => shed("outbox"),
            MessageChange::React(_, '✅') => self.changes.push_front(change),
            _ => self.changes.push_back(change),
        }
        !std::mem::replace(&mut self.changing, true)
    }

    pub fn next_change(&mut self) -> Option<MessageChange> {
        self.changing = !self.changes.is_empty();
        self.changes.pop_front()
    }

    /// Whether nothing would be lost by forgetting this lane.
    pub fn is_spent(&self) -> bool {
        !self.posting
            && !self.changing
            && self.remarks_sent.iter().all(|sent| sent.elapsed() >= WINDOW)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Audience;

    fn push(lane: &mut Lane, weight: Weight) {
        let post = Post::new(Event::Help, Audience::Channel, weight, "!".into());
        lane.push_post(TrackedPost::untracked(post));
    }

    #[tokio::test(start_paused = true)]
    async fn remarks_take_three_sends_in_five_seconds_and_then_merge() {
        let (mut lane, start) = (Lane::default(), Instant::now());
        for _ in 0..3 {
            push(&mut lane, Weight::Remark);
            assert!(
                matches!(lane.next_post(None), NextSend::Remarks(remarks, _) if remarks.len() == 1)
            );
        }
        (0..60).for_each(|_| push(&mut lane, Weight::Remark));
        assert!(matches!(lane.next_post(None), NextSend::Wait(until) if until == start + WINDOW));
        tokio::time::advance(WINDOW).await;
        assert!(
            matches!(lane.next_post(None), NextSend::Remarks(remarks, _) if remarks.len() == MOST_REMARKS)
        );
    }

    #[tokio::test(start_paused = true)]
    async fn the_last_slot_is_the_games_and_stale_remarks_are_dropped() {
        let mut lane = Lane::default();
        let reserved = Some(Instant::now() + WINDOW);
        for weight in [Weight::Remark, Weight::Reply, Weight::Game] {
            push(&mut lane, weight);
        }
        assert!(
            matches!(lane.next_post(reserved), NextSend::Post(next) if next.post.weight == Weight::Game)
        );
        assert!(matches!(lane.next_post(reserved), NextSend::Wait(_)));
        tokio::time::advance(STALE_AFTER).await;
        assert!(
            matches!(lane.next_post(None), NextSend::Post(next) if next.post.weight == Weight::Reply)
        );
        assert!(matches!(lane.next_post(None), NextSend::Nothing));
    }
}
