//! The routes under `/channels`, and how any message is posted or edited.

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::guilds::own_role;
use super::limits;
use super::reply::{Outcome, Refusal, Reply};
use super::request::{Request, Upload};
use crate::standin::message::{
    Attachment, Message, Ping, Reaction, items, mentions, message_json, string,
};
use crate::standin::snowflake;
use crate::standin::user::BOT;
use crate::standin::world::{Activity, Condition, Place, World};

impl World {
    pub(super) fn get_channel(&self, request: &Request) -> Outcome {
        let id = self.visible_channel(request)?;
        let channel = &self.channels[&id];
        let mut json = channel.place.channel_json(id);
        if let Place::Server { guild, .. } = channel.place {
            let (allow, deny) = (channel.granted - channel.denied, channel.denied);
            json["permission_overwrites"] = json!([{
                "id": own_role(guild).to_string(),
                "type": 0,
                "allow": allow.bits().to_string(),
                "deny": deny.bits().to_string(),
            }]);
        }
        Ok(Reply::ok(&json))
    }

    /// The page that begins just after an id, the newest first.
    pub(super) fn get_history(&self, request: &Request) -> Outcome {
        let id = self.visible_channel(request)?;
        let (Some(after), limit @ 1..=100) = (request.after, request.limit.unwrap_or(50)) else {
            return Err(Refusal::invalid_body("history needs `after`, and a limit of 1 to 100"));
        };
        if !self.bot_permissions(id).read_message_history() {
            return Ok(Reply::ok(&json!([])));
        }
        let channel = &self.channels[&id];
        let own = channel.posts.iter().filter_map(|&post| self.latest(id, post));
        let mut all: BTreeMap<u64, Value> = own.map(|post| (post.id, post.to_json())).collect();
        for (&message, (event, is_privileged)) in &channel.typed {
            let mut json = without_membership(event);
            json["mentions"] = items(&event["mentions"]).iter().map(without_membership).collect();
            if *is_privileged && !self.gateway.message_content {
                json["content"] = "".into();
            }
            all.extend(self.exists(id, message).then_some((message, json)));
        }
        let later = all.split_off(&(after + 1)).into_values();
        Ok(Reply::ok(&later.take(usize::try_from(limit).unwrap()).rev().collect()))
    }

    pub(super) fn create_message(&mut self, request: &Request) -> Outcome {
        let (channel_id, body) = (self.open_channel(request)?, &request.body);
        let to_send = match self.channels[&channel_id].place {
            Place::Thread { .. } => Permissions::SEND_MESSAGES_IN_THREADS,
            _ => Permissions::SEND_MESSAGES,
        };
        self.require(channel_id, to_send | permissions_for_media(request))?;

        let nonce = body.get("nonce").filter(|nonce| !nonce.is_null()).map(Value::to_string);
        if body["enforce_nonce"] == true
            && let Some(id) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
        {
            return Ok(Reply::ok(&self.versions[id][0].to_json()));
        }

        let mut message = Message::blank(snowflake::next(), channel_id);
        self.link_reply(&mut message, body)?;
        let message = self.publish(message, body, &request.uploads)?;
        if let Some(nonce) = nonce.filter(|_| self.keeps_history()) {
            self.nonces.insert(nonce, message.id);
        }
        Ok(Reply::ok(&self.with_quote(&message)))
    }

    /// A reply comes back with the message that it answers, and that message's author.
    fn with_quote(&self, message: &Message) -> Value {
        let mut json = message.to_json();
        if let Some(quoted) = message.reply_to
            && let Some(author) = self.channels[&message.channel_id].authors.get(&quoted)
        {
            json["referenced_message"] = message_json(quoted, message.channel_id, "");
            json["referenced_message"]["author"] = self.users[author].to_json();
        }
        json
    }

    pub(super) fn edit_message(&mut self, request: &Request) -> Outcome {
        let (channel_id, id) = (self.open_channel(request)?, request.message_id.unwrap());
        self.require(channel_id, permissions_for_media(request))?;
        if self.channels[&channel_id].authors.get(&id).is_some_and(|&author| author != BOT.id) {
            return Err(Refusal::violation(403, 50005, "Cannot edit another user's message"));
        }
        let message = self.latest(channel_id, id).ok_or_else(Refusal::unknown_message)?;
        if message.private {
            return Err(Refusal::violation(404, 10008, "a private message is in no channel"));
        }
        Ok(Reply::ok(&self.revise(message, &request.body, &request.uploads)?.to_json()))
    }

    pub(super) fn delete_message(&mut self, request: &Request) -> Outcome {
        let (channel_id, id) = (self.open_channel(request)?, request.message_id.unwrap());
        match self.channel(channel_id).authors.remove(&id) {
            Some(author) if author != BOT.id => {
                Err(Refusal::violation(403, 50013, "Cannot delete another user's message"))
            }
            None if self.keeps_history() => Err(Refusal::unknown_message()),
            _ => Ok(Reply::no_content()),
        }
    }

    pub(super) fn add_reaction(&mut self, request: &Request) -> Outcome {
        let (channel_id, message_id) = (self.open_channel(request)?, request.message_id.unwrap());
        self.require(channel_id, Permissions::ADD_REACTIONS | Permissions::READ_MESSAGE_HISTORY)?;
        if !self.exists(channel_id, message_id) {
            return Err(Refusal::unknown_message());
        }
        let emoji = request.emoji.clone();
        let mut earlier = self.channels[&channel_id].reactions.iter();
        if !earlier.any(|reaction| reaction.message_id == message_id && reaction.emoji == emoji) {
            self.record(Activity::Reaction(Reaction { channel_id, message_id, emoji }));
        }
        Ok(Reply::no_content())
    }

    /// Fills a blank message from a request's body and posts it.
    pub(super) fn publish(
        &mut self,
        mut message: Message,
        body: &Value,
        uploads: &[Upload],
    ) -> Result<Message, Refusal> {
        apply(&mut message, body, uploads)?;
        limits::check_whole(&message)?;
        self.expect_allowed_mentions(body, &message);
        let named = mentions(&message.content).into_iter();
        message.pings.extend(named.filter(|&ping| may_ping(&body["allowed_mentions"], ping)));

        if !message.private && self.channels[&message.channel_id].place.has_bot() {
            // A bot hears its own messages, and must not answer them.
            let guild = self.channels[&message.channel_id].place.guild();
            let mut event = message.to_json();
            event["guild_id"] = guild.map(|guild| guild.to_string()).into();
            self.gateway.dispatch_message(guild, "MESSAGE_CREATE", &event, false);
        }
        self.record(Activity::Post(message.clone()));
        Ok(message)
    }

    pub(super) fn revise(
        &mut self,
        mut message: Message,
        body: &Value,
        uploads: &[Upload],
    ) -> Result<Message, Refusal> {
        apply(&mut message, body, uploads)?;
        if self.keeps_history() {
            limits::check_whole(&message)?;
        }
        if !string(&body["content"]).is_empty() {
            self.expect_allowed_mentions(body, &message);
        }
        message.revision += 1;
        self.record(Activity::Edit(message.clone()));
        Ok(message)
    }

    /// Discord takes a message without them and pings everyone in it, so this is not a refusal.
    fn expect_allowed_mentions(&mut self, body: &Value, message: &Message) {
        if body["allowed_mentions"].is_null() {
            self.violations.push(format!("no allowed_mentions on {:?}", message.text()));
        }
    }

    fn link_reply(&self, message: &mut Message, body: &Value) -> Result<(), Refusal> {
        let (reference, channel_id) = (&body["message_reference"], message.channel_id);
        let Some(target) = snowflake::from_json(&reference["message_id"]) else { return Ok(()) };
        if !self.bot_permissions(channel_id).read_message_history() {
            return Err(Refusal::new(400, 160_002, "Cannot reply without message history"));
        }
        if self.exists(channel_id, target) {
            message.reply_to = Some(target);
        } else if reference["fail_if_not_exists"] != false {
            return Err(Refusal::new(400, 50035, "Invalid Form Body: unknown message to reply to"));
        }
        let allowed = &body["allowed_mentions"];
        if allowed.is_null() || allowed["replied_user"] == true {
            let author = self.channels[&channel_id].authors.get(&target);
            message.pings.extend(author.copied().map(Ping::User));
        }
        Ok(())
    }

    fn exists(&self, channel_id: u64, message_id: u64) -> bool {
        !self.keeps_history() || self.channels[&channel_id].authors.contains_key(&message_id)
    }

    fn visible_channel(&self, request: &Request) -> Result<u64, Refusal> {
        let id = request.channel_id.unwrap();
        let channel = (self.channels.get(&id))
            .filter(|channel| channel.condition != Condition::Deleted)
            .ok_or_else(|| Refusal::new(404, 10003, "Unknown Channel"))?;
        if !channel.place.has_bot() {
            return Err(Refusal::violation(403, 50001, "Missing Access: the bot is not there"));
        }
        let is_member =
            channel.place.guild().is_none_or(|id| self.gateway.guilds.contains_key(&id));
        if !is_member || !self.bot_permissions(id).view_channel() || self.is_hidden_thread(id) {
            return Err(Refusal::new(403, 50001, "Missing Access"));
        }
        Ok(id)
    }

    fn open_channel(&self, request: &Request) -> Result<u64, Refusal> {
        let id = self.visible_channel(request)?;
        match self.channels[&id].condition {
            Condition::Archived => Err(Refusal::new(400, 50083, "Thread is archived")),
            Condition::Locked => Err(Refusal::new(403, 160_005, "Thread is locked")),
            Condition::Open | Condition::Deleted => Ok(id),
        }
    }

    fn require(&self, channel_id: u64, needed: Permissions) -> Result<(), Refusal> {
        let granted = self.bot_permissions(channel_id).contains(needed);
        granted.then_some(()).ok_or_else(Refusal::missing_permissions)
    }
}

/// Only the gateway says which server a message is in, and who its people are there.
fn without_membership(object: &Value) -> Value {
    let mut fields = object.as_object().unwrap().clone();
    fields.retain(|name, _| name != "guild_id" && name != "member");
    fields.into()
}

fn permissions_for_media(request: &Request) -> Permissions {
    let mut needed = Permissions::empty();
    needed.set(Permissions::EMBED_LINKS, !items(&request.body["embeds"]).is_empty());
    needed.set(Permissions::ATTACH_FILES, !request.uploads.is_empty());
    needed
}

/// Replaces the parts of a message that the body names, and keeps the others.
fn apply(message: &mut Message, body: &Value, uploads: &[Upload]) -> Result<(), Refusal> {
    limits::check_message(body, uploads)?;
    message.arrived = Instant::now();
    if let Some(content) = body.get("content") {
        string(content).clone_into(&mut message.content);
    }
    if let Some(embeds) = body.get("embeds") {
        message.embeds = items(embeds).to_vec();
    }
    if let Some(rows) = body.get("components") {
        message.rows = items(rows).to_vec();
    }

    let listed = |id| {
        items(&body["attachments"])
            .iter()
            .find(|file| snowflake::from_json(&file["id"]) == Some(id))
    };
    if body["attachments"].is_array() {
        message.attachments.retain(|attachment| listed(attachment.id).is_some());
    }
    message.attachments.extend(uploads.iter().map(|upload| Attachment {
        id: snowflake::next(),
        filename: upload.filename.clone(),
        alt_text:
            listed(upload.index).and_then(|file| file["description"].as_str()).map(Into::into),
        data: upload.data.clone(),
    }));
    Ok(())
}

fn may_ping(allowed: &Value, ping: Ping) -> bool {
    let (kind, id) = match ping {
        Ping::User(id) => ("users", Some(id)),
        Ping::Role(id) => ("roles", Some(id)),
        Ping::Everyone => ("everyone", None),
    };
    allowed.is_null()
        || items(&allowed["parse"]).iter().any(|parsed| parsed == kind)
        || items(&allowed[kind]).iter().any(|listed| snowflake::from_json(listed) == id)
}
