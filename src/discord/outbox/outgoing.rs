//! One message on its way to a channel, which every attempt to send it shares.

use serenity::all::{ChannelId, CreateAttachment, CreateMessage, MessageReference, Nonce};
use tokio::sync::OnceCell;

use crate::discord::ids;
use crate::discord::payload::Payload;
use crate::discord::render::Renderer;
use crate::discord::tracked::TrackedPost;
use crate::game::{Event, Post, Snowflake, Weight};
use crate::service::KeptResult;
use crate::view::Message;
use crate::view::advice::OptionalPermission;

pub(super) struct Outgoing<'a> {
    wording: Wording<'a>,
    reply_to: Option<Snowflake>,
    /// Lets Discord tell a retry from a new message.
    nonce: String,
    pub urgent: bool,
    /// Filled by the first attempt, so that a countdown starts when the message leaves. Boxed, so
    /// that the thousands of channels that wait their turn stay small.
    rendered: OnceCell<Box<(Message, Option<CreateAttachment>)>>,
}

enum Wording<'a> {
    ToRender(&'a Post),
    Ready(&'a Message),
}

impl<'a> Outgoing<'a> {
    pub fn post(TrackedPost { post, receipt }: &'a TrackedPost) -> Self {
        Self {
            wording: Wording::ToRender(post),
            reply_to: post.origin.map(|origin| origin.id),
            nonce: match &post.event {
                // The same after a restart, when nobody knows whether the deal went out.
                Event::Deal(deal) if !deal.again => format!("d{}", deal.round),
                _ => receipt.kept.as_ref().map_or_else(fresh_nonce, KeptResult::nonce),
            },
            urgent: post.weight == Weight::Game,
            rendered: OnceCell::new(),
        }
    }

    pub fn plain(message: &'a Message) -> Self {
        Self {
            wording: Wording::Ready(message),
            reply_to: None,
            nonce: fresh_nonce(),
            urgent: false,
            rendered: OnceCell::new(),
        }
    }

    pub fn left_over(message: &'a Message, kept: &KeptResult) -> Self {
        Self { nonce: kept.nonce(), urgent: true, ..Self::plain(message) }
    }

    /// The body and the files of one attempt, without what needs a `missing` permission.
    pub async fn body(
        &self,
        renderer: &Renderer,
        channel: ChannelId,
        missing: &[OptionalPermission],
    ) -> (CreateMessage, Vec<CreateAttachment>) {
        let render = || async {
            let message = match self.wording {
                Wording::ToRender(post) => renderer.render(post),
                Wording::Ready(message) => message.clone(),
            };
            let picture = renderer.draw(&message, missing).await;
            Box::new((message, picture))
        };
        let (message, picture) = &**self.rendered.get_or_init(render).await;
        let Payload { content, embeds, files, components, mentions } =
            Payload::new(message, picture.as_ref(), missing);
        let body = CreateMessage::new()
            .content(content)
            .embeds(embeds)
            .files(files.clone())
            .components(components)
            .allowed_mentions(mentions)
            .nonce(Nonce::String(self.nonce.clone()))
            .enforce_nonce(true);
        let can_reply = !missing.contains(&OptionalPermission::ReadHistory);
        let Some(origin) = self.reply_to.filter(|_| can_reply) else { return (body, files) };
        let reference = MessageReference::from((channel, ids::message_id(origin)));
        (body.reference_message(reference.fail_if_not_exists(false)), files)
    }

    /// What the message makes use of. It is known once an attempt has been made.
    pub fn permissions_used(&self) -> Vec<OptionalPermission> {
        let Some((message, picture)) = self.rendered.get().map(Box::as_ref) else {
            return Vec::new();
        };
        let uses = [
            (picture.is_some(), OptionalPermission::AttachFiles),
            (message.panel.is_some(), OptionalPermission::EmbedLinks),
            (self.reply_to.is_some(), OptionalPermission::ReadHistory),
        ];
        uses.into_iter().filter_map(|(used, permission)| used.then_some(permission)).collect()
    }
}

fn fresh_nonce() -> String {
    rand::random::<u64>().to_string()
}
