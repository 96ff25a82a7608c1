//! A channel, thread or DM, as its members see it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Permissions;

use super::draft::Draft;
use super::message::{Message, Reaction};
use super::post::Post;
use super::server::faults::{Bucket, Fault};
use super::server::request::Route;
use super::user::User;
use super::world::{Condition, PATIENCE, Place, Shared, World};

#[derive(Clone)]
pub struct Channel {
    pub id: u64,
    pub(super) place: Place,
    pub(super) shared: Arc<Shared>,
}

impl Channel {
    /// Writes a message and returns its id.
    pub fn say(&self, author: User, text: &str) -> u64 {
        self.compose(author, text).deliver()
    }

    /// Gives a message its id and time now, to be delivered later.
    pub fn compose(&self, author: User, text: &str) -> Draft {
        Draft::new(self.clone(), author, text)
    }

    /// The oldest public message that the test has not seen, as it was first posted. A response
    /// that the test got from an interaction counts as seen.
    pub async fn next_post(&self) -> Post {
        self.post_where("a post", |_| true).await
    }

    /// Reads on until a post contains the text.
    pub async fn post_containing(&self, text: &str) -> Post {
        self.post_where(&format!("a post containing {text:?}"), |post| post.text().contains(text))
            .await
    }

    /// Reads on until a post is the wanted one. `what` describes it if none comes.
    pub async fn post_where(&self, what: &str, wanted: impl Fn(&Message) -> bool) -> Post {
        let mut skipped = Vec::new();
        let find = |world: &mut World| loop {
            let message = self.take_unread(world)?;
            if wanted(&message) {
                return Some(message);
            }
            skipped.push(message.text());
        };
        match self.shared.watch(PATIENCE, find).await {
            Some(message) => self.post(message),
            None => self.shared.give_up(&format!("{what}, but saw {skipped:#?}")),
        }
    }

    /// The next post, if one comes in time.
    pub async fn post_within(&self, limit: Duration) -> Option<Post> {
        let message = self.shared.watch(limit, |world| self.take_unread(world)).await?;
        Some(self.post(message))
    }

    /// Fails if there is an unseen post, or if a post or reaction comes within that time.
    pub async fn assert_silent(&self, duration: Duration) {
        let earlier = self.reactions().len();
        if let Some(post) = self.post_within(duration).await {
            panic!("expected silence, but the bot wrote {:?}", post.text());
        }
        let reactions = self.reactions().split_off(earlier);
        assert!(reactions.is_empty(), "expected silence, but the bot added {reactions:?}");
    }

    /// Every public message so far, seen or not, as it was first posted.
    pub fn posts(&self) -> Vec<Post> {
        let world = self.shared.lock();
        let ids = &world.channels[&self.id].posts;
        ids.iter().map(|id| self.post(world.versions[id][0].clone())).collect()
    }

    /// Makes a streamed message clickable.
    pub fn post(&self, message: Message) -> Post {
        Post { message, channel: self.clone() }
    }

    fn take_unread(&self, world: &mut World) -> Option<Message> {
        let id = world.channel(self.id).unread.pop_front()?;
        Some(world.versions[&id][0].clone())
    }

    pub fn reactions(&self) -> Vec<Reaction> {
        self.shared.lock().channel(self.id).reactions.clone()
    }

    /// Waits for the bot's first reaction to a message and returns the emoji.
    pub async fn reaction_to(&self, message_id: u64) -> String {
        let find = |world: &mut World| {
            let mut reactions = world.channel(self.id).reactions.iter();
            Some(reactions.find(|reaction| reaction.message_id == message_id)?.emoji.clone())
        };
        self.shared.wait_for("a reaction", find).await
    }

    /// Deletes anyone's message, so that it can't be edited, replied to or reacted to.
    pub fn delete_message(&self, message_id: u64) {
        self.shared.update(|world| world.channel(self.id).authors.remove(&message_id));
    }

    /// Takes permissions from the bot, here and in this channel's threads.
    pub fn deny(&self, permissions: Permissions) {
        self.shared.update(|world| world.channel(self.id).denied |= permissions);
    }

    pub fn allow(&self, permissions: Permissions) {
        self.shared.update(|world| {
            let channel = world.channel(self.id);
            channel.granted |= permissions;
            channel.denied -= permissions;
        });
    }

    pub fn allow_only(&self, permissions: Permissions) {
        self.shared.update(|world| world.channel(self.id).denied = !permissions);
    }

    /// Deletes the channel and tells the bot.
    pub fn delete(&self) {
        self.delete_unannounced();
        let kind = match self.place {
            Place::Thread { .. } => "THREAD_DELETE",
            _ => "CHANNEL_DELETE",
        };
        let data = self.place.channel_json(self.id);
        self.shared.update(|world| world.gateway.dispatch(self.place.guild(), kind, &data));
    }

    /// Deletes the channel, and the event is lost.
    pub fn delete_unannounced(&self) {
        self.set_condition(Condition::Deleted);
    }

    pub fn archive(&self) {
        self.set_condition(Condition::Archived);
    }

    pub fn lock(&self) {
        self.set_condition(Condition::Locked);
    }

    fn set_condition(&self, condition: Condition) {
        self.shared.update(|world| world.channel(self.id).condition = condition);
    }

    /// Acts as if fifteen minutes had passed for every interaction so far.
    pub fn expire_tokens(&self) {
        self.shared.update(|world| {
            let here = world.interactions.values_mut().filter(|it| it.channel_id == self.id);
            here.for_each(|exchange| exchange.was_expired = true);
        });
    }

    /// Allows five new messages in five seconds, and says so in the headers.
    pub fn limit_rate(&self) {
        let bucket = Bucket::new(5, Duration::from_secs(5));
        self.shared.update(|world| world.channel(self.id).bucket = Some(bucket));
    }

    /// Makes the next so many requests to a route fail, in this channel alone.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.shared.update(|world| world.faults.plan(Some(self.id), route, times, fault));
    }

    /// Counts the requests about this channel, refused ones included.
    pub fn requests(&self, route: Route) -> usize {
        route.count_in(&self.shared.lock().channel(self.id).requests)
    }

    pub async fn wait_for_requests(&self, route: Route, count: usize) {
        let enough = |world: &mut World| {
            (route.count_in(&world.channel(self.id).requests) >= count).then_some(())
        };
        self.shared.wait_for(&format!("{count} requests to {route:?}"), enough).await;
    }
}
