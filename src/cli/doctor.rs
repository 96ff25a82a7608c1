//! `make24 doctor`: checks what the bot needs, and says how to fix what is missing.

use std::io::{self, Write};

use super::Exit;
use crate::config::Config;
use crate::discord::setup;
use crate::store::StoreError;

pub(super) async fn run(config: Config) -> anyhow::Result<Exit> {
    let mut exit = Exit::Success;
    let mut report = |subject: &str, finding: anyhow::Result<String>| match finding {
        Ok(text) => writeln!(io::stdout(), "ok       {subject}: {text}"),
        Err(error) => {
            exit = Exit::Misconfigured;
            writeln!(io::stdout(), "PROBLEM  {subject}: {error}")
        }
    };
    report("configuration", Ok("every key is valid".into()))?;
    report("database", database(&config).await)?;
    let application = match config.token() {
        Some(token) => setup::look_up(token).await,
        None => Err(setup::missing_token().into()),
    };
    match application {
        Err(error) => report("token", Err(error))?,
        Ok(application) => {
            report("token", Ok(format!("accepted, for {:?}", application.name)))?;
            if application.reads_messages {
                report("intent", Ok("Message Content is on".into()))?;
            } else {
                // The bot runs without it, so this is advice and no failure.
                writeln!(
                    io::stdout(),
                    "NOTE     intent: {}",
                    setup::intent_advice(application.id)
                )?;
            }
            writeln!(io::stdout(), "\nInvite the bot: {}", setup::invite_link(application.id))?;
        }
    }
    Ok(exit)
}

async fn database(config: &Config) -> anyhow::Result<String> {
    let Some(location) = config.database()? else {
        return Ok("none; scores are kept in memory only".into());
    };
    match location.inspect().await {
        Ok(()) => Ok(location.to_string()),
        Err(StoreError::Missing) => Ok(format!("{location}, to be set up at the first start")),
        Err(error) => anyhow::bail!("{location}: {error}. DATABASE_URL chooses the database."),
    }
}
