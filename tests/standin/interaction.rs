//! A slash command, click or form on its way to the bot, and what comes back.

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::channel::Channel;
use super::message::{Message, items, string};
use super::post::Post;
use super::server::callbacks::{Callback, Exchange, Trigger, token_for};
use super::snowflake;
use super::user::User;
use super::world::{APPLICATION_ID, Place, World};

#[derive(Clone)]
pub struct Interaction {
    pub id: u64,
    channel: Channel,
    user: User,
    /// The message whose button started this.
    source: Option<Message>,
    event: Value,
}

impl Interaction {
    pub(super) fn send(
        channel: &Channel,
        user: User,
        trigger: Trigger,
        data: Value,
        source: Option<&Message>,
    ) -> Self {
        let id = snowflake::next();
        let permissions = channel.shared.lock().bot_permissions(channel.id);
        let mut event = json!({
            "id": id.to_string(),
            "application_id": APPLICATION_ID.to_string(),
            "type": trigger as u8,
            "channel_id": channel.id.to_string(),
            "channel": channel.place.channel_json(channel.id),
            "app_permissions": permissions.bits().to_string(),
            "context": channel.place.context(),
            "token": token_for(id),
            "version": 1,
            "locale": user.locale,
            "entitlements": [],
            "attachment_size_limit": 10_485_760,
        });
        event["data"] = data;
        let place = channel.place;
        let owner = if place.has_bot() { place.guild().unwrap_or(0) } else { user.id };
        event["authorizing_integration_owners"][place.installation().to_string()] =
            owner.to_string().into();
        if let Some(guild) = channel.place.guild() {
            event["guild_id"] = guild.to_string().into();
            let locale = channel.shared.lock().gateway.guilds.get(&guild).map(|it| it.locale);
            event["guild_locale"] = locale.unwrap_or("en-US").into();
            event["member"] = user.member_json_with_permissions();
            event["member"]["user"] = user.to_json();
        } else {
            event["user"] = user.to_json();
        }
        if let Some(source) = source {
            event["message"] = source.to_json();
        }

        let mut exchange = Exchange::new(trigger, channel.id, source.map(|source| source.id));
        exchange.is_forced_private = matches!(place, Place::ForeignServer { .. })
            && !user
                .permissions
                .contains(Permissions::USE_EXTERNAL_APPS | Permissions::SEND_MESSAGES);
        channel.shared.update(|world| {
            world.users.insert(user.id, user);
            world.expect_response(id, exchange);
        });
        let (channel, source) = (channel.clone(), source.cloned());
        let interaction = Self { id, channel, user, source, event };
        interaction.deliver();
        interaction
    }

    /// The secret with which the bot responds.
    pub fn token(&self) -> String {
        token_for(self.id)
    }

    /// Sends the event, which has been sent once already, as a replay would.
    pub fn deliver(&self) {
        let guild = self.channel.place.guild();
        let send = |world: &mut World| {
            world.gateway.dispatch(guild, "INTERACTION_CREATE", &self.event);
        };
        self.channel.shared.update(send);
    }

    /// Waits for the response, and after "thinking…" for what takes its place.
    pub async fn response(&self) -> Response {
        let find = |world: &mut World| {
            let exchange = world.interactions.get(&self.id).filter(|known| !known.thinking)?;
            let (first, message) = (exchange.first.clone()?, exchange.answer.clone());
            Some(Response {
                callback: first.callback,
                private: message.as_ref().map_or(exchange.private, |message| message.private),
                data: first.data,
                post: message.map(|message| self.mark_seen(world, message)),
                interaction: self.clone(),
            })
        };
        let what = format!("a response to {}", self.event["data"]);
        self.channel.shared.wait_for(&what, find).await
    }

    fn mark_seen(&self, world: &mut World, message: Message) -> Post {
        world.channel(self.channel.id).unread.retain(|&id| id != message.id);
        self.channel.post(message)
    }
}

#[derive(Clone)]
pub struct Response {
    /// How the bot responded first.
    pub callback: Callback,
    pub private: bool,
    /// The message that was posted or updated, if any.
    pub post: Option<Post>,
    data: Value,
    interaction: Interaction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub title: String,
    pub labels: Vec<String>,
}

impl Response {
    #[track_caller]
    pub fn post(&self) -> &Post {
        let Some(post) = &self.post else { panic!("no message came with {:?}", self.callback) };
        post
    }

    #[track_caller]
    pub fn text(&self) -> String {
        self.post().text()
    }

    #[track_caller]
    pub fn form(&self) -> Form {
        let labels = self.inputs().map(|input| string(&input["label"]).to_owned()).collect();
        Form { title: string(&self.data["title"]).to_owned(), labels }
    }

    /// The same form with another id, as if some other release had opened it.
    pub fn with_form_id(mut self, custom_id: &str) -> Self {
        self.data["custom_id"] = custom_id.into();
        self
    }

    /// Types into the form's only field and submits it.
    pub async fn submit(&self, text: &str) -> Response {
        self.send_submit(text).response().await
    }

    /// Submits the form without waiting for the response.
    #[track_caller]
    pub fn send_submit(&self, text: &str) -> Interaction {
        self.send_form(text, |filled| json!({ "type": 1, "components": [filled] }))
    }

    /// Submits the form with its field inside a Label, which is the newer shape.
    pub async fn submit_in_label(&self, text: &str) -> Response {
        self.send_form(text, |filled| json!({ "type": 18, "component": filled })).response().await
    }

    #[track_caller]
    fn send_form(&self, text: &str, wrap: impl Fn(Value) -> Value) -> Interaction {
        let inputs: Vec<&Value> = self.inputs().collect();
        let [input] = inputs[..] else { panic!("the form has {} fields", inputs.len()) };
        let longest = input["max_length"].as_u64().unwrap_or(4000);
        assert!(text.chars().count() as u64 <= longest, "the field takes {longest} characters");
        let filled = json!({ "type": 4, "custom_id": input["custom_id"], "value": text });
        let data = json!({
            "custom_id": self.data["custom_id"],
            "components": [wrap(filled)],
        });
        let Interaction { channel, user, source, .. } = &self.interaction;
        Interaction::send(channel, *user, Trigger::Form, data, source.as_ref())
    }

    /// The values that an autocomplete offers.
    pub(super) fn choices(&self) -> Vec<String> {
        let values = items(&self.data["choices"]).iter().map(|choice| &choice["value"]);
        values.map(|value| value.as_str().map_or_else(|| value.to_string(), Into::into)).collect()
    }

    #[track_caller]
    fn inputs(&self) -> impl Iterator<Item = &Value> {
        assert_eq!(self.callback, Callback::Form, "expected a form, but got {:?}", self.post);
        items(&self.data["components"]).iter().flat_map(|row| items(&row["components"]))
    }
}
