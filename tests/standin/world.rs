//! All that the stand-in knows, behind one lock that the server and the test share.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::sync::{mpsc, watch};

use super::message::{Message, Reaction};
use super::portal::Portal;
use super::server::callbacks::Exchange;
use super::server::faults::{Bucket, Faults};
use super::server::request::Route;
use super::server::sessions::Gateway;
use super::user::{ADMIN, ANN, BOB, BOT, CAT, User};

pub const TOKEN: &str = "MjQwMA.standin.valid-nowhere-else";
pub const APPLICATION_ID: u64 = 2400;
/// How long a test waits for something that should happen. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_mins(1);

pub const BOT_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

pub struct Shared {
    world: Mutex<World>,
    changed: watch::Sender<()>,
    pub api_reachable: watch::Sender<bool>,
    pub gateway_reachable: watch::Sender<bool>,
}

impl Shared {
    pub fn new(world: World) -> Self {
        Self {
            world: Mutex::new(world),
            changed: watch::Sender::new(()),
            api_reachable: watch::Sender::new(true),
            gateway_reachable: watch::Sender::new(true),
        }
    }

    /// Locks the world without waking those who wait for a change.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        // A failed assertion must not be buried under the server's complaints about poison.
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.lock());
        self.changed.send_replace(());
        outcome
    }

    /// Looks after every change until `find` finds something or the time is up.
    pub async fn watch<T>(
        &self,
        limit: Duration,
        mut find: impl FnMut(&mut World) -> Option<T>,
    ) -> Option<T> {
        let mut changes = self.changed.subscribe();
        let search = async {
            loop {
                if let Some(found) = find(&mut self.lock()) {
                    return found;
                }
                changes.changed().await.expect("the sender lives as long as self");
            }
        };
        tokio::time::timeout(limit, search).await.ok()
    }

    pub async fn wait_for<T>(&self, what: &str, find: impl FnMut(&mut World) -> Option<T>) -> T {
        self.watch(PATIENCE, find).await.unwrap_or_else(|| self.give_up(what))
    }

    pub fn give_up(&self, what: &str) -> ! {
        panic!("waited in vain for {what}\nviolations: {:#?}", self.lock().violations)
    }
}

/// What the bot did, as a load benchmark receives it.
#[derive(Clone, Debug)]
pub enum Activity {
    /// A new message, public or private.
    Post(Message),
    Edit(Message),
    Reaction(Reaction),
}

#[derive(Default)]
pub struct World {
    pub gateway: Gateway,
    pub faults: Faults,
    pub portal: Portal,
    /// Until then the bot can only guess what the portal allows.
    pub portal_was_read: bool,
    /// The servers in which Discord takes no files.
    pub uploads_limited: HashSet<u64>,
    pub users: HashMap<u64, User>,
    pub channels: HashMap<u64, ChannelState>,
    /// Every version of each of the bot's messages, oldest first.
    pub versions: HashMap<u64, Vec<Message>>,
    /// Discord keeps nonces by author, so they must differ across channels too.
    pub nonces: HashMap<String, u64>,
    pub interactions: BTreeMap<u64, Exchange>,
    pub commands: Option<Vec<Value>>,
    pub requests: HashMap<Route, usize>,
    /// Answers of 401, 403 and 429, too many of which get an address banned.
    pub invalid_requests: usize,
    pub violations: Vec<String>,
    /// Where activity goes if no history is kept.
    pub stream: Option<mpsc::UnboundedSender<Activity>>,
}

impl World {
    pub fn new(gateway_url: String) -> Self {
        let mut gateway = Gateway::default();
        gateway.url = gateway_url;
        Self {
            gateway,
            users: [ANN, BOB, CAT, ADMIN, BOT].map(|user| (user.id, user)).into(),
            ..Self::default()
        }
    }

    pub fn keeps_history(&self) -> bool {
        self.stream.is_none()
    }

    pub fn channel(&mut self, id: u64) -> &mut ChannelState {
        self.channels.get_mut(&id).expect("channels are never forgotten")
    }

    pub fn bot_permissions(&self, channel_id: u64) -> Permissions {
        let channel = &self.channels[&channel_id];
        let inherited = match channel.place {
            Place::Thread { parent, .. } => self.bot_permissions(parent),
            Place::Server { .. } | Place::Dm(_) => BOT_PERMISSIONS,
            Place::GroupDm | Place::ForeignServer { .. } => {
                Permissions::EMBED_LINKS | Permissions::ATTACH_FILES
            }
        };
        (inherited | channel.granted) - channel.denied
    }

    /// A private thread is hidden until the bot is added, unless it has Manage Threads.
    pub fn is_hidden_thread(&self, channel_id: u64) -> bool {
        let channel = &self.channels[&channel_id];
        matches!(channel.place, Place::Thread { private: true, .. })
            && !channel.bot_was_added
            && !self.bot_permissions(channel_id).manage_threads()
    }

    /// The present version of one of the bot's messages. Without history, a blank one.
    pub fn latest(&self, channel_id: u64, id: u64) -> Option<Message> {
        if !self.keeps_history() {
            return Some(Message::blank(id, channel_id));
        }
        let exists = self.channels[&channel_id].authors.contains_key(&id);
        self.versions.get(&id)?.last().filter(|_| exists).cloned()
    }

    pub fn record(&mut self, activity: Activity) {
        if let Some(stream) = &self.stream {
            stream.send(activity).ok();
            return;
        }
        match activity {
            Activity::Post(message) => {
                let channel = self.channel(message.channel_id);
                channel.authors.insert(message.id, BOT.id);
                if !message.private {
                    channel.posts.push(message.id);
                    channel.unread.push_back(message.id);
                }
                self.versions.insert(message.id, vec![message]);
            }
            Activity::Edit(message) => self.versions.entry(message.id).or_default().push(message),
            Activity::Reaction(reaction) => {
                self.channel(reaction.channel_id).reactions.push(reaction);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum ChannelKind {
    Text = 0,
    Stage = 13,
    Media = 16,
}

#[derive(Clone, Copy, Debug)]
pub enum Place {
    Server {
        guild: u64,
        kind: ChannelKind,
    },
    Thread {
        guild: u64,
        parent: u64,
        private: bool,
    },
    Dm(User),
    /// People play here through the app on their own account.
    GroupDm,
    /// The same in a server that has not added the bot.
    ForeignServer {
        guild: u64,
    },
}

impl Place {
    pub fn has_bot(self) -> bool {
        !matches!(self, Self::GroupDm | Self::ForeignServer { .. })
    }

    /// The `context` of an interaction from here.
    pub fn context(self) -> u8 {
        match self {
            Self::Server { .. } | Self::Thread { .. } | Self::ForeignServer { .. } => 0,
            Self::Dm(_) => 1,
            Self::GroupDm => 2,
        }
    }

    /// The `integration_type` by which the app is here.
    pub fn installation(self) -> u8 {
        (!self.has_bot()).into()
    }

    pub fn guild(self) -> Option<u64> {
        match self {
            Self::Server { guild, .. }
            | Self::Thread { guild, .. }
            | Self::ForeignServer { guild } => Some(guild),
            Self::Dm(_) | Self::GroupDm => None,
        }
    }

    pub fn channel_json(self, id: u64) -> Value {
        let id = id.to_string();
        match self {
            Self::Server { guild, kind } => {
                json!({ "id": id, "type": kind as u8, "name": "games", "guild_id": guild.to_string() })
            }
            Self::Thread { guild, parent, private } => json!({
                "id": id,
                "type": if private { 12 } else { 11 },
                "name": "thread",
                "guild_id": guild.to_string(),
                "parent_id": parent.to_string(),
                "thread_metadata": { "archived": false, "auto_archive_duration": 60 },
            }),
            Self::Dm(user) => json!({ "id": id, "type": 1, "recipients": [user.to_json()] }),
            Self::GroupDm => json!({ "id": id, "type": 3, "name": "friends" }),
            Self::ForeignServer { guild } => {
                json!({ "id": id, "type": 0, "name": "games", "guild_id": guild.to_string() })
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Open,
    Archived,
    Locked,
    Deleted,
}

pub struct ChannelState {
    pub place: Place,
    pub condition: Condition,
    pub granted: Permissions,
    pub denied: Permissions,
    pub bot_was_added: bool,
    pub bucket: Option<Bucket>,
    /// Who wrote each message that still exists.
    pub authors: HashMap<u64, u64>,
    /// What people wrote, each with whether its content needs the Message Content intent.
    pub typed: BTreeMap<u64, (Value, bool)>,
    /// The bot's public messages.
    pub posts: Vec<u64>,
    /// Those of `posts` that the test has not looked at.
    pub unread: VecDeque<u64>,
    pub reactions: Vec<Reaction>,
    pub requests: HashMap<Route, usize>,
}

impl ChannelState {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            condition: Condition::Open,
            granted: Permissions::empty(),
            denied: Permissions::empty(),
            bot_was_added: false,
            bucket: None,
            authors: HashMap::new(),
            typed: BTreeMap::new(),
            posts: Vec::new(),
            unread: VecDeque::new(),
            reactions: Vec::new(),
            requests: HashMap::new(),
        }
    }
}
