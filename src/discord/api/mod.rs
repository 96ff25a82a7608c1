//! Discord's HTTP API: the requests, their rate limits, and what their failures mean.

mod client;
mod failure;
mod long_waits;
mod requests;
mod retry;

pub(super) use self::client::{Api, http};
pub(super) use self::failure::{Failure, FailureKind, Vanished};
pub(super) use self::requests::InteractionKey;
pub(super) use self::retry::{is_worth_waiting, retrying};
