//! Runs the serenity client of one shard on a thread of its own, and watches it from outside.
//!
//! serenity handles each event in a new task, and only a single-threaded runtime starts those in
//! order. After some close codes its loop spins without yielding, and after others it identifies
//! for ever, so the watchdog cannot share that thread.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serenity::all::{
    ActivityData, ClientBuilder, Context, Event, GatewayError, GatewayIntents, OnlineStatus,
    RawEventHandler, ShardManager,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, interval};

use super::watchdog::{ShardHealth, ShardStatus, Watchdog};
use crate::config::ApiAccess;
use crate::discord::api;
use crate::discord::events::{EventReader, ShardNumber};
use crate::discord::intent::ContentIntent;
use crate::mutex::lock;

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// A thread that has not reported for this long is spinning.
const STALLED_AFTER: Duration = Duration::from_millis(3500);

/// What it takes to connect any shard.
#[derive(Clone)]
pub(in crate::discord) struct Connector {
    pub access: ApiAccess,
    /// Shown in the bot's status.
    pub prefix: Arc<str>,
    pub intent: ContentIntent,
    pub events: Arc<EventReader>,
}

pub(super) enum Disconnect {
    Refused(GatewayError),
    Lost { reason: String, spent_identify: bool },
}

/// What the client's thread has last told the watchdog.
struct HealthReport {
    health: ShardHealth,
    made: Instant,
}

impl HealthReport {
    /// Returns what has happened since the last call, and resets it.
    fn take(&mut self) -> ShardHealth {
        let mut health = self.health;
        self.health = ShardHealth { status: health.status, ..ShardHealth::default() };
        if self.made.elapsed() > STALLED_AFTER {
            health.status = ShardStatus::Failing;
        }
        health
    }
}

struct ShardHandler {
    shard: ShardNumber,
    events: Arc<EventReader>,
    report: Arc<Mutex<HealthReport>>,
}

#[serenity::async_trait]
impl RawEventHandler for ShardHandler {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(_) = event {
            lock(&self.report).health.new_sessions += 1;
        }
        self.events.read(self.shard, event);
    }
}

/// Stops the client's thread when dropped.
struct ThreadGuard {
    manager: Arc<OnceLock<Arc<ShardManager>>>,
    /// Dropping this ends the runtime on that thread.
    _held: oneshot::Sender<()>,
}

impl Drop for ThreadGuard {
    fn drop(&mut self) {
        // A spinning runner ends only when it fails to send something, so give it something to
        // send.
        if let Some(Ok(runners)) = self.manager.get().map(|manager| manager.runners.try_lock()) {
            for runner in runners.values() {
                runner.runner_tx.set_status(OnlineStatus::Invisible);
            }
        }
    }
}

/// Connects a shard, and returns when it is down. `on_change` is called with true when it comes up,
/// and with false when it goes down.
pub(super) async fn run(
    connector: &Connector,
    shard: ShardNumber,
    url: String,
    on_change: impl Fn(bool),
) -> Disconnect {
    let report =
        Arc::new(Mutex::new(HealthReport { health: ShardHealth::default(), made: Instant::now() }));
    let manager = Arc::new(OnceLock::new());
    let (held, released) = oneshot::channel();
    let _guard = ThreadGuard { manager: manager.clone(), _held: held };
    let (ending, mut ended) = oneshot::channel();
    let client = connect(connector.clone(), shard, url, report.clone(), manager);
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
        return Disconnect::Lost { reason: error.to_string(), spent_identify: false };
    }

    let (mut watchdog, mut was_up) = (Watchdog::default(), false);
    let (mut ticker, mut last_look) = (interval(CHECK_INTERVAL), Instant::now());
    let disconnect = loop {
        tokio::select! {
            result = &mut ended => break explain(result.ok().and_then(Result::err)),
            _ = ticker.tick() => {}
        }
        let health = lock(&report).take();
        let is_up = health.status == ShardStatus::Up;
        if is_up != std::mem::replace(&mut was_up, is_up) {
            on_change(is_up);
        }
        let elapsed = std::mem::replace(&mut last_look, Instant::now()).elapsed();
        if let Some(reason) = watchdog.observe(elapsed, health) {
            let spent_identify = watchdog.spent_identify;
            break Disconnect::Lost { reason: reason.into(), spent_identify };
        }
    };
    if was_up {
        on_change(false);
    }
    disconnect
}

/// Tells a refusal, which another attempt would not cure, from a lost connection.
fn explain(error: Option<anyhow::Error>) -> Disconnect {
    let reason = match error.map(anyhow::Error::downcast) {
        Some(Ok(serenity::Error::Gateway(
            error @ (GatewayError::InvalidAuthentication
            | GatewayError::InvalidGatewayIntents
            | GatewayError::DisallowedGatewayIntents),
        ))) => return Disconnect::Refused(error),
        Some(Ok(error)) => error.to_string(),
        Some(Err(error)) => error.to_string(),
        None => "its client ended".into(),
    };
    // It may have ended before the watchdog saw its socket, so assume the worst.
    Disconnect::Lost { reason, spent_identify: true }
}

async fn connect(
    connector: Connector,
    shard: ShardNumber,
    url: String,
    report: Arc<Mutex<HealthReport>>,
    manager: Arc<OnceLock<Arc<ShardManager>>>,
) -> anyhow::Result<()> {
    let Connector { access, prefix, intent, events } = connector;
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, !intent.is_refused());
    let command = if intent.is_refused() { "/24 play" } else { &prefix };
    // The shard needs its own HTTP client, since connections die with the runtime that opened them.
    let mut client = ClientBuilder::new_with_http(api::http(&access)?, intents)
        .activity(ActivityData::playing(command))
        .raw_event_handler(ShardHandler { shard, events, report: report.clone() })
        .await?;
    *client.ws_url.lock().await = url;
    let manager = manager.get_or_init(|| client.shard_manager.clone());
    tokio::select! {
        result = client.start_shard(shard.id, shard.total) => Ok(result?),
        never = report_health(manager, &report) => never,
    }
}

/// Keeps the report up to date. This runs on the client's thread, so the report goes stale if that
/// thread spins.
async fn report_health(manager: &ShardManager, report: &Mutex<HealthReport>) -> anyhow::Result<()> {
    let (mut ticker, mut last_latency) = (interval(CHECK_INTERVAL), None);
    loop {
        ticker.tick().await;
        // serenity lists a runner once its socket is open.
        let runners = manager.runners.lock().await;
        let runner = runners.values().next();
        let latency = runner.and_then(|runner| runner.latency);
        let mut report = lock(report);
        report.made = Instant::now();
        report.health.status = runner.map_or(ShardStatus::NoSocket, |runner| {
            ShardStatus::of_socket(runner.stage, latency.is_some())
        });
        // serenity measures the latency anew at each acknowledgement.
        report.health.heartbeat_answered |= latency.is_some() && latency != last_latency;
        last_latency = latency;
    }
}
