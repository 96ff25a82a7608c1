//! Answers to HTTP requests, with Discord's error codes.

use std::time::Duration;

use http_body_util::Full;
use hyper::body::Bytes;
use serde_json::{Value, json};

use crate::standin::world::World;

pub type Outcome = Result<Reply, Refusal>;

pub struct Reply {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    body: String,
}

impl Reply {
    pub fn ok(body: &Value) -> Self {
        Self::json(200, body)
    }

    pub fn no_content() -> Self {
        Self { status: 204, headers: Vec::new(), body: String::new() }
    }

    /// An error from the servers in front of Discord, which do not speak JSON.
    pub fn html(status: u16) -> Self {
        let headers = vec![("content-type", "text/html".to_owned())];
        Self { status, headers, body: format!("<html><body>{status}</body></html>") }
    }

    pub fn rate_limited(wait: Duration, global: bool) -> Self {
        let seconds = wait.as_secs_f64();
        let message = "You are being rate limited.";
        let body = json!({ "message": message, "retry_after": seconds, "global": global });
        let mut reply = Self::json(429, &body);
        reply.headers.push(("retry-after", format!("{seconds:.3}")));
        reply.headers.push(("x-ratelimit-scope", if global { "global" } else { "user" }.into()));
        if global {
            reply.headers.push(("x-ratelimit-global", "true".into()));
        }
        reply
    }

    pub fn invalid_field() -> Self {
        let error = json!({ "code": "BASE_TYPE_MAX_LENGTH", "message": "Too long." });
        let errors = json!({ "embeds": { "0": { "title": { "_errors": [error] } } } });
        Self::json(400, &json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }))
    }

    fn json(status: u16, body: &Value) -> Self {
        let headers = vec![("content-type", "application/json".to_owned())];
        Self { status, headers, body: body.to_string() }
    }

    pub fn into_http(self) -> hyper::Response<Full<Bytes>> {
        let mut response = hyper::Response::builder().status(self.status);
        for (name, value) in self.headers {
            response = response.header(name, value);
        }
        response.body(self.body.into()).unwrap()
    }
}

pub struct Refusal {
    status: u16,
    code: u32,
    message: String,
    /// Whether a correct bot could have known better.
    violation: bool,
}

impl Refusal {
    pub fn new(status: u16, code: u32, message: &str) -> Self {
        Self { status, code, message: message.to_owned(), violation: false }
    }

    pub fn violation(status: u16, code: u32, message: &str) -> Self {
        Self { violation: true, ..Self::new(status, code, message) }
    }

    pub fn excused_if(self, excused: bool) -> Self {
        Self { violation: self.violation && !excused, ..self }
    }

    pub fn invalid_body(problem: &str) -> Self {
        Self::violation(400, 50035, &format!("Invalid Form Body: {problem}"))
    }

    pub fn missing_permissions() -> Self {
        Self::new(403, 50013, "Missing Permissions")
    }

    pub fn unknown_message() -> Self {
        Self::new(404, 10008, "Unknown Message")
    }

    pub fn to_reply(&self) -> Reply {
        Reply::json(self.status, &json!({ "code": self.code, "message": self.message }))
    }
}

impl World {
    pub(super) fn refuse(&mut self, request: &str, refusal: &Refusal) -> Reply {
        if refusal.violation {
            self.violations.push(format!("{request}: {}", refusal.message));
        }
        refusal.to_reply()
    }
}
