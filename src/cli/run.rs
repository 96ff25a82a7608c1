//! `make24 run`: the bot.

use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tracing::{info, warn};

use super::{Exit, interrupt};
use crate::config::{Config, Misconfigured};
use crate::game::Saved;
use crate::store::{Location, Shards, Store};
use crate::{discord, health, logging};

const DATABASE_RETRY: Duration = Duration::from_secs(3);

pub(super) async fn run(config: Config) -> anyhow::Result<Exit> {
    let token = config.token().ok_or_else(discord::setup::missing_token)?.clone();
    let location = config.database()?;
    let keys = config.keys;
    logging::start("info", keys.json_logs);
    let mut interrupt = Box::pin(interrupt()?);
    let store = if let Some(location) = location {
        info!("scores are kept in {location}");
        tokio::select! {
            store = open(location, keys.shards.unwrap_or(Shards::EVERYTHING)) => Some(store?),
            () = &mut interrupt => return Ok(Exit::Success),
        }
    } else {
        info!("scores are kept in memory only, and are lost when the bot stops");
        None
    };
    if let Some(address) = keys.listen {
        let listener = TcpListener::bind(address).await;
        let listener = listener
            .map_err(|error| Misconfigured(format!("MAKE24_LISTEN: {address}: {error}")))?;
        info!("/healthz and /metrics are on http://{}", listener.local_addr()?);
        let metrics =
            PrometheusBuilder::new().install_recorder().context("cannot record metrics")?;
        tokio::spawn(health::serve(listener, metrics));
    }
    discord::run(keys, token, store, interrupt).await?;
    Ok(Exit::Success)
}

/// Waits for a database that is still starting: without the settings, play would break them.
async fn open(location: Location, shards: Shards) -> Result<(Store, Saved), Misconfigured> {
    let mut has_warned = false;
    loop {
        match Store::resume(location.clone(), shards, Timestamp::now()).await {
            Err(error) if error.is_passing() => {
                if !std::mem::replace(&mut has_warned, true) {
                    warn!(%error, "waiting for the database");
                }
                tokio::time::sleep(DATABASE_RETRY).await;
            }
            result => return result.map_err(|error| Misconfigured(format!("{location}: {error}"))),
        }
    }
}
