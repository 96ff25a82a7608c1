//! One send: retried with its nonce, and made plainer until the channel takes it.

use std::sync::Arc;

use serenity::all::{
    self as discord, Builder, CreateMessage, EditMessage, MessageId, MessageReference, Nonce,
    ReactionType,
};
use tracing::warn;

use super::lane::Touch;
use crate::discord::Bot;
use crate::discord::api::{self, Failure, Kind};
use crate::discord::payload::{Payload, no_pings};
use crate::game::{ChannelId, Event, Input, Place, Post, Snowflake, Weight};
use crate::service::shed;
use crate::view::advice::Grant;
use crate::view::{self, Message};

/// Never 0: it came from Discord.
pub(super) fn channel_id(channel: ChannelId) -> discord::ChannelId {
    discord::ChannelId::new(channel.0.max(1))
}

struct Letter<'a, R> {
    place: Place,
    /// Called for each attempt, so that a countdown starts when the message leaves.
    render: R,
    reply_to: Option<Snowflake>,
    nonce: &'a str,
    urgent: bool,
}

pub(super) async fn post(bot: &Arc<Bot>, place: Place, post: &Post) {
    let nonce = match &post.event {
        // The same after a restart, when nobody knows whether the deal went out.
        Event::Deal(deal) if !deal.again => format!("d{}", deal.round),
        _ => fresh_nonce(),
    };
    let reply_to = post.origin.map(|origin| origin.id);
    let letter = Letter {
        place,
        render: || bot.render(post),
        reply_to,
        nonce: &nonce,
        urgent: post.weight == Weight::Game,
    };
    let sent = deliver(bot, &letter).await;
    if let Some(round) = post.awaited_by() {
        bot.service.report(Input::Posted {
            place,
            round,
            message: sent.as_ref().map(|sent| sent.0),
        });
    }
    if let Some((_, missing)) = sent {
        Box::pin(do_without(bot, place, &missing)).await;
    }
}

pub(super) async fn remarks(bot: &Arc<Bot>, place: Place, remarks: &[Post]) {
    // A lone remark is a reply, which shows whom it is for. Otherwise it has to name them.
    let can_reply = !bot.outbox.troubles.missing(place.channel).contains(&Grant::ReadHistory);
    match remarks {
        [only] if can_reply => post(bot, place, only).await,
        _ => plain(bot, place, view::merged_remarks(remarks, &bot.setting())).await,
    }
}

async fn plain(bot: &Bot, place: Place, message: Message) {
    let letter = Letter {
        place,
        render: || message.clone(),
        reply_to: None,
        nonce: &fresh_nonce(),
        urgent: false,
    };
    deliver(bot, &letter).await;
}

fn fresh_nonce() -> String {
    rand::random::<u64>().to_string()
}

/// Returns the message's id, and what had to be left out for the channel to take it.
async fn deliver(
    bot: &Bot,
    letter: &Letter<'_, impl Fn() -> Message>,
) -> Option<(Snowflake, Vec<Grant>)> {
    let Letter { place, .. } = *letter;
    let troubles = &bot.outbox.troubles;
    if troubles.is_refused(place.channel) {
        shed("refused_channel");
        bot.service.report(Input::ChannelLost(place));
        return None;
    }
    let known = troubles.missing(place.channel);
    let mut extras = extras_of(&(letter.render)(), letter.reply_to.is_some());
    extras.retain(|grant| !known.contains(grant));
    // Discord does not say which permission is missing, so try without ever more of them.
    let mut choices: Vec<u8> = (0..1 << extras.len()).collect();
    choices.sort_by_key(|bits| bits.count_ones());
    for bits in choices {
        let dropped: Vec<Grant> =
            (0..extras.len()).filter(|i| bits >> i & 1 == 1).map(|i| extras[i]).collect();
        let missing = [&known[..], &dropped].concat();
        match paced(bot, place, letter.urgent, || create(bot, letter, &missing)).await {
            Ok(id) => return Some((id, dropped)),
            Err(failure) if failure.kind == Kind::Forbidden => {}
            Err(failure) if matches!(failure.kind, Kind::Closed | Kind::BadToken) => break,
            Err(failure) => {
                warn!(channel = %place.channel, %failure, "a message could not be posted");
                shed("failed_post");
                return None;
            }
        }
    }
    warn!(channel = %place.channel, "the channel refuses the bot, which leaves it alone for a while");
    troubles.refuse(place.channel);
    bot.service.report(Input::ChannelLost(place));
    None
}

fn extras_of(message: &Message, is_reply: bool) -> Vec<Grant> {
    let uses = [
        (message.picture.is_some(), Grant::AttachFiles),
        (message.panel.is_some(), Grant::EmbedLinks),
        (is_reply, Grant::ReadHistory),
    ];
    uses.into_iter().filter_map(|(used, grant)| used.then_some(grant)).collect()
}

async fn create(
    bot: &Bot,
    letter: &Letter<'_, impl Fn() -> Message>,
    missing: &[Grant],
) -> serenity::Result<Snowflake> {
    let channel = channel_id(letter.place.channel);
    let Payload { content, embeds, files, components, mentions } =
        Payload::of(bot, &(letter.render)(), missing).await;
    let mut message = CreateMessage::new()
        .content(content)
        .embeds(embeds)
        .files(files)
        .components(components)
        .allowed_mentions(mentions)
        .nonce(Nonce::String(letter.nonce.into()))
        .enforce_nonce(true);
    if let Some(origin) = letter.reply_to.filter(|_| !missing.contains(&Grant::ReadHistory)) {
        let reference = MessageReference::from((channel, MessageId::new(origin.0)));
        message = message.reference_message(reference.fail_if_not_exists(false));
    }
    Ok(Snowflake(channel.send_message(&bot.http, message).await?.id.get()))
}

/// Remembers what a channel lacks, and tells it once.
async fn do_without(bot: &Bot, place: Place, missing: &[Grant]) {
    if !missing.is_empty() && bot.outbox.troubles.note_missing(place.channel, missing) {
        plain(bot, place, view::advice::grant_tip(missing)).await;
    }
}

pub(super) async fn touch(bot: &Bot, place: Place, touch: &Touch) {
    let (channel, troubles) = (channel_id(place.channel), &bot.outbox.troubles);
    // A touch that fails leaves the game as it is, so only a missing permission is worth noting.
    match touch {
        _ if troubles.is_refused(place.channel) => {}
        Touch::React(..) if troubles.missing(place.channel).contains(&Grant::AddReactions) => {}
        Touch::React(message, emoji) => {
            let reaction = ReactionType::from(*emoji);
            let react = || bot.http.create_reaction(channel, MessageId::new(message.0), &reaction);
            if paced(bot, place, false, react)
                .await
                .is_err_and(|failure| failure.kind == Kind::Forbidden)
            {
                Box::pin(do_without(bot, place, &[Grant::AddReactions])).await;
            }
        }
        Touch::Retire(message, text) => {
            let edit = || {
                let edit = EditMessage::new()
                    .content(text)
                    .components(Vec::new())
                    .allowed_mentions(no_pings());
                edit.execute(&bot.http, (channel, MessageId::new(message.0), None))
            };
            _ = paced(bot, place, false, edit).await;
        }
    }
}

pub(super) async fn find_parent(bot: Arc<Bot>, place: Place) {
    let parent =
        match paced(&bot, place, true, || bot.http.get_channel(channel_id(place.channel))).await {
            Ok(channel) => {
                // The parent of an ordinary channel is its category, which is no concern here.
                let thread = channel.guild().filter(|channel| channel.thread_metadata.is_some());
                Some(
                    thread
                        .and_then(|thread| thread.parent_id)
                        .map_or(place.channel, |id| ChannelId(id.get())),
                )
            }
            Err(failure) if matches!(failure.kind, Kind::Closed | Kind::Forbidden) => {
                Some(place.channel)
            }
            Err(_) => None,
        };
    bot.service.report(Input::Parent(place, parent));
}

/// Makes a request within the global pace, with retries.
async fn paced<T, F>(
    bot: &Bot,
    place: Place,
    urgent: bool,
    request: impl Fn() -> F,
) -> Result<T, Failure>
where
    F: Future<Output = serenity::Result<T>>,
{
    api::retrying(|| async {
        bot.outbox.pace.turn(place.scope, urgent).await;
        bot.outbox.slots.run(|| api::once(request())).await
    })
    .await
}
