//! Asks Discord how the bot's application is set up.

use secrecy::SecretString;
use serenity::all::ApplicationFlags;

use super::api::{self, FailureKind};
use super::portal::refused_token;
pub use super::portal::{intent_advice, invite_link, missing_token};

/// What Discord says about a token.
pub struct Application {
    pub id: u64,
    pub name: String,
    pub reads_messages: bool,
}

pub async fn look_up(token: &SecretString) -> anyhow::Result<Application> {
    let info = match api::once(api::client(token)?.get_current_application_info()).await {
        Ok(info) => info,
        Err(failure) if failure.kind == FailureKind::BadToken => return Err(refused_token().into()),
        Err(failure) => anyhow::bail!(
            "Discord cannot be reached ({failure}). Check the network, and HTTPS_PROXY."
        ),
    };
    let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
        | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    let reads_messages = info.flags.is_some_and(|flags| flags.intersects(intent));
    Ok(Application { id: info.id.get(), name: info.name, reads_messages })
}
