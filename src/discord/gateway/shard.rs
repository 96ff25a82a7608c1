//! One serenity client on a thread of its own, and the watchdog that stands outside it.
//!
//! serenity runs each event in a new task, and only a single-threaded runtime starts those in
//! order. After some close codes its loop spins without yielding, and after others it identifies
//! for ever, so whatever stops it cannot share that thread.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::{
    ActivityData, ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents,
    OnlineStatus, RawEventHandler, ShardManager,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, interval};

use crate::discord::api;
use crate::discord::events::{EventReader, ShardNumber};
use crate::discord::intent::ContentIntent;
use crate::discord::mutex::lock;

const PULSE: Duration = Duration::from_millis(250);
/// Time enough for serenity's own second identify, five seconds after the first.
const DOWN_TOO_LONG: Duration = Duration::from_secs(14);
/// Discord acknowledges a heartbeat about every 41 seconds.
const SILENT_TOO_LONG: Duration = Duration::from_mins(3);
/// More new sessions than this in `SESSION_WINDOW` are a loop.
const MOST_SESSIONS: u32 = 3;
const SESSION_WINDOW: Duration = Duration::from_mins(20);

/// What it takes to connect any shard.
#[derive(Clone)]
pub(in crate::discord) struct Connector {
    pub token: SecretString,
    /// Shown in the bot's status.
    pub prefix: Arc<str>,
    pub intent: ContentIntent,
    pub events: Arc<EventReader>,
}

pub(super) enum Disconnect {
    Refused(GatewayError),
    Lost(String),
}

/// What the watchdog can see of the client.
#[derive(Default)]
struct Vitals {
    connected: Mutex<Option<Instant>>,
    acknowledged: Mutex<Option<Instant>>,
    sessions: Arc<AtomicU32>,
    manager: OnceLock<Arc<ShardManager>>,
}

struct ShardHandler {
    shard: ShardNumber,
    events: Arc<EventReader>,
    sessions: Arc<AtomicU32>,
}

#[serenity::async_trait]
impl RawEventHandler for ShardHandler {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(_) = event {
            self.sessions.fetch_add(1, Ordering::Relaxed);
        }
        self.events.read(self.shard, event);
    }
}

/// Stops the client's thread when dropped.
struct ThreadGuard {
    vitals: Arc<Vitals>,
    _held: oneshot::Sender<()>,
}

impl Drop for ThreadGuard {
    fn drop(&mut self) {
        // A spinning runner ends only when it fails to send something.
        if let Some(Ok(runners)) =
            self.vitals.manager.get().map(|manager| manager.runners.try_lock())
        {
            for runner in runners.values() {
                runner.runner_tx.set_status(OnlineStatus::Invisible);
            }
        }
    }
}

/// Connects a shard and watches it until it is down. `on_change` hears it go up and down.
pub(super) async fn run(
    connector: &Connector,
    shard: ShardNumber,
    url: String,
    on_change: impl Fn(bool),
) -> Disconnect {
    let vitals = Arc::new(Vitals::default());
    let (held, released) = oneshot::channel();
    let _guard = ThreadGuard { vitals: vitals.clone(), _held: held };
    let (ending, mut ended) = oneshot::channel();
    let client = connect(connector.clone(), shard, url, vitals.clone());
    let spawned =
        std::thread::Builder::new().name(format!("shard-{}", shard.id)).spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(async {
                tokio::select! {
                    result = client => drop(ending.send(result)),
                    _ = released => {}
                }
            });
            std::io::Result::Ok(())
        });
    if let Err(error) = spawned {
        return Disconnect::Lost(error.to_string());
    }

    let (started, mut window, mut was_up) = (Instant::now(), Instant::now(), false);
    let mut pulse = interval(PULSE);
    let down = loop {
        tokio::select! {
            result = &mut ended => break explain(result.ok().and_then(Result::err)),
            _ = pulse.tick() => {}
        }
        let connected = *lock(&vitals.connected);
        let is_up = connected.is_some_and(|seen| seen.elapsed() < DOWN_TOO_LONG / 4);
        if is_up != std::mem::replace(&mut was_up, is_up) {
            on_change(is_up);
        }
        if window.elapsed() > SESSION_WINDOW {
            window = Instant::now();
            vitals.sessions.store(0, Ordering::Relaxed);
        }
        if connected.unwrap_or(started).elapsed() > DOWN_TOO_LONG {
            break Disconnect::Lost("it did not connect".into());
        } else if lock(&vitals.acknowledged).unwrap_or(started).elapsed() > SILENT_TOO_LONG {
            break Disconnect::Lost("its heartbeats got no answer".into());
        } else if vitals.sessions.load(Ordering::Relaxed) > MOST_SESSIONS {
            break Disconnect::Lost("it keeps losing its session".into());
        }
    };
    if was_up {
        on_change(false);
    }
    down
}

fn explain(error: Option<anyhow::Error>) -> Disconnect {
    match error.map(anyhow::Error::downcast) {
        Some(Ok(serenity::Error::Gateway(
            error @ (GatewayError::InvalidAuthentication
            | GatewayError::InvalidGatewayIntents
            | GatewayError::DisallowedGatewayIntents),
        ))) => Disconnect::Refused(error),
        Some(Ok(error)) => Disconnect::Lost(error.to_string()),
        Some(Err(error)) => Disconnect::Lost(error.to_string()),
        None => Disconnect::Lost("its client ended".into()),
    }
}

async fn connect(
    connector: Connector,
    shard: ShardNumber,
    url: String,
    vitals: Arc<Vitals>,
) -> anyhow::Result<()> {
    let Connector { token, prefix, intent, events } = connector;
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, !intent.is_refused());
    let command = if intent.is_refused() { "/24 play" } else { &prefix };
    // Its own HTTP client, since connections die with the runtime that opened them.
    let mut client = ClientBuilder::new_with_http(api::client(&token)?, intents)
        .activity(ActivityData::playing(command))
        .raw_event_handler(ShardHandler { shard, events, sessions: vitals.sessions.clone() })
        .await?;
    *client.ws_url.lock().await = url;
    let manager = vitals.manager.get_or_init(|| client.shard_manager.clone());
    tokio::select! {
        result = client.start_shard(shard.id, shard.total) => Ok(result?),
        never = report_vitals(manager, &vitals) => never,
    }
}

/// Runs on the client's thread, so it falls silent when that spins.
async fn report_vitals(manager: &ShardManager, vitals: &Vitals) -> anyhow::Result<()> {
    let (mut pulse, mut last_latency) = (interval(PULSE), None);
    loop {
        pulse.tick().await;
        let runners = manager.runners.lock().await;
        let Some(runner) =
            runners.values().find(|runner| runner.stage == ConnectionStage::Connected)
        else {
            continue;
        };
        *lock(&vitals.connected) = Some(Instant::now());
        // serenity measures the latency anew at each acknowledgement.
        if std::mem::replace(&mut last_latency, runner.latency) != runner.latency {
            *lock(&vitals.acknowledged) = Some(Instant::now());
        }
    }
}
