//! `make24 play`: chooses the language, opens the file of scores, and starts the terminal game.

use jiff::Timestamp;

use super::{Exit, shutdown_signal};
use crate::config::{Config, data_file};
use crate::language::Language;
use crate::store::{Location, Resumed, Shards, Store};
use crate::{logging, terminal};

pub(super) async fn run(mut config: Config, chosen: Option<Language>) -> anyhow::Result<Exit> {
    let system_language =
        || sys_locale::get_locales().find_map(|locale| Language::for_locale(&locale));
    if let Some(language) = chosen.or_else(system_language) {
        config.settings.defaults.language = language;
    }
    logging::start(&config, "warn");
    let shutdown = shutdown_signal()?;
    // A second window, or a read-only home, is no reason not to play.
    let store = open_store()
        .await
        .inspect_err(|error| tracing::warn!("this game's scores are not kept: {error}"));
    terminal::play(config.settings.defaults, store.ok(), shutdown).await?;
    Ok(Exit::Success)
}

async fn open_store() -> anyhow::Result<Resumed> {
    let location = Location::Sqlite(data_file("play.db")?);
    let opened = Store::resume(location.clone(), Shards::EVERYTHING, Timestamp::now()).await;
    opened.map_err(|error| anyhow::anyhow!("{location}: {error}"))
}
