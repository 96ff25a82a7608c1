//! The Discord front end, and the only place that imports serenity.
//!
//! Each shard has a thread that turns events into inputs. All that goes out runs on the main
//! runtime, beside the service.

mod api;
mod custom_id;
mod events;
mod gateway;
mod interactions;
mod outbox;
mod payload;
pub mod setup;
mod shard;
mod slash;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use jiff::Timestamp;
use secrecy::SecretString;
use serenity::http::Http;
use tokio::sync::Semaphore;
use tracing::{info, warn};

use self::interactions::Interactions;
use self::outbox::Outbox;
use crate::config::Keys;
use crate::game::{Output, Place, Post, Saved};
use crate::service::{self, Farewell, FrontEnd, Handle, Service};
use crate::store::{Shards, Store};
use crate::view::{self, Message, Setting, Surface};

/// Docker and systemd kill a process some ten seconds after they ask it to stop.
const LAST_POSTS: Duration = Duration::from_secs(5);

/// What all the tasks of this front end share.
struct Bot {
    keys: Keys,
    token: SecretString,
    http: Http,
    service: Handle,
    outbox: Outbox,
    interactions: Interactions,
    /// Discord has refused the Message Content intent.
    deaf: AtomicBool,
    greeted: AtomicBool,
    /// Lets two pictures be drawn at a time.
    easel: Semaphore,
    runtime: tokio::runtime::Handle,
}

/// Runs the bot until `interrupt` is done, or until Discord refuses it for good.
pub async fn run(
    keys: Keys,
    token: SecretString,
    store: Option<(Store, Saved)>,
    interrupt: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let (handle, mailbox) = service::mailbox();
    let pace = f64::from(keys.requests_per_second) * keys.shards.map_or(1.0, Shards::share);
    let outbox = Outbox::new(pace);
    let mut http = api::client(&token)?;
    outbox.heed_global_limit(&mut http);
    let bot = Arc::new(Bot {
        http,
        token,
        service: handle.clone(),
        outbox,
        interactions: Interactions::default(),
        deaf: AtomicBool::new(false),
        greeted: AtomicBool::new(false),
        easel: Semaphore::new(2),
        runtime: tokio::runtime::Handle::current(),
        keys,
    });
    tokio::spawn(outbox::upkeep(bot.clone()));
    let service = Service::new(bot.keys.defaults.clone(), store, mailbox, bot.clone());
    let mut service = tokio::spawn(service.run());
    let outcome = tokio::select! {
        error = gateway::supervise(bot.clone()) => Err(error),
        () = interrupt => Ok(()),
        // The service never ends by itself, unless by a panic or another fault.
        ended = &mut service => return ended?,
    };
    info!("stopping");
    handle.stop(Farewell::SaveGames);
    let stopped = service.await?;
    let drained = async {
        while !(bot.outbox.is_idle() && bot.interactions.is_idle()) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    if tokio::time::timeout(LAST_POSTS, drained).await.is_err() {
        warn!("some messages could not be posted before the end");
    }
    outcome.and(stopped)
}

impl Bot {
    fn is_deaf(&self) -> bool {
        self.deaf.load(Ordering::Relaxed)
    }

    fn setting(&self) -> Setting {
        Setting {
            surface: if self.is_deaf() { Surface::DeafDiscord } else { Surface::Discord },
            privacy_url: self.keys.privacy_url.clone(),
            now: Timestamp::now(),
        }
    }

    fn render(&self, post: &Post) -> Message {
        let mut message = view::render(post, &self.setting());
        message.picture.take_if(|_| !self.keys.pictures);
        message
    }
}

impl FrontEnd for Arc<Bot> {
    fn show(&mut self, place: Place, output: Output) {
        let output = match output {
            Output::Post(post) => self.interactions.deliver(post).map(Output::Post),
            other => Some(other),
        };
        if let Some(output) = output {
            outbox::enqueue(self, place, output);
        }
    }
}

/// These locks guard plain queues and maps, which a panic elsewhere leaves usable.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
