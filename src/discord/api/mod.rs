//! Discord's HTTP API. `requests` lists the requests, `client` makes one, `failure` classifies what
//! went wrong, `retry` repeats it, `limits` keeps to the rate limits, and `refusals` keeps clear of a
//! ban.

mod body;
mod client;
mod failure;
mod limits;
mod refusals;
mod requests;
mod retry;

pub(super) use self::client::{Api, http};
pub(super) use self::failure::{Failure, FailureKind, Vanished};
pub(super) use self::requests::{AnsweredInteraction, InteractionKey};
pub(super) use self::retry::{ApiCall, is_worth_waiting, retrying};
