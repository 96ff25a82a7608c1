//! Sorts a failed request by its HTTP status and Discord's error code into the few kinds that
//! callers treat differently.

use std::fmt::Write;
use std::time::Duration;

use serenity::http::{ErrorResponse, HttpError};

use super::refusals::is_refusal;

/// serenity's code for an answer that is not Discord's JSON.
const NOT_JSON: isize = -1;

/// A failed request. Its text never holds the URL, which may contain an interaction's token.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub(in crate::discord) struct Failure {
    pub kind: FailureKind,
    pub vanished: Option<Vanished>,
    /// Whether it counts towards a ban.
    pub(super) is_refusal: bool,
    reason: String,
}

/// The thing that a request named and that no longer exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum Vanished {
    Channel,
    Member,
    Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum FailureKind {
    /// A timeout, a broken connection or a 5xx.
    Transient,
    /// A rate limit whose end is not known.
    RateLimited,
    /// A rate limit that lasts this much longer.
    MustWait(Duration),
    BadToken,
    /// The bot lacks a permission, perhaps for only a part of the message.
    Forbidden,
    /// Discord takes no files in this server, whatever the bot's permissions.
    UploadsLimited,
    /// The channel is gone, hidden, archived or locked.
    ChannelClosed,
    AlreadyAcknowledged,
    /// A response that was meant for all is shown only to the asker.
    ShownPrivately,
    /// The request was never made: it was optional, and more urgent ones used up the pace.
    Shed,
    Other,
}

impl Failure {
    fn new(kind: FailureKind, reason: String) -> Self {
        Self { kind, vanished: None, is_refusal: false, reason }
    }

    pub(super) fn must_wait(wait: Duration) -> Self {
        let reason = format!("Discord's rate limit lasts {} s more", wait.as_secs());
        Self::new(FailureKind::MustWait(wait), reason)
    }

    pub fn shown_privately() -> Self {
        Self::new(FailureKind::ShownPrivately, "the server hides this user's apps".into())
    }

    pub fn shed() -> Self {
        Self::new(FailureKind::Shed, "dropped to keep the pace".into())
    }

    pub(super) fn held_too_long() -> Self {
        Self::new(FailureKind::RateLimited, "held too long by a rate limit".into())
    }
}

impl From<ErrorResponse> for Failure {
    fn from(response: ErrorResponse) -> Self {
        let (status, error) = (response.status_code.as_u16(), response.error);
        let kind = match (status, error.code) {
            (401, _) => FailureKind::BadToken,
            (500.., _) => FailureKind::Transient,
            (_, 10_003 | 50_001 | 50_007 | 50_083 | 160_005) => FailureKind::ChannelClosed,
            (_, 40_060) => FailureKind::AlreadyAcknowledged,
            (_, 400_001) => FailureKind::UploadsLimited,
            // No permission helps against a message that is full of reactions, someone who has
            // blocked the bot, or AutoMod.
            (_, 30_010 | 90_001 | 200_000) => FailureKind::Other,
            (403, _) | (_, 50_006 | 50_013 | 160_002) => FailureKind::Forbidden,
            _ => FailureKind::Other,
        };
        let mut reason = format!("HTTP {status}");
        if error.code != NOT_JSON {
            _ = write!(reason, ", Discord's code {}: {}", error.code, error.message.escape_debug());
        }
        for field in error.errors {
            _ = write!(reason, "; {}: {}", field.path.escape_debug(), field.message.escape_debug());
        }
        let vanished = match error.code {
            10_003 => Some(Vanished::Channel),
            10_007 | 10_013 => Some(Vanished::Member),
            10_011 => Some(Vanished::Role),
            _ => None,
        };
        Self { kind, vanished, is_refusal: is_refusal(response.status_code), reason }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let reason = format!("{:#}", anyhow::Error::new(error.without_url()));
        Self::new(FailureKind::Transient, reason)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::new(FailureKind::Other, format!("Discord's answer is unreadable: {error}"))
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        if let serenity::Error::Http(HttpError::Request(error)) = error {
            return error.into();
        }
        Self::new(FailureKind::Other, error.to_string())
    }
}
