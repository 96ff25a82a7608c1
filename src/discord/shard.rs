//! One serenity client on a thread of its own, and the watchdog that stands outside it.
//!
//! serenity runs each event in a new task, and only a single-threaded runtime starts those in
//! order. After some close codes its loop spins without yielding, and after others it identifies
//! for ever, so whatever stops it cannot share that thread.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serenity::all::{
    ActivityData, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, OnlineStatus,
    ShardManager,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, interval};

use super::events::Events;
use super::{Bot, api, lock};

const PULSE: Duration = Duration::from_millis(250);
/// Time enough for serenity's own second identify, five seconds after the first.
const DOWN_TOO_LONG: Duration = Duration::from_secs(14);
/// Discord acknowledges a heartbeat about every 41 seconds.
const SILENT_TOO_LONG: Duration = Duration::from_mins(3);
/// More new sessions than this in `SESSION_WINDOW` are a loop.
const MOST_SESSIONS: u32 = 3;
const SESSION_WINDOW: Duration = Duration::from_mins(20);

pub(super) enum Down {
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

/// Stops the client's thread when dropped.
struct Leash {
    vitals: Arc<Vitals>,
    _held: oneshot::Sender<()>,
}

impl Drop for Leash {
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
    bot: &Arc<Bot>,
    id: u32,
    total: u32,
    url: String,
    on_change: impl Fn(bool),
) -> Down {
    let vitals = Arc::new(Vitals::default());
    let (held, released) = oneshot::channel();
    let _leash = Leash { vitals: vitals.clone(), _held: held };
    let (ending, mut ended) = oneshot::channel();
    let client = connect(bot.clone(), id, total, url, vitals.clone());
    let spawned = std::thread::Builder::new().name(format!("shard-{id}")).spawn(move || {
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
        return Down::Lost(error.to_string());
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
            break Down::Lost("it did not connect".into());
        } else if lock(&vitals.acknowledged).unwrap_or(started).elapsed() > SILENT_TOO_LONG {
            break Down::Lost("its heartbeats got no answer".into());
        } else if vitals.sessions.load(Ordering::Relaxed) > MOST_SESSIONS {
            break Down::Lost("it keeps losing its session".into());
        }
    };
    if was_up {
        on_change(false);
    }
    down
}

fn explain(error: Option<anyhow::Error>) -> Down {
    match error.map(anyhow::Error::downcast) {
        Some(Ok(serenity::Error::Gateway(
            error @ (GatewayError::InvalidAuthentication
            | GatewayError::InvalidGatewayIntents
            | GatewayError::DisallowedGatewayIntents),
        ))) => Down::Refused(error),
        Some(Ok(error)) => Down::Lost(error.to_string()),
        Some(Err(error)) => Down::Lost(error.to_string()),
        None => Down::Lost("its client ended".into()),
    }
}

async fn connect(
    bot: Arc<Bot>,
    id: u32,
    total: u32,
    url: String,
    vitals: Arc<Vitals>,
) -> anyhow::Result<()> {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, !bot.is_deaf());
    let command = if bot.is_deaf() { "/24 play" } else { &bot.keys.defaults.prefix };
    // Its own HTTP client, since connections die with the runtime that opened them.
    let mut client = ClientBuilder::new_with_http(api::client(&bot.token)?, intents)
        .activity(ActivityData::playing(command))
        .raw_event_handler(Events::new(bot.clone(), id, total, vitals.sessions.clone()))
        .await?;
    *client.ws_url.lock().await = url;
    let manager = vitals.manager.get_or_init(|| client.shard_manager.clone());
    tokio::select! {
        result = client.start_shard(id, total) => Ok(result?),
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
