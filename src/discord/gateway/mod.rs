//! Keeps every shard connected, without spending identifies: 1,000 in a day reset the token.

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

/// Why one shard's keeper gave up.
enum GaveUp {
    /// Discord wants another number of shards, or other intents.
    Replan,
    Fatal(anyhow::Error),
}

pub(super) struct Supervisor {
    pub api: Arc<Api>,
    /// `None` is all, as many as Discord asks for.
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
            let mut keepers = JoinSet::new();
            for id in shards.ids() {
                // Counted from shard 0, so that processes which start together take turns too.
                let delay = IDENTIFY_GAP * (id / at_once);
                keepers.spawn(self.clone().keep(id, shards.total(), delay, down.clone()));
            }
            match keepers.join_next().await {
                Some(Ok(GaveUp::Fatal(error))) => return error,
                Some(Err(panic)) => return panic.into(),
                Some(Ok(GaveUp::Replan)) | None => keepers.shutdown().await,
            }
            health::set(Dependency::Gateway, false);
            sleep(IDENTIFY_GAP).await;
        }
    }

    async fn keep(
        self: Arc<Self>,
        id: u32,
        total: u32,
        first_delay: Duration,
        down: Arc<AtomicUsize>,
    ) -> GaveUp {
        sleep(first_delay).await;
        let mut backoff = Backoff::default();
        loop {
            let gateway = match self.ask_for_gateway().await {
                Ok(gateway) => gateway,
                Err(error) => return GaveUp::Fatal(error),
            };
            if self.shards.is_none() && gateway.shards > total {
                return GaveUp::Replan;
            }
            if let Some(wait) = ration(&gateway) {
                let left = gateway.session_start_limit.remaining;
                warn!(
                    shard = id,
                    left,
                    seconds = wait.as_secs(),
                    "few identifies are left today; waiting"
                );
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
            let (reason, spent_identify) = match shard::run(
                &self.connector,
                ShardNumber { id, total },
                gateway.url,
                on_change,
            )
            .await
            {
                Disconnect::Refused(GatewayError::InvalidAuthentication) => {
                    return GaveUp::Fatal(portal::refused_token().into());
                }
                Disconnect::Refused(GatewayError::DisallowedGatewayIntents)
                    if !self.connector.intent.is_refused() =>
                {
                    info!("the Message Content intent was refused; connecting without it");
                    self.connector.intent.mark_refused();
                    return GaveUp::Replan;
                }
                Disconnect::Refused(error) => {
                    return GaveUp::Fatal(
                        Misconfigured(format!("Discord refused the connection: {error}")).into(),
                    );
                }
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

    /// Left to itself, serenity would dial a built-in address whenever this request fails.
    async fn ask_for_gateway(&self) -> anyhow::Result<BotGateway> {
        let mut wait = Duration::from_millis(500);
        loop {
            let failure = match self.api.gateway().await {
                Ok(gateway) => return Ok(gateway),
                Err(failure) => failure,
            };
            let pause = match failure.kind {
                FailureKind::BadToken => return Err(portal::refused_token().into()),
                FailureKind::MustWait(asked) => asked,
                _ => wait,
            };
            warn!(%failure, "Discord cannot be reached; trying again");
            sleep(pause).await;
            wait = (wait * 2).min(LONGEST_RETRY);
        }
    }
}

fn ration(gateway: &BotGateway) -> Option<Duration> {
    let limit = &gateway.session_start_limit;
    // One connection may take three identifies before the watchdog ends it.
    let connections = (limit.remaining / 4).max(1);
    (limit.remaining < FEW_IDENTIFIES)
        .then(|| Duration::from_millis(limit.reset_after / connections))
}
