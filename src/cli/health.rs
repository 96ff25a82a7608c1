//! `make24 health`: fetches `/healthz` from the running bot, and exits with 0 if it is healthy.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use super::{Exit, print_error};
use crate::config::{Config, Misconfigured};

/// A bot on the same machine answers at once, unless it is stuck.
const TIMEOUT: Duration = Duration::from_secs(3);

pub(super) async fn run(config: Config) -> anyhow::Result<Exit> {
    let unset = || Misconfigured("MAKE24_LISTEN is not set, so the bot serves no /healthz".into());
    let mut address = config.settings.listen.ok_or_else(unset)?;
    // Not every system can connect to the address that means "listen everywhere".
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        IpAddr::V4(_) | IpAddr::V6(_) => {}
    }
    let client = reqwest::Client::builder().no_proxy().timeout(TIMEOUT).build()?;
    let Ok(response) = client.get(format!("http://{address}/healthz")).send().await else {
        print_error(format_args!("no bot answers on {address}"));
        return Ok(Exit::Failure);
    };
    let exit = if response.status().is_success() { Exit::Success } else { Exit::Failure };
    io::stdout().write_all(&response.bytes().await?)?;
    Ok(exit)
}
