//! What is done once, when the first shard is ready.

use serenity::all::ApplicationId;
use serenity::http::Http;
use tracing::{info, warn};

use super::intent::ContentIntent;
use super::{api, portal, slash};

pub(super) fn greet_host(application: ApplicationId, intent: &ContentIntent) {
    info!("invite the bot with {}", portal::invite_link(application.get()));
    if intent.is_refused() {
        warn!("{}", portal::intent_advice(application.get()));
    }
}

pub(super) async fn register_commands(http: &Http) {
    let commands = slash::definitions();
    if let Err(failure) = api::retrying(|| api::once(http.create_global_commands(&commands))).await
    {
        warn!(%failure, "the slash commands could not be registered");
    }
}
