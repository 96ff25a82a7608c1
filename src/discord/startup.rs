//! What is done once, when the first shard is ready.

use std::time::Duration;

use serenity::all::ApplicationId;
use tracing::{info, warn};

use super::api::{self, Api, FailureKind};
use super::intent::ContentIntent;
use super::{portal, setup, slash};

const RETRY: Duration = Duration::from_mins(1);

/// Logs the invite link, and whatever is wrong in the developer portal. Returns whether that allows
/// people to add the app to their own account.
pub(super) async fn advise_host(
    api: &Api,
    application: ApplicationId,
    intent: &ContentIntent,
) -> bool {
    info!("invite the bot with {}", portal::invite_link(application.get()));
    if intent.is_refused() {
        warn!("{}", portal::intent_advice(application.get()));
    }
    match setup::look_up_with(api).await {
        Ok(found) => {
            found.problems.iter().for_each(|problem| warn!("{}", problem.advice));
            found.allows_user_installs
        }
        Err(problem) => {
            warn!("the portal's settings were not checked: {}", problem.advice);
            // Trying costs one request, and not trying would take the commands from every account.
            true
        }
    }
}

pub(super) async fn register_commands(api: &Api, application: ApplicationId, mut for_users: bool) {
    loop {
        let commands = slash::definitions(for_users);
        let Err(failure) = api::retrying(|| api.register_commands(application, &commands)).await
        else {
            return;
        };
        warn!(%failure, "the slash commands could not be registered");
        match failure.kind {
            FailureKind::MustWait(wait) => tokio::time::sleep(wait).await,
            FailureKind::Transient | FailureKind::RateLimited => tokio::time::sleep(RETRY).await,
            FailureKind::Other if for_users => {
                info!("registering the commands for servers only");
                for_users = false;
            }
            _ => return,
        }
    }
}
