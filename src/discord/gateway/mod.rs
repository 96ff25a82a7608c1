//! Keeps every shard of this process connected to Discord's gateway, and restarts one that goes
//! down. `shard` runs one connection, and `watchdog` decides when it has failed.
//!
//! Each new session costs an "identify", and Discord resets the token of a bot that sends 1,000 in
//! a day. So restarts back off, and slow down further when few identifies are left.

mod shard;
mod watchdog;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serenity::all::{BotGateway, GatewayError};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tracing::{info, warn};

pub(super) use self::shard::Connector;
use self::shard::Disconnect;
use self::watchdog::{Backoff, IDENTIFY_GAP};
use super::api::{Api, FailureKind};
use super::events::ShardNumber;
use super::portal;
use crate::config::Misconfigured;
use crate::health::{self, Dependency};
use crate::store::Shards;

const LONGEST_RETRY: Duration = Duration::from_secs(10);
/// Below this many identifies, the rest are spread over the time until they are renewed.
const FEW_IDENTIFIES: u64 = 200;

/// Why the task that keeps one shard connected has ended.
enum ShardExit {
    /// Discord wants another number of shards, or other intents.
    RestartAll,
    Fatal(anyhow::Error),
}

pub(super) struct Supervisor {
    pub api: Arc<Api>,
    /// The shards to run. `None` means all of them, as many as Discord recommends.
    pub shards: Option<Shards>,
    pub connector: Connector,
}

impl Supervisor {
    /// Runs until there is an error that only the host can put right.
    pub async fn run(self: Arc<Self>) -> anyhow::Error {
        loop {
            let gateway = match self.ask_for_gateway().await {
                Ok(gateway) => gateway,
                Err(error) => return error,
            };
            let shards = self.shards.unwrap_or(Shards::all(gateway.shards));
            info!(%shards, "connecting to Discord");
            let down = Arc::new(AtomicUsize::new(shards.ids().count()));
            let at_once =
                u32::try_from(gateway.session_start_limit.max_concurrency).unwrap_or(1).max(1);
            let mut tasks = JoinSet::new();
            for id in shards.ids() {
                // Counted from shard 0, so that processes which start together take turns too.
                let delay = IDENTIFY_GAP * (id / at_once);
                tasks.spawn(self.clone().keep_connected(id, shards.total(), delay, down.clone()));
            }
            match tasks.join_next().await {
                Some(Ok(ShardExit::Fatal(error))) => return error,
                Some(Err(panic)) => return panic.into(),
                Some(Ok(ShardExit::RestartAll)) | None => tasks.shutdown().await,
            }
            health::set(Dependency::Gateway, false);
            sleep(IDENTIFY_GAP).await;
        }
    }

    /// Connects one shard again and again. `down` counts the shards that are down, for `/healthz`.
    async fn keep_connected(
        self: Arc<Self>,
        id: u32,
        total: u32,
        first_delay: Duration,
        down: Arc<AtomicUsize>,
    ) -> ShardExit {
        sleep(first_delay).await;
        let mut backoff = Backoff::default();
        loop {
            let gateway = match self.ask_for_gateway().await {
                Ok(gateway) => gateway,
                Err(error) => return ShardExit::Fatal(error),
            };
            if self.shards.is_none() && gateway.shards > total {
                return ShardExit::RestartAll;
            }
            if let Some(wait) = identify_delay(&gateway) {
                let left = gateway.session_start_limit.remaining;
                let seconds = wait.as_secs();
                warn!(shard = id, left, seconds, "few identifies are left today; waiting");
                sleep(wait).await;
            }
            let started = Instant::now();
            let on_change = |up: bool| {
                let before = if up {
                    down.fetch_sub(1, Ordering::Relaxed)
                } else {
                    down.fetch_add(1, Ordering::Relaxed)
                };
                health::set(Dependency::Gateway, up && before == 1);
            };
            let shard = ShardNumber { id, total };
            let disconnect = shard::run(&self.connector, shard, gateway.url, on_change).await;
            let (reason, spent_identify) = match disconnect {
                Disconnect::Refused(error) => return self.after_refusal(&error),
                Disconnect::Lost { reason, spent_identify } => (reason, spent_identify),
            };
            let wait = backoff.after(started.elapsed(), spent_identify);
            let wait = wait.mul_f64(rand::random_range(1.0..1.5));
            warn!(
                shard = id,
                reason,
                spent_identify,
                seconds = wait.as_secs(),
                "the shard is down; trying again later (if it never connects, check MAKE24_SHARDS)"
            );
            sleep(wait).await;
        }
    }

    /// Only a refused Message Content intent can be got around: the bot connects without it.
    fn after_refusal(&self, error: &GatewayError) -> ShardExit {
        let intent = &self.connector.intent;
        if matches!(error, GatewayError::InvalidAuthentication) {
            ShardExit::Fatal(portal::refused_token().into())
        } else if matches!(error, GatewayError::DisallowedGatewayIntents) && !intent.is_refused() {
            info!("the Message Content intent was refused; connecting without it");
            intent.mark_refused();
            ShardExit::RestartAll
        } else {
            let reason = format!("Discord refused the connection: {error}");
            ShardExit::Fatal(Misconfigured(reason).into())
        }
    }

    /// Asks for the gateway's address until Discord answers. serenity would dial a built-in address
    /// whenever this request fails.
    async fn ask_for_gateway(&self) -> anyhow::Result<BotGateway> {
        let mut wait = Duration::from_millis(500);
        loop {
            let failure = match self.api.gateway().await {
                Ok(gateway) => return Ok(gateway),
                Err(failure) => failure,
            };
            if failure.kind == FailureKind::BadToken {
                return Err(portal::refused_token().into());
            }
            let pause = if let FailureKind::MustWait(asked) = failure.kind { asked } else { wait };
            warn!(%failure, "Discord cannot be reached; trying again");
            sleep(pause).await;
            wait = (wait * 2).min(LONGEST_RETRY);
        }
    }
}

/// How long to wait before connecting, so that the day's last identifies last until they are
/// renewed.
fn identify_delay(gateway: &BotGateway) -> Option<Duration> {
    let limit = &gateway.session_start_limit;
    // One connection may take three identifies before the watchdog ends it.
    let connections = (limit.remaining / 4).max(1);
    (limit.remaining < FEW_IDENTIFIES)
        .then(|| Duration::from_millis(limit.reset_after / connections))
}
