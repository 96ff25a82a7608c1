//! One channel's queue, and what goes next.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::outgoing::Outgoing;
use crate::discord::tracked::TrackedPost;
use crate::game::{Event, Post, Priority, RoundId, Snowflake};
use crate::language::Language;
use crate::service::shed;
use crate::view::Message;

/// The game's posts are never shed. With this many waiting, the channel gets no new game.
const BACKED_UP: usize = 16;
const MOST_REPLIES: usize = 16;
const MOST_NEWS: usize = 16;
const MOST_CHANGES: usize = 32;
/// How many remarks are merged into the one that waits. Older ones make way.
const MOST_REMARKS: usize = 5;
const REMARKS_A_WINDOW: usize = 3;
const WINDOW: Duration = Duration::from_secs(5);
const STALE_AFTER: Duration = Duration::from_secs(7);

#[derive(Default)]
pub(super) struct Lane {
    /// In the order of their priority, and within it of their coming.
    posts: VecDeque<Box<Outgoing>>,
    /// Each with the time at which it is no longer worth sending.
    remarks: VecDeque<(Post, Instant)>,
    changes: VecDeque<MessageChange>,
    remarks_sent: VecDeque<Instant>,
    /// Whether a task is working through the posts, and the changes.
    pub posting: bool,
    pub changing: bool,
    /// Wakes the posting task.
    pub stirred: Arc<Notify>,
}

/// A change to a message that is already there.
pub(super) enum MessageChange {
    /// The language is for saying why it cannot be made.
    React(Snowflake, char, Language),
    Edit(Snowflake, Box<Message>, Priority),
    Delete(Snowflake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    Now(Priority),
    At(Instant),
    Nothing,
}

pub(super) enum NextSend {
    Post(Box<Outgoing>),
    /// With the time at which they are no longer worth sending.
    Remarks(Vec<Post>, Instant),
}

impl Lane {
    pub fn push_post(&mut self, tracked: TrackedPost) {
        if let Event::Result(..) = tracked.post.event {
            // After the result, these would speak of a hand that is gone.
            self.drop_remarks();
            self.posts.retain(|waiting| !waiting.post().is_some_and(is_about_the_open_hand));
        }
        let priority = tracked.post.priority;
        let alike = || self.posts.iter().filter(|waiting| priority_of(waiting) == priority).count();
        match priority {
            Priority::Optional => self.push_remark(tracked.post),
            Priority::Reply if alike() >= MOST_REPLIES => shed("outbox"),
            Priority::News | Priority::Scheduled if alike() >= MOST_NEWS => shed("outbox"),
            _ => self.push(Outgoing::of(tracked)),
        }
    }

    pub fn push(&mut self, outgoing: Outgoing) {
        let priority = priority_of(&outgoing);
        let place = self.posts.partition_point(|waiting| priority_of(waiting) <= priority);
        self.posts.insert(place, Box::new(outgoing));
        self.stirred.notify_one();
    }

    /// Queues a post again whose send was interrupted by a deal or a result.
    pub fn put_back(&mut self, outgoing: Box<Outgoing>) {
        let is_result = |post: &Post| matches!(post.event, Event::Result(_));
        if outgoing.post().is_some_and(is_about_the_open_hand)
            && self.posts.iter().any(|waiting| waiting.post().is_some_and(is_result))
        {
            return;
        }
        let priority = priority_of(&outgoing);
        let place = self.posts.partition_point(|waiting| priority_of(waiting) < priority);
        self.posts.insert(place, outgoing);
    }

    fn push_remark(&mut self, remark: Post) {
        if self.remarks.len() == MOST_REMARKS {
            self.remarks.pop_front();
            shed("remark");
        }
        self.remarks.push_back((remark, Instant::now() + STALE_AFTER));
        self.stirred.notify_one();
    }

    pub fn drop_remarks(&mut self) {
        self.remarks.drain(..).for_each(|_| shed("remark"));
    }

    pub fn withdraw(&mut self, round: RoundId) {
        self.posts.retain(|waiting| waiting.post().and_then(Post::invites_to) != Some(round));
        self.stirred.notify_one();
    }

    pub fn has_game_post(&self) -> bool {
        self.posts.front().is_some_and(|first| first.priority == Priority::Game)
    }

    pub fn is_backed_up(&self) -> bool {
        self.posts.get(BACKED_UP - 1).is_some_and(|waiting| waiting.priority == Priority::Game)
    }

    /// Until `reserved`, only the game may post.
    pub fn due(&mut self, reserved: Option<Instant>) -> Due {
        let now = Instant::now();
        while self.remarks.pop_front_if(|(_, stale)| *stale <= now).is_some() {
            shed("remark");
        }
        match (self.posts.front(), reserved) {
            _ if self.has_game_post() => Due::Now(Priority::Game),
            (None, _) if self.remarks.is_empty() => Due::Nothing,
            (_, Some(until)) => Due::At(until),
            (Some(first), None) => Due::Now(first.priority),
            (None, None) => self.next_remark_at().map_or(Due::Now(Priority::Optional), Due::At),
        }
    }

    pub fn take_next(&mut self) -> Option<NextSend> {
        if let Some(outgoing) = self.posts.pop_front() {
            return Some(NextSend::Post(outgoing));
        }
        let &(_, stale) = self.remarks.back()?;
        self.spend_remark().then(|| {
            NextSend::Remarks(self.remarks.drain(..).map(|(post, _)| post).collect(), stale)
        })
    }

    /// Counts one send against the remarks' allowance, if any is left.
    pub fn spend_remark(&mut self) -> bool {
        let is_allowed = self.next_remark_at().is_none();
        if is_allowed {
            self.remarks_sent.push_back(Instant::now());
        }
        is_allowed
    }

    /// `None` if the allowance has room now.
    fn next_remark_at(&mut self) -> Option<Instant> {
        self.remarks_sent.retain(|sent| sent.elapsed() < WINDOW);
        let &oldest = self.remarks_sent.front()?;
        (self.remarks_sent.len() >= REMARKS_A_WINDOW).then_some(oldest + WINDOW)
    }

    pub fn push_change(&mut self, change: MessageChange) {
        if let MessageChange::Edit(message, ..) = change {
            // Only a message's last state is worth a request.
            self.changes
                .retain(|older| !matches!(older, MessageChange::Edit(id, ..) if *id == message));
        }
        match change {
            _ if self.changes.len() >= MOST_CHANGES => shed("outbox"),
            MessageChange::React(_, '✅', _) | MessageChange::Delete(_) => {
                self.changes.push_front(change);
            }
            _ => self.changes.push_back(change),
        }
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

/// The only words in a lane that are not the game's own are results from before a restart.
fn priority_of(outgoing: &Outgoing) -> Priority {
    outgoing.post().map_or(Priority::Game, |post| post.priority)
}

fn is_about_the_open_hand(post: &Post) -> bool {
    post.priority != Priority::Game
        && matches!(post.event, Event::Deal(_) | Event::Hint(_) | Event::NeedsSecondVote(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Audience;

    fn push(lane: &mut Lane, priority: Priority) {
        let post = Post::new(Event::Help, Audience::Channel, priority, "!".into());
        lane.push_post(TrackedPost::untracked(post));
    }

    fn take_post(lane: &mut Lane) -> Option<Box<Outgoing>> {
        match lane.take_next()? {
            NextSend::Post(outgoing) => Some(outgoing),
            NextSend::Remarks(..) => None,
        }
    }

    fn take_weights(lane: &mut Lane) -> Vec<Priority> {
        std::iter::from_fn(|| take_post(lane)).map(|outgoing| priority_of(&outgoing)).collect()
    }

    fn take_remarks(lane: &mut Lane) -> usize {
        let Some(NextSend::Remarks(remarks, _)) = lane.take_next() else { return 0 };
        remarks.len()
    }

    #[tokio::test(start_paused = true)]
    async fn remarks_take_three_sends_in_five_seconds_and_then_merge() {
        let (mut lane, start) = (Lane::default(), Instant::now());
        for _ in 0..3 {
            push(&mut lane, Priority::Optional);
            assert_eq!(take_remarks(&mut lane), 1);
        }
        (0..60).for_each(|_| push(&mut lane, Priority::Optional));
        assert_eq!(lane.due(None), Due::At(start + WINDOW));
        tokio::time::advance(WINDOW).await;
        assert_eq!(lane.due(None), Due::Now(Priority::Optional));
        assert_eq!(take_remarks(&mut lane), MOST_REMARKS);
    }

    #[tokio::test(start_paused = true)]
    async fn the_last_slot_is_the_games_and_stale_remarks_are_dropped() {
        let (mut lane, until) = (Lane::default(), Instant::now() + WINDOW);
        for priority in [Priority::Optional, Priority::Reply, Priority::Game] {
            push(&mut lane, priority);
        }
        assert_eq!(lane.due(Some(until)), Due::Now(Priority::Game));
        take_post(&mut lane);
        assert_eq!(lane.due(Some(until)), Due::At(until));
        tokio::time::advance(STALE_AFTER).await;
        assert_eq!(lane.due(None), Due::Now(Priority::Reply));
        take_post(&mut lane);
        assert_eq!(lane.due(None), Due::Nothing);
    }

    #[tokio::test]
    async fn the_games_posts_go_first_and_are_never_shed() {
        let mut lane = Lane::default();
        for priority in [Priority::News, Priority::Reply, Priority::Game] {
            assert!(!lane.is_backed_up());
            (0..80).for_each(|_| push(&mut lane, priority));
        }
        assert!(lane.is_backed_up());
        let kept =
            [(Priority::Game, 80), (Priority::Reply, MOST_REPLIES), (Priority::News, MOST_NEWS)];
        assert_eq!(
            take_weights(&mut lane),
            kept.map(|(priority, count)| vec![priority; count]).concat()
        );
    }

    #[tokio::test]
    async fn an_overtaken_reply_follows_the_game_and_keeps_its_place_among_the_rest() {
        let mut lane = Lane::default();
        push(&mut lane, Priority::Reply);
        push(&mut lane, Priority::News);
        let overtaken = take_post(&mut lane).unwrap();
        push(&mut lane, Priority::Game);
        lane.put_back(overtaken);
        assert_eq!(take_weights(&mut lane), [Priority::Game, Priority::Reply, Priority::News]);
    }
}
