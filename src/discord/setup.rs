//! Getting a bot onto Discord: what to check, and how to put it right.

use secrecy::SecretString;
use serenity::all::{ApplicationFlags, Permissions};

use super::api::{self, Kind};
use crate::config::Misconfigured;

const PORTAL: &str = "https://discord.com/developers/applications";
const WANTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// What Discord says about a token.
pub struct Application {
    pub id: u64,
    pub name: String,
    pub reads_messages: bool,
}

pub async fn look_up(token: &SecretString) -> anyhow::Result<Application> {
    let info = match api::once(api::client(token)?.get_current_application_info()).await {
        Ok(info) => info,
        Err(failure) if failure.kind == Kind::BadToken => return Err(refused_token().into()),
        Err(failure) => anyhow::bail!(
            "Discord cannot be reached ({failure}). Check the network, and HTTPS_PROXY."
        ),
    };
    let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
        | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    let reads_messages = info.flags.is_some_and(|flags| flags.intersects(intent));
    Ok(Application { id: info.id.get(), name: info.name, reads_messages })
}

pub fn invite_link(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        WANTED.bits()
    )
}

pub fn intent_advice(application: u64) -> String {
    format!(
        "Message Content is off, so `!24` and typed answers go unheard; /24, the buttons and \
         mentions work. Switch on \"Message Content Intent\" at {PORTAL}/{application}/bot and restart."
    )
}

pub fn missing_token() -> Misconfigured {
    Misconfigured(format!(
        "DISCORD_TOKEN is not set. To get a token:
  1. Open {PORTAL} and press New Application.
  2. Under Bot, switch on Message Content Intent, then press Reset Token and copy it.
  3. Write DISCORD_TOKEN=the-token in a file named .env in this folder, and start again.
To play at once in this terminal, with no token: make24 play"
    ))
}

pub(super) fn refused_token() -> Misconfigured {
    Misconfigured(format!(
        "DISCORD_TOKEN was refused. To get a new token:
  1. Open your application at {PORTAL}
  2. Under Bot, press Reset Token and copy it. (The client secret and the public key are not it.)
  3. Put it in DISCORD_TOKEN or in .env, and start again."
    ))
}
