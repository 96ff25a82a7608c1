//! The HTTP client. It makes one request within Discord's rate limits: it sleeps through a short
//! wait, and fails at once on a long one.

use std::sync::Mutex;
use std::time::Duration;

use metrics::counter;
use reqwest::{Client, Response};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serenity::all::ChannelId;
use serenity::http::{ErrorResponse, Http, HttpBuilder, LightMethod, Route, StatusCode};
use tokio::time::{Instant, sleep};
use tracing::warn;

use super::body::ApiRequest;
use super::failure::Failure;
use super::limits::{Limits, Reach, RouteKey};
use super::refusals::{RefusalCount, is_refusal};
use super::retry::ApiCall;
use crate::config::ApiAccess;
use crate::discord::portal;
use crate::game::Tenant;
use crate::health::{self, Dependency};
use crate::mutex::lock;

const TIMEOUT: Duration = Duration::from_secs(5);
/// Up to this long, a rate limit is waited out inside the request.
const SHORT_WAIT: Duration = Duration::from_secs(30);
/// The bound on all the short waits of one request.
const LONGEST_HOLD: Duration = Duration::from_secs(40);
/// Enough for all the requests that may be in flight. With fewer, a busy bot spends its time on TLS
/// handshakes.
const IDLE_CONNECTIONS: usize = 256;

/// A client that honours `HTTPS_PROXY` and `SSL_CERT_FILE`.
fn client(access: &ApiAccess) -> anyhow::Result<Client> {
    if !access.token.expose_secret().bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(portal::refused_token().into());
    }
    Ok(access.client_builder().timeout(TIMEOUT).pool_max_idle_per_host(IDLE_CONNECTIONS).build()?)
}

/// What serenity needs to start a shard.
pub(in crate::discord) fn http(access: &ApiAccess) -> anyhow::Result<Http> {
    Ok(HttpBuilder::new(access.token.expose_secret()).client(client(access)?).build())
}

pub(in crate::discord) struct Api {
    client: Client,
    authorization: SecretString,
    limits: Mutex<Limits>,
    refusals: Mutex<RefusalCount>,
    pause_all: Box<dyn Fn(Duration) + Send + Sync>,
}

impl Api {
    /// `pause_all` is called during a short wait that holds every channel. Without it the waiting
    /// requests would pile up, and then all leave at once.
    pub fn new(
        access: &ApiAccess,
        pause_all: impl Fn(Duration) + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            client: client(access)?,
            authorization: format!("Bot {}", access.token.expose_secret()).into(),
            limits: Mutex::default(),
            refusals: Mutex::default(),
            pause_all: Box::new(pause_all),
        })
    }

    /// Makes one request, and again after a short rate limit. An empty answer reads as `null`.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        request: impl Into<ApiRequest<'_>>,
    ) -> Result<T, Failure> {
        let request = request.into();
        let route = RouteKey::of(request.plain.route_ref(), *request.plain.method_ref());
        let give_up = Instant::now() + LONGEST_HOLD;
        let response = loop {
            self.wait_for_turn(&route, give_up).await?;
            let response = self.send(&route, request.clone()).await;
            let is_ok = response.as_ref().is_ok_and(|it| it.status().is_success());
            let outcome = if is_ok { "ok" } else { "failed" };
            counter!("make24_requests_total", "outcome" => outcome).increment(1);
            if !response.as_ref().is_ok_and(|it| it.status() == StatusCode::TOO_MANY_REQUESTS) {
                break response?;
            }
        };
        if !response.status().is_success() {
            let method = request.plain.method_ref().reqwest_method();
            return Err(ErrorResponse::from_response(response, method).await.into());
        }
        let body = response.bytes().await?;
        Ok(serde_json::from_slice(if body.is_empty() { b"null" } else { &body })?)
    }

    async fn wait_for_turn(&self, route: &RouteKey, give_up: Instant) -> Result<(), Failure> {
        while let Some((wait, reach)) = self.wait_on(route) {
            counter!("make24_rate_limit_waits_total").increment(1);
            if wait > SHORT_WAIT {
                return Err(Failure::must_wait(wait));
            } else if Instant::now() + wait > give_up {
                return Err(Failure::held_too_long());
            } else if reach != Reach::Route {
                (self.pause_all)(wait);
            }
            sleep(wait).await;
        }
        lock(&self.limits).spend(route);
        Ok(())
    }

    fn wait_on(&self, route: &RouteKey) -> Option<(Duration, Reach)> {
        let held = lock(&self.refusals).hold_on_all(route.is_interaction());
        lock(&self.limits).wait(route).or(held.map(|wait| (wait, Reach::Global)))
    }

    /// Sends a request, and notes what its answer says about the limits.
    async fn send(&self, route: &RouteKey, request: ApiRequest<'_>) -> Result<Response, Failure> {
        let sent = Instant::now();
        let request = request.build(&self.client, self.authorization.expose_secret())?;
        let response = request.send().await?;
        if is_refusal(response.status())
            && let Some(wait) = lock(&self.refusals).count()
        {
            warn!(
                seconds = wait.as_secs(),
                "Discord refuses many requests; pausing to avoid a ban"
            );
            health::note_rate_limit(wait);
        }
        let mut limits = lock(&self.limits);
        if let Some((wait, reach)) =
            limits.learn(route, sent, response.status(), response.headers())
        {
            make_known(wait, reach, route);
        }
        health::set(Dependency::Api, !limits.is_banned());
        Ok(response)
    }

    /// Makes a server's request, unless that server has had its share of refusals.
    pub async fn metered<T>(&self, tenant: Tenant, request: impl ApiCall<T>) -> Result<T, Failure> {
        if let Some(wait) = lock(&self.refusals).hold_on(tenant) {
            return Err(Failure::must_wait(wait));
        }
        let result = request.await;
        if result.as_ref().is_err_and(|failure| failure.is_refusal) {
            lock(&self.refusals).blame(tenant);
        }
        result
    }

    /// How much longer a long rate limit keeps all messages out of the channel.
    pub fn long_wait_in(&self, channel: ChannelId) -> Option<Duration> {
        let (wait, _) = self.wait_on(&new_messages(channel))?;
        (wait > SHORT_WAIT).then_some(wait)
    }

    /// If the channel's rate limit has at most one send left, returns when it resets.
    pub fn nearly_spent_until(&self, channel: ChannelId) -> Option<Instant> {
        let bucket = lock(&self.limits).bucket(&new_messages(channel))?;
        (bucket.remaining <= 1 && bucket.resets <= Instant::now() + SHORT_WAIT)
            .then_some(bucket.resets)
    }

    pub fn forget_lapsed_limits(&self) {
        lock(&self.limits).sweep();
    }
}

fn new_messages(channel_id: ChannelId) -> RouteKey {
    RouteKey::of(&Route::ChannelMessages { channel_id }, LightMethod::Post)
}

/// Tells the host of a ban or a long wait. Short waits are everyday.
fn make_known(wait: Duration, reach: Reach, route: &RouteKey) {
    let (seconds, channel) = (wait.as_secs(), route.channel.map(ChannelId::get));
    if reach == Reach::Address {
        warn!(seconds, "Discord has banned this address; nothing is sent until the next try");
    } else if wait > SHORT_WAIT {
        warn!(
            seconds,
            global = reach == Reach::Global,
            channel,
            "Discord's rate limit asks for a long wait; what it covers is not sent until then"
        );
    } else {
        return;
    }
    health::note_rate_limit(wait);
}
