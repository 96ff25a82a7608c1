//! Sets up the log, which goes to standard error as text or as JSON.

use std::io::IsTerminal;

use tracing_subscriber::EnvFilter;

use crate::config::Config;

/// Below `warn`, serenity logs attachments and interaction tokens; its websocket module logs the
/// payloads that it cannot read, message text included.
const QUIET_SERENITY: &str = "serenity=warn,serenity::gateway::ws=off";

/// Logs what `RUST_LOG` asks for, or else from `default_level` up.
pub fn start(config: &Config, default_level: &str) {
    let wanted = config.variable("RUST_LOG").unwrap_or(default_level);
    let filter = if wanted.contains("serenity") {
        EnvFilter::new(wanted)
    } else {
        EnvFilter::new(format!("{wanted},{QUIET_SERENITY}"))
    };
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    if config.settings.json_logs {
        log.json().flatten_event(true).init();
    } else {
        log.with_ansi(std::io::stderr().is_terminal()).init();
    }
}
