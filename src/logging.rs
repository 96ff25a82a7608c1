//! The log, on standard error.

use std::io::IsTerminal;

use tracing_subscriber::EnvFilter;

/// Below `warn`, serenity logs attachments and interaction tokens; its websocket module logs the
/// payloads that it cannot read, message text included.
const QUIET_SERENITY: &str = "serenity=warn,serenity::gateway::ws=off";

pub fn start(usual_level: &str, json: bool) {
    let wanted = std::env::var("RUST_LOG").ok().filter(|wanted| !wanted.trim().is_empty());
    let wanted = wanted.as_deref().unwrap_or(usual_level);
    let filter = if wanted.contains("serenity") {
        EnvFilter::new(wanted)
    } else {
        EnvFilter::new(format!("{wanted},{QUIET_SERENITY}"))
    };
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    if json {
        log.json().flatten_event(true).init();
    } else {
        log.with_ansi(std::io::stderr().is_terminal()).init();
    }
}
