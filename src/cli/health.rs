//! `make24 health`: asks the running bot how it is.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use super::{Exit, print_error};
use crate::config::{Config, Misconfigured};

pub(super) async fn run(config: Config) -> anyhow::Result<Exit> {
    let unset = || Misconfigured("MAKE24_LISTEN is not set, so the bot serves no /healthz".into());
    let mut address = config.settings.listen.ok_or_else(unset)?;
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(3)).build()?;
    let Ok(response) = client.get(format!("http://{address}/healthz")).send().await else {
        print_error(format_args!("no bot answers on {address}"));
        return Ok(Exit::No);
    };
    let exit = if response.status().is_success() { Exit::Success } else { Exit::No };
    io::stdout().write_all(&response.bytes().await?)?;
    Ok(exit)
}
