//! Runs the serenity client of one shard on a thread of its own, and watches it from outside.
//!
//! serenity handles each event in a new task, and only a single-threaded runtime starts those in
//! order. After some close codes its loop spins without yielding, and after others it identifies
//! for ever, so the watchdog cannot share that thread.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serenity::all::{
    ActivityData, ClientBuilder, Context, Event, GatewayError, GatewayIntents, OnlineStatus,
    RawEventHandler, ShardId, ShardManager,
};
use tokio::sync::{Mutex as AsyncMutex, oneshot};
use tokio::time::{Instant, interval, sleep};

use super::watchdog::{ShardHealth, ShardStatus, Watchdog};
use crate::config::ApiAccess;
use crate::discord::api;
use crate::discord::events::{EventReader, ShardNumber};
use crate::discord::intent::ContentIntent;
use crate::game::Input;
use crate::mutex::lock;
use crate::service::Handle;

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// A lost connection is noticed within this time, and serenity's next one waits as long.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);
/// A client that has lost this many sessions may be in a loop, so the supervisor begins the next,
/// after its backoff.
const MOST_SESSIONS: u32 = 3;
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

/// What the client's thread has last told the watchdog. It also tells the engine of each gap.
struct HealthReport {
    health: ShardHealth,
    made: Instant,
    /// Set from when serenity opens a socket until a session begins or resumes on it.
    is_reconnecting: bool,
    shard: ShardNumber,
    service: Handle,
}

impl HealthReport {
    fn set_status(&mut self, status: ShardStatus) {
        let ShardNumber { id: shard, total } = self.shard;
        let before = std::mem::replace(&mut self.health.status, status);
        match (before == ShardStatus::Up, status == ShardStatus::Up) {
            (true, false) => self.service.report_first(Input::ShardDown { shard, total }),
            (false, true) => self.service.report_first(Input::ShardResumed { shard, total }),
            (true, true) | (false, false) => {}
        }
    }

    /// Returns the health, and starts to look out for the next heartbeat.
    fn take(&mut self) -> ShardHealth {
        if self.made.elapsed() > STALLED_AFTER {
            self.set_status(ShardStatus::Failing);
        }
        let health = self.health;
        self.health.heartbeat_answered = false;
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
        if let Event::Ready(_) | Event::Resumed(_) = event {
            let mut report = lock(&self.report);
            report.is_reconnecting = false;
            if let Event::Ready(_) = event {
                // A new session resumes nothing. The engine hears of it from the reader.
                report.health.status = ShardStatus::Up;
                report.health.sessions += 1;
            }
            report.set_status(ShardStatus::Up);
        }
        self.events.read(self.shard, event);
    }
}

/// Stops the client's thread when dropped.
struct ThreadGuard {
    report: Arc<Mutex<HealthReport>>,
    manager: Arc<OnceLock<Arc<ShardManager>>>,
    /// Dropping this ends the runtime on that thread.
    _held: oneshot::Sender<()>,
}

impl Drop for ThreadGuard {
    fn drop(&mut self) {
        let mut report = lock(&self.report);
        report.is_reconnecting = true;
        report.set_status(ShardStatus::NoSocket);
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
    let report = Arc::new(Mutex::new(HealthReport {
        health: ShardHealth::default(),
        made: Instant::now(),
        is_reconnecting: true,
        shard,
        service: connector.events.service.clone(),
    }));
    let manager = Arc::new(OnceLock::new());
    let (held, released) = oneshot::channel();
    let _guard = ThreadGuard { report: report.clone(), manager: manager.clone(), _held: held };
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
    let url = client.ws_url.clone();
    tokio::select! {
        result = client.start_shard(shard.id, shard.total) => Ok(result?),
        result = report_health(manager, &url, &report) => result,
    }
}

/// Keeps the report up to date, and ends the client if it is in a loop. This runs on the client's
/// thread, so the report goes stale if that thread spins.
///
/// serenity calls a shard connected while it tries to resume. But it locks the gateway's `url`
/// before it opens any socket, so holding that lock shows every attempt before it is made.
async fn report_health(
    manager: &ShardManager,
    url: &AsyncMutex<String>,
    report: &Mutex<HealthReport>,
) -> anyhow::Result<()> {
    let (mut last_latency, mut has_had_session) = (None, false);
    loop {
        let held = url.lock().await;
        sleep(REPORT_INTERVAL).await;
        // serenity lists a runner once its socket is open, and until its session is lost.
        let runners = manager.runners.lock().await;
        let runner = runners.values().next();
        let latency = runner.and_then(|runner| runner.latency);
        let mut report = lock(report);
        if report.health.sessions > 0 && !std::mem::replace(&mut has_had_session, true) {
            // When its first session is lost, serenity waits five seconds for this notice, and
            // calls the shard connected meanwhile. Sent ahead, it ends that wait at once.
            manager.shutdown_finished(ShardId(report.shard.id));
        }
        let is_looping = runner.is_none() && report.health.sessions >= MOST_SESSIONS;
        anyhow::ensure!(!is_looping, "it keeps losing its session");
        // A released lock passes straight to whoever waits for it.
        drop(held);
        report.is_reconnecting |= url.try_lock().is_err();
        let status = runner.map_or(ShardStatus::NoSocket, |runner| {
            ShardStatus::of_socket(runner.stage, latency.is_some())
        });
        let is_stale = report.is_reconnecting && status == ShardStatus::Up;
        report.set_status(if is_stale { ShardStatus::Failing } else { status });
        report.made = Instant::now();
        // serenity measures the latency anew at each acknowledgement.
        report.health.heartbeat_answered |= latency.is_some() && latency != last_latency;
        last_latency = latency;
    }
}
