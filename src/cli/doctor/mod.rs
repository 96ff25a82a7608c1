//! `make24 doctor`: checks what the bot needs, and says how to fix what is missing.

mod database;
mod discord;
mod findings;

use self::findings::Findings;
use super::Exit;
use crate::config::Config;

pub(super) async fn run(config: Config) -> anyhow::Result<Exit> {
    let mut findings = Findings::default();
    // An invalid key would have stopped `Config::load`.
    findings.ok("configuration", "every key is valid")?;
    database::check(&config, &mut findings).await?;
    discord::check(&config, &mut findings).await?;
    Ok(if findings.has_problem { Exit::Misconfigured } else { Exit::Success })
}
