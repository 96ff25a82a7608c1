//! One message in a channel's queue. It is rendered once and has one nonce, however many attempts
//! `send.rs` needs, and it builds the request body for each attempt.

use serenity::all::{CreateAttachment, CreateMessage, MessageReference, Nonce};
use tokio::sync::OnceCell;

use super::pace::tenant_of;
use crate::discord::ids;
use crate::discord::payload::Payload;
use crate::discord::render::Renderer;
use crate::discord::tracked::{Receipt, TrackedPost};
use crate::game::{Place, Post, PostId, Priority, Snowflake};
use crate::view::Message;
use crate::view::advice::OptionalPermission;

pub(super) struct Outgoing {
    content: Content,
    pub priority: Priority,
    pub receipt: Receipt,
    /// Lets Discord tell a retry from a new message, even after a restart.
    nonce: PostId,
    /// The words and the picture. The first attempt renders them, so that a countdown starts when
    /// the message leaves. The box keeps the thousands of waiting messages small.
    rendered: OnceCell<Box<(Message, Vec<CreateAttachment>)>>,
}

enum Content {
    Post(Box<Post>),
    /// Words that have no post: a tip, or merged remarks.
    Words(Box<Message>),
}

impl Outgoing {
    pub fn of(TrackedPost { post, receipt }: TrackedPost) -> Self {
        let nonce = post.id.unwrap_or_else(|| PostId(rand::random()));
        let (priority, content) = (post.priority, Content::Post(Box::new(post)));
        Self { content, priority, receipt, nonce, rendered: OnceCell::new() }
    }

    pub fn plain(message: Message, priority: Priority) -> Self {
        let (content, receipt) = (Content::Words(Box::new(message)), Receipt::default());
        Self {
            content,
            priority,
            receipt,
            nonce: PostId(rand::random()),
            rendered: OnceCell::new(),
        }
    }

    /// The post that this message shows, if it has one.
    pub fn post(&self) -> Option<&Post> {
        match &self.content {
            Content::Post(post) => Some(post),
            Content::Words(_) => None,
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
            let message = match &self.content {
                Content::Post(post) => renderer.render(place, post),
                Content::Words(words) => Message::clone(words),
            };
            let files =
                renderer.make_files(tenant_of(place.scope, self.priority), &message, missing).await;
            Box::new((message, files))
        };
        let (message, files) = &**self.rendered.get_or_init(render).await;
        let Payload { content, embeds, files, components, mentions } =
            Payload::new(message, files, missing);
        // Two processes may give out the same id, but not in the same channel.
        let nonce = format!("{}{:08x}", self.nonce, place.channel.0 & 0xffff_ffff);
        let body = CreateMessage::new()
            .content(content)
            .embeds(embeds)
            .files(files.clone())
            .components(components)
            .allowed_mentions(mentions)
            .nonce(Nonce::String(nonce))
            .enforce_nonce(true);
        let can_reply = !missing.contains(&OptionalPermission::ReadHistory);
        let Some(origin) = self.reply_to().filter(|_| can_reply) else { return (body, files) };
        let reference =
            MessageReference::from((ids::channel_id(place.channel), ids::message_id(origin)));
        (body.reference_message(reference.fail_if_not_exists(false)), files)
    }

    /// The optional permissions that the message needs. They are known after the first attempt.
    pub fn permissions_used(&self) -> Vec<OptionalPermission> {
        let Some((message, files)) = self.rendered.get().map(Box::as_ref) else {
            return Vec::new();
        };
        let uses = [
            (!files.is_empty(), OptionalPermission::AttachFiles),
            (message.panel.is_some(), OptionalPermission::EmbedLinks),
            (self.reply_to().is_some(), OptionalPermission::ReadHistory),
        ];
        uses.into_iter().filter_map(|(used, permission)| used.then_some(permission)).collect()
    }

    fn reply_to(&self) -> Option<Snowflake> {
        Some(self.post()?.origin?.id)
    }
}
