//! A TCP proxy on loopback that stands for the network between a bot and its PostgreSQL.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use reqwest::Url;

pub struct Link {
    /// The database's URL, by way of this link.
    pub url: String,
    is_silent: Arc<AtomicBool>,
}

impl Link {
    /// Each round trip takes `delay` longer.
    pub fn to(database: &str, delay: Duration) -> Self {
        let mut url = Url::parse(database).unwrap();
        let server = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let link = Self { url: url.into(), is_silent: Arc::default() };
        let is_silent = link.is_silent.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&server[..]) else { continue };
                forward(&client, &server, delay, is_silent.clone());
                forward(&server, &client, Duration::ZERO, is_silent.clone());
            }
        });
        link
    }

    /// A silent link holds every byte back, and closes nothing.
    pub fn set_silent(&self, is_silent: bool) {
        self.is_silent.store(is_silent, SeqCst);
    }
}

fn forward(from: &TcpStream, to: &TcpStream, delay: Duration, is_silent: Arc<AtomicBool>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 20];
        loop {
            let length = from.read(&mut buffer).unwrap_or(0);
            thread::sleep(delay);
            while is_silent.load(SeqCst) {
                thread::sleep(Duration::from_millis(20));
            }
            if length == 0 || to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        _ = to.shutdown(Shutdown::Both);
    });
}
