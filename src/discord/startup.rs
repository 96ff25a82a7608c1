//! What is done once, when the first shard is ready.

use serenity::all::ApplicationId;
use tracing::{info, warn};

use super::api::{self, Api, FailureKind};
use super::intent::ContentIntent;
use super::{portal, setup, slash};

/// Logs the invite link, and whatever is wrong in the developer portal.
pub(super) async fn advise_host(api: &Api, application: ApplicationId, intent: &ContentIntent) {
    info!("invite the bot with {}", portal::invite_link(application.get()));
    if intent.is_refused() {
        warn!("{}", portal::intent_advice(application.get()));
    }
    match setup::look_up_with(api).await {
        Ok(found) => found.problems.iter().for_each(|problem| warn!("{}", problem.advice)),
        Err(problem) => warn!("the portal's settings were not checked: {}", problem.advice),
    }
}

pub(super) async fn register_commands(api: &Api, application: ApplicationId) {
    let commands = slash::definitions();
    while let Err(failure) = api::retrying(|| api.register_commands(application, &commands)).await {
        warn!(%failure, "the slash commands could not be registered");
        let FailureKind::MustWait(wait) = failure.kind else { return };
        tokio::time::sleep(wait).await;
    }
}
