//! Reads what was typed in a channel while the bot could not hear it, and hands that to the engine.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::MessageId;
use tracing::warn;

use super::api::{Failure, FailureKind};
use super::events::{EventReader, read_message};
use super::ids;
use super::outbox::Outbox;
use crate::game::{ChatMessage, Input, Place, Priority, Scope, Snowflake};

/// The most messages that Discord gives at once.
const PAGE: usize = 100;
/// Enough for five tries by each player of the largest knockout.
const MOST_PAGES: usize = 10;
/// The game waits for its history, so a page that keeps failing is given up in the end.
const MOST_PAUSES: usize = 30;
const PAUSE: Duration = Duration::from_secs(5);

pub(super) struct History {
    pub outbox: Arc<Outbox>,
    pub events: Arc<EventReader>,
}

/// The id is read by itself, so that an unreadable message does not stop the paging.
#[derive(Deserialize)]
struct HistoryEntry {
    id: MessageId,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl History {
    /// Reports the messages after that id, the oldest first. If a page cannot be had, it reports
    /// those before it, which may be none.
    pub async fn read(self: Arc<Self>, place: Place, after: Snowflake) {
        let (mut messages, mut after) = (Vec::new(), ids::message_id(after));
        // The bot sees no chat in a place that needs interactions.
        for _ in (0..MOST_PAGES).filter(|_| !place.needs_interactions()) {
            let mut page = self.page(place, after).await.unwrap_or_else(|failure| {
                warn!(channel = %place.channel, %failure, "a channel's history could not be read");
                Vec::new()
            });
            page.sort_by_key(|entry| entry.id);
            let next = page.get(PAGE - 1).map(|entry| entry.id);
            messages.extend(page.into_iter().filter_map(|entry| self.chat(place, entry)));
            let Some(next) = next else { break };
            after = next;
        }
        self.events.service.report_in_order(place.scope, Input::History(place, messages));
    }

    async fn page(&self, place: Place, after: MessageId) -> Result<Vec<HistoryEntry>, Failure> {
        let request =
            || self.outbox.api.messages_after(ids::channel_id(place.channel), after, PAGE);
        let attempt = || self.outbox.paced(place.scope, Priority::Game, None, request);
        for _ in 0..MOST_PAUSES {
            let result = attempt().await;
            let pause = match result.as_ref().err().map(|failure| failure.kind) {
                Some(FailureKind::MustWait(wait)) => wait,
                Some(FailureKind::Transient | FailureKind::RateLimited) => PAUSE,
                Some(_) | None => return result,
            };
            tokio::time::sleep(pause).await;
        }
        attempt().await
    }

    fn chat(&self, place: Place, entry: HistoryEntry) -> Option<ChatMessage> {
        let mut data = Value::Object(entry.rest);
        data["id"] = entry.id.to_string().into();
        // Unlike the gateway, history does not name the server.
        if let Scope::Server(server) = place.scope {
            data["guild_id"] = server.to_string().into();
        }
        let message = read_message(data)
            .inspect_err(|error| warn!(%error, "a message in history could not be read"));
        // An edit keeps the message's time, so it could turn early chat into a quick answer.
        self.events.chat(message.ok().filter(|it| it.edited_timestamp.is_none())?)
    }
}
