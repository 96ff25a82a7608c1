//! One message on its way to a channel, which every attempt to send it shares.

use serenity::all::{CreateAttachment, CreateMessage, MessageReference, Nonce};
use tokio::sync::OnceCell;

use crate::discord::ids;
use crate::discord::payload::Payload;
use crate::discord::render::Renderer;
use crate::discord::tracked::{Receipt, TrackedPost};
use crate::game::{Event, Place, Post, Priority, Snowflake};
use crate::service::KeptResult;
use crate::view::Message;
use crate::view::advice::OptionalPermission;

pub(super) struct Outgoing {
    wording: Wording,
    pub priority: Priority,
    pub receipt: Receipt,
    /// Lets Discord tell a retry from a new message.
    nonce: String,
    /// Filled by the first attempt, so that a countdown starts when the message leaves. Boxed, so
    /// that the thousands of messages that wait their turn stay small.
    rendered: OnceCell<Box<(Message, Option<CreateAttachment>)>>,
}

enum Wording {
    ToRender(Box<Post>),
    Ready(Box<Message>),
}

impl Outgoing {
    pub fn of(TrackedPost { post, receipt }: TrackedPost) -> Self {
        Self {
            nonce: match &post.event {
                // The same after a restart, when nobody knows whether the deal went out.
                Event::Deal(deal) if !deal.again => format!("d{}", deal.round),
                _ => receipt.kept.as_ref().map_or_else(fresh_nonce, KeptResult::nonce),
            },
            priority: post.priority,
            wording: Wording::ToRender(Box::new(post)),
            receipt,
            rendered: OnceCell::new(),
        }
    }

    pub fn plain(message: Message, priority: Priority) -> Self {
        Self {
            wording: Wording::Ready(Box::new(message)),
            priority,
            receipt: Receipt::default(),
            nonce: fresh_nonce(),
            rendered: OnceCell::new(),
        }
    }

    pub fn left_over(message: Message, kept: KeptResult) -> Self {
        let mut outgoing = Self { nonce: kept.nonce(), ..Self::plain(message, Priority::Game) };
        outgoing.receipt.kept = Some(kept);
        outgoing
    }

    /// `None` for words that come from elsewhere than the game.
    pub fn post(&self) -> Option<&Post> {
        match &self.wording {
            Wording::ToRender(post) => Some(post),
            Wording::Ready(_) => None,
        }
    }

    /// The body and the files of one attempt, without what needs a `missing` permission.
    pub async fn body(
        &self,
        renderer: &Renderer,
        place: Place,
        missing: &[OptionalPermission],
    ) -> (CreateMessage, Vec<CreateAttachment>) {
        let render = || async {
            let message = match &self.wording {
                Wording::ToRender(post) => renderer.render(place, post),
                Wording::Ready(message) => Message::clone(message),
            };
            let picture = renderer.draw(place.scope, &message, missing).await;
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
        let Some(origin) = self.reply_to().filter(|_| can_reply) else { return (body, files) };
        let reference =
            MessageReference::from((ids::channel_id(place.channel), ids::message_id(origin)));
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
            (self.reply_to().is_some(), OptionalPermission::ReadHistory),
        ];
        uses.into_iter().filter_map(|(used, permission)| used.then_some(permission)).collect()
    }

    fn reply_to(&self) -> Option<Snowflake> {
        Some(self.post()?.origin?.id)
    }
}

fn fresh_nonce() -> String {
    rand::random::<u64>().to_string()
}
