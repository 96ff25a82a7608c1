//! `/healthz` and `/metrics`.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode, header};
use hyper_util::rt::TokioIo;
use metrics_exporter_prometheus::PrometheusHandle;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use crate::mutex::lock;

const MOST_CONNECTIONS: usize = 64;
const PATIENCE: Duration = Duration::from_secs(5);

// Process-wide, like the metrics beside them.
static GATEWAY_UP: AtomicBool = AtomicBool::new(false);
static DATABASE_UP: AtomicBool = AtomicBool::new(true);
static RATE_LIMITED_UNTIL: Mutex<Option<Instant>> = Mutex::new(None);

#[derive(Clone, Copy, Debug)]
pub enum Dependency {
    Gateway,
    Database,
}

pub fn set(part: Dependency, up: bool) {
    match part {
        Dependency::Gateway => GATEWAY_UP.store(up, Ordering::Relaxed),
        Dependency::Database => DATABASE_UP.store(up, Ordering::Relaxed),
    }
}

/// Shows a long rate limit in `/healthz`. It leaves the status as it is: a failed check gets a
/// process restarted, and the new one would not know to wait.
pub fn note_rate_limit(wait: Duration) {
    let mut until = lock(&RATE_LIMITED_UNTIL);
    *until = (*until).max(Some(Instant::now() + wait));
}

fn rate_limited_seconds() -> u64 {
    let until = *lock(&RATE_LIMITED_UNTIL);
    until.map_or(0, |until| until.saturating_duration_since(Instant::now()).as_secs())
}

pub async fn serve(listener: TcpListener, metrics: PrometheusHandle) {
    let mut open: VecDeque<JoinHandle<_>> = VecDeque::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let metrics = metrics.clone();
        let service = service_fn(move |request| {
            std::future::ready(Ok::<_, Infallible>(answer(request.uri().path(), &metrics)))
        });
        let connection =
            http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
        // A real check is over at once, so the oldest connection is an idle one, and makes way.
        open.retain(|task| !task.is_finished());
        if open.len() >= MOST_CONNECTIONS
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
        }
        open.push_back(tokio::spawn(tokio::time::timeout(PATIENCE, connection)));
        // Lets it be served before a burst of others can push it out.
        tokio::task::yield_now().await;
    }
}

fn answer(path: &str, metrics: &PrometheusHandle) -> Response<Full<Bytes>> {
    let [gateway, database] = [&GATEWAY_UP, &DATABASE_UP].map(|up| up.load(Ordering::Relaxed));
    let (status, content_type, body) = match path {
        "/healthz" => (
            if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE },
            "application/json",
            format!(
                "{}\n",
                serde_json::json!({ "gateway": gateway, "database": database, "rate_limited_seconds": rate_limited_seconds() })
            ),
        ),
        "/metrics" => {
            metrics::gauge!("make24_gateway_up").set(u8::from(gateway));
            metrics::gauge!("make24_database_up").set(u8::from(database));
            (StatusCode::OK, "text/plain; version=0.0.4", metrics.render())
        }
        _ => (StatusCode::NOT_FOUND, "text/plain", "Try /healthz or /metrics.\n".into()),
    };
    let mut response = Response::new(Full::from(body));
    *response.status_mut() = status;
    response
        .headers_mut()
        .insert(header::CONTENT_TYPE, header::HeaderValue::from_static(content_type));
    response
}
