//! The HTTP client, and what its failures mean.

use std::time::Duration;

use metrics::counter;
use secrecy::{ExposeSecret, SecretString};
use serenity::http::{Http, HttpBuilder, HttpError};

use super::portal;

const TIMEOUT: Duration = Duration::from_secs(5);
/// serenity's limiter sleeps and retries inside a request, with no bound of its own.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(40);
/// Room for all that the limits on requests in flight allow. With less, load is spent on TLS handshakes.
const IDLE_CONNECTIONS: usize = 256;
const RETRY_MILLIS: [u64; 4] = [300, 1000, 3000, 8000];
/// A 429 that does not say how long to wait.
const BLIND_LIMIT: Duration = Duration::from_secs(1);

/// A client that honours `HTTPS_PROXY` and `SSL_CERT_FILE`, with serenity's rate limiter on.
pub(super) fn client(token: &SecretString) -> anyhow::Result<Http> {
    let token = token.expose_secret();
    if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(portal::refused_token().into());
    }
    let client = reqwest::Client::builder()
        .use_rustls_tls()
        .timeout(TIMEOUT)
        .pool_max_idle_per_host(IDLE_CONNECTIONS)
        .build()?;
    Ok(HttpBuilder::new(token).client(client).build())
}

/// It never holds a URL, since some contain an interaction's token.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub(super) struct Failure {
    pub kind: FailureKind,
    reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FailureKind {
    /// A timeout, a broken connection or a 5xx.
    Transient,
    RateLimited,
    BadToken,
    /// Perhaps only a part of the message is forbidden.
    Forbidden,
    /// The channel is gone, hidden, archived or locked.
    ChannelClosed,
    AlreadyAcknowledged,
    Other,
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                let (status, code) = (response.status_code.as_u16(), response.error.code);
                let kind = match (status, code) {
                    (401, _) => FailureKind::BadToken,
                    (429, _) => FailureKind::RateLimited,
                    (500.., _) => FailureKind::Transient,
                    (_, 10_003 | 50_001 | 50_007 | 50_083 | 160_005) => FailureKind::ChannelClosed,
                    (_, 40_060) => FailureKind::AlreadyAcknowledged,
                    // Someone who has blocked the bot takes no reaction; AutoMod stops one message.
                    (_, 90_001 | 200_000) => FailureKind::Other,
                    (403, _) | (_, 50_006 | 50_013 | 160_002) => FailureKind::Forbidden,
                    _ => FailureKind::Other,
                };
                Self { kind, reason: format!("HTTP {status}, Discord's code {code}") }
            }
            serenity::Error::Http(HttpError::Request(error)) => Self {
                kind: FailureKind::Transient,
                reason: format!("{:#}", anyhow::Error::new(error.without_url())),
            },
            error => Self { kind: FailureKind::Other, reason: error.to_string() },
        }
    }
}

/// Makes one request, within a time limit, and counts it.
pub(super) async fn once<T>(
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<T, Failure> {
    let result = match tokio::time::timeout(LIMITER_TIMEOUT, request).await {
        Ok(result) => result.map_err(Failure::from),
        Err(_) => Err(Failure {
            kind: FailureKind::RateLimited,
            reason: "held too long by a rate limit".into(),
        }),
    };
    counter!("make24_requests_total", "outcome" => if result.is_ok() { "ok" } else { "failed" })
        .increment(1);
    result
}

/// Repeats an attempt while its failure may pass. It must be harmless to repeat.
pub(super) async fn retrying<T, F>(mut attempt: impl FnMut() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    let mut delays = RETRY_MILLIS.into_iter().map(Duration::from_millis);
    loop {
        // Boxed, so that the thousands of channels that wait their turn stay small.
        let result = Box::pin(attempt()).await;
        let delay = match (result.as_ref().err().map(|failure| failure.kind), delays.next()) {
            (Some(FailureKind::Transient), Some(delay)) => delay,
            (Some(FailureKind::RateLimited), Some(delay)) => delay.max(BLIND_LIMIT),
            _ => return result,
        };
        tokio::time::sleep(delay).await;
    }
}
