//! What the bot talks to: Discord's HTTP API behind a proxy, and its gateway.

mod api;
pub mod callbacks;
pub mod command_limits;
pub mod faults;
mod gateway;
pub mod guilds;
mod limits;
mod messages;
mod proxy;
mod reply;
pub mod request;
pub mod schema;
pub mod sessions;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{oneshot, watch};

use crate::standin::world::{Shared, World};

pub struct Server {
    pub shared: Arc<Shared>,
    pub proxy_url: String,
    pub authority_pem: String,
    /// Dropping this ends the server's thread.
    _running: oneshot::Sender<()>,
}

impl Server {
    /// Serves from a thread of its own, so that a test which blocks does not stall Discord.
    pub fn start() -> Self {
        schema::load();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let (proxy, gateway) = {
            let _context = runtime.enter();
            (listen(), listen())
        };
        let proxy_url = format!("http://{}", proxy.local_addr().unwrap());
        let gateway_url = format!("ws://{}", gateway.local_addr().unwrap());
        let shared = Arc::new(Shared::new(World::new(gateway_url)));
        let (tls, authority_pem) = proxy::certify();

        let serve_api = move |stream, shared| proxy::serve(stream, tls.clone(), shared);
        runtime.spawn(accept(proxy, shared.api_reachable.subscribe(), shared.clone(), serve_api));
        runtime.spawn(accept(
            gateway,
            shared.gateway_reachable.subscribe(),
            shared.clone(),
            gateway::serve,
        ));
        let (running, stopped) = oneshot::channel();
        thread::spawn(move || runtime.block_on(stopped));
        Self { shared, proxy_url, authority_pem, _running: running }
    }
}

fn listen() -> TcpListener {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    // Under load the bot opens a great many connections at once.
    socket.listen(4096).unwrap()
}

async fn accept<F>(
    listener: TcpListener,
    reachable: watch::Receiver<bool>,
    shared: Arc<Shared>,
    serve: impl Fn(TcpStream, Arc<Shared>) -> F,
) where
    F: Future<Output = anyhow::Result<()>> + Send + 'static,
{
    loop {
        let (stream, _) = listener.accept().await.expect("a free file descriptor");
        stream.set_nodelay(true).ok();
        let mut reachable = reachable.clone();
        let connection = serve(stream, shared.clone());
        tokio::spawn(async move {
            // A connection may end in any way, since tests kill bots.
            tokio::select! {
                biased;
                _ = reachable.wait_for(|reachable| !reachable) => {}
                _ = connection => {}
            }
        });
    }
}
