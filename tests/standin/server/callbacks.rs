//! The routes by which a bot responds to an interaction, and the order they must come in.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::reply::{Outcome, Refusal, Reply};
use super::request::Request;
use super::{command_limits, limits};
use crate::standin::message::{EPHEMERAL, Message};
use crate::standin::snowflake;
use crate::standin::world::World;

pub const RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFETIME: Duration = Duration::from_mins(15);
const FOLLOW_UPS_WITHOUT_BOT: usize = 5;
const TOKEN_PREFIX: &str = "interaction-token-";
const KEPT_WITHOUT_HISTORY: usize = 10_000;

pub fn token_for(interaction_id: u64) -> String {
    format!("{TOKEN_PREFIX}{interaction_id}")
}

pub fn id_in_token(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Command = 2,
    Button = 3,
    Autocomplete = 4,
    Form = 5,
}

/// The kinds of first response.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    Message,
    DeferredMessage,
    DeferredUpdate,
    Update,
    Choices,
    Form,
}

impl Callback {
    fn from_json(kind: &Value) -> Option<Self> {
        Some(match kind.as_u64()? {
            4 => Self::Message,
            5 => Self::DeferredMessage,
            6 => Self::DeferredUpdate,
            7 => Self::Update,
            8 => Self::Choices,
            9 => Self::Form,
            _ => return None,
        })
    }
}

#[derive(Clone)]
pub struct FirstResponse {
    pub callback: Callback,
    pub data: Value,
}

/// How far one interaction has come.
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Exchange {
    trigger: Trigger,
    pub channel_id: u64,
    pub sent: Instant,
    /// The message that `@original` means: the clicked one, until a new one takes its place.
    original: Option<u64>,
    pub first: Option<FirstResponse>,
    pub private: bool,
    /// Whether "thinking…" is shown and has still to be replaced.
    pub thinking: bool,
    /// The first text that the person got to see.
    pub answer: Option<Message>,
    /// After an injected fault, a late, repeated or missing response is not the bot's doing.
    pub disturbed: bool,
    /// Whatever the bot asks for, nobody else sees what it says.
    pub is_forced_private: bool,
    /// The test has ended its token's life early, which the bot cannot know.
    pub was_expired: bool,
    follow_ups: usize,
}

impl Exchange {
    pub fn new(trigger: Trigger, channel_id: u64, clicked: Option<u64>) -> Self {
        Self {
            trigger,
            channel_id,
            sent: Instant::now(),
            original: clicked,
            first: None,
            private: false,
            thinking: false,
            answer: None,
            disturbed: false,
            is_forced_private: false,
            was_expired: false,
            follow_ups: 0,
        }
    }

    fn allows(&self, callback: Callback) -> bool {
        match (self.trigger, callback) {
            (Trigger::Autocomplete, _) => callback == Callback::Choices,
            (_, Callback::Choices) | (Trigger::Form, Callback::Form) => false,
            (_, Callback::Update | Callback::DeferredUpdate) => self.original.is_some(),
            _ => true,
        }
    }

    fn complaint(&self) -> Option<String> {
        let problem = match self.first {
            _ if self.disturbed => return None,
            None => "got no response",
            Some(_) if self.thinking => "was deferred and never completed",
            Some(_) => return None,
        };
        Some(format!("a {:?} interaction {problem}", self.trigger))
    }
}

impl World {
    pub fn expect_response(&mut self, id: u64, exchange: Exchange) {
        self.interactions.insert(id, exchange);
        if !self.keeps_history() && self.interactions.len() > KEPT_WITHOUT_HISTORY {
            let (_, oldest) = self.interactions.pop_first().unwrap();
            self.violations.extend(oldest.complaint());
        }
    }

    pub fn unanswered(&self) -> Vec<String> {
        self.interactions.values().filter_map(Exchange::complaint).collect()
    }

    pub(super) fn callback(&mut self, request: &Request) -> Outcome {
        let (callback, data) = (self.check_callback(request)?, &request.body["data"]);
        let private = is_private(data) || self.exchange(request).is_forced_private;
        match callback {
            Callback::Message => {
                let blank = self.blank_response(request, snowflake::next(), private);
                let message = self.publish(blank, data, &request.uploads)?;
                self.show(request, message);
            }
            Callback::DeferredMessage => {
                let exchange = self.exchange(request);
                exchange.original = Some(snowflake::next());
                exchange.private = private;
                exchange.thinking = true;
            }
            Callback::Update => {
                let message = self.revise(self.original(request)?, data, &request.uploads)?;
                self.show(request, message);
            }
            Callback::DeferredUpdate => {}
            Callback::Choices => command_limits::check_choices(&data["choices"])?,
            Callback::Form => limits::check_form(data)?,
        }

        self.exchange(request).first = Some(FirstResponse { callback, data: data.clone() });
        Ok(if request.with_response {
            self.describe_callback(request)
        } else {
            Reply::no_content()
        })
    }

    fn describe_callback(&mut self, request: &Request) -> Reply {
        let exchange = self.exchange(request);
        let mut outcome = json!({
            "interaction": {
                "id": request.interaction_id.unwrap().to_string(),
                "type": exchange.trigger as u8,
            },
            "resource": { "type": request.body["type"] },
        });
        if let Some(message) = &exchange.answer {
            outcome["interaction"]["response_message_id"] = message.id.to_string().into();
            outcome["interaction"]["response_message_ephemeral"] = message.private.into();
            outcome["resource"]["message"] = message.to_json();
        }
        Reply::ok(&outcome)
    }

    pub(super) fn get_original(&mut self, request: &Request) -> Outcome {
        self.check_token(request)?;
        Ok(Reply::ok(&self.original(request)?.to_json()))
    }

    pub(super) fn edit_original(&mut self, request: &Request) -> Outcome {
        self.check_token(request)?;
        let original = self.original(request)?;
        let message = if self.exchange(request).thinking {
            self.publish(original, &request.body, &request.uploads)?
        } else {
            self.revise(original, &request.body, &request.uploads)?
        };
        let reply = Reply::ok(&message.to_json());
        self.show(request, message);
        Ok(reply)
    }

    pub(super) fn delete_original(&mut self, request: &Request) -> Outcome {
        self.check_token(request)?;
        let original = self.original(request)?;
        self.channel(original.channel_id).authors.remove(&original.id);
        let exchange = self.exchange(request);
        exchange.original = None;
        exchange.thinking = false;
        Ok(Reply::no_content())
    }

    pub(super) fn follow_up(&mut self, request: &Request) -> Outcome {
        self.check_token(request)?;
        let exchange = self.exchange(request);
        // It takes the place of "thinking…", and so has the deferral's audience.
        if exchange.thinking {
            return self.edit_original(request);
        }
        exchange.follow_ups += 1;
        let (count, channel_id) = (exchange.follow_ups, exchange.channel_id);
        let private = is_private(&request.body) || exchange.is_forced_private;
        if count > FOLLOW_UPS_WITHOUT_BOT && !self.channels[&channel_id].place.has_bot() {
            return Err(Refusal::violation(400, 40094, "too many follow-up messages"));
        }
        let blank = self.blank_response(request, snowflake::next(), private);
        Ok(Reply::ok(&self.publish(blank, &request.body, &request.uploads)?.to_json()))
    }

    pub(super) fn edit_follow_up(&mut self, request: &Request) -> Outcome {
        self.check_token(request)?;
        let exchange = &self.interactions[&request.interaction_id.unwrap()];
        let message = (self.latest(exchange.channel_id, request.message_id.unwrap()))
            .ok_or_else(Refusal::unknown_message)?;
        if message.interaction != request.interaction_id && exchange.original != Some(message.id) {
            return Err(Refusal::violation(404, 10008, "another token sent that message"));
        }
        Ok(Reply::ok(&self.revise(message, &request.body, &request.uploads)?.to_json()))
    }

    fn check_callback(&self, request: &Request) -> Result<Callback, Refusal> {
        let exchange = (self.interactions.get(&request.interaction_id.unwrap()))
            .ok_or_else(|| Refusal::violation(404, 10062, "Unknown interaction"))?;
        if exchange.first.is_some() {
            let refusal = Refusal::violation(400, 40060, "already acknowledged");
            return Err(refusal.excused_if(exchange.disturbed));
        }
        let took = request.arrived - exchange.sent;
        if took > RESPONSE_DEADLINE {
            let refusal = Refusal::violation(404, 10062, &format!("late, after {took:.1?}"));
            return Err(refusal.excused_if(exchange.disturbed));
        }
        let kind = &request.body["type"];
        Callback::from_json(kind).filter(|&callback| exchange.allows(callback)).ok_or_else(|| {
            Refusal::invalid_body(&format!("type {kind} can't answer a {:?}", exchange.trigger))
        })
    }

    /// A token works from the first response until it expires.
    fn check_token(&self, request: &Request) -> Result<(), Refusal> {
        let unknown = || Refusal::violation(404, 10015, "Unknown Webhook: no first response");
        let id = request.interaction_id.unwrap();
        let exchange = self.interactions.get(&id).ok_or_else(unknown)?;
        if exchange.first.is_none() {
            return Err(unknown().excused_if(exchange.disturbed));
        }
        if exchange.was_expired || exchange.sent.elapsed() > TOKEN_LIFETIME {
            let refusal = Refusal::violation(401, 50027, "Invalid Webhook Token");
            return Err(refusal.excused_if(exchange.was_expired));
        }
        Ok(())
    }

    fn exchange(&mut self, request: &Request) -> &mut Exchange {
        self.interactions.get_mut(&request.interaction_id.unwrap()).expect("checked before")
    }

    fn original(&self, request: &Request) -> Result<Message, Refusal> {
        let exchange = &self.interactions[&request.interaction_id.unwrap()];
        let id = exchange.original.ok_or_else(Refusal::unknown_message)?;
        if exchange.thinking {
            return Ok(self.blank_response(request, id, exchange.private));
        }
        self.latest(exchange.channel_id, id).ok_or_else(Refusal::unknown_message)
    }

    fn blank_response(&self, request: &Request, id: u64, private: bool) -> Message {
        let interaction = request.interaction_id;
        let channel_id = self.interactions[&interaction.unwrap()].channel_id;
        Message { interaction, private, ..Message::blank(id, channel_id) }
    }

    fn show(&mut self, request: &Request, message: Message) {
        let exchange = self.exchange(request);
        exchange.original = Some(message.id);
        exchange.thinking = false;
        exchange.answer.get_or_insert(message);
    }
}

fn is_private(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
}
