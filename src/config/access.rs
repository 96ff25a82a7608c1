//! What an HTTP client needs to reach Discord as the bot: the token, a proxy and certificates.

use reqwest::{Certificate, ClientBuilder, NoProxy, Proxy};
use secrecy::SecretString;

use super::{Config, Misconfigured};

#[derive(Clone)]
pub struct ApiAccess {
    pub token: SecretString,
    proxy: Option<Proxy>,
    /// These are trusted besides the usual roots.
    certificates: Vec<Certificate>,
}

impl ApiAccess {
    /// Returns `None` if no token is set.
    pub fn read(config: &Config) -> Result<Option<Self>, Misconfigured> {
        let Some(token) = config.variable("DISCORD_TOKEN") else { return Ok(None) };
        // People paste the token with the `Bot ` that precedes it in an HTTP header.
        let token = token.trim_start_matches("Bot ").trim().into();
        Ok(Some(Self { token, proxy: proxy(config)?, certificates: certificates(config)? }))
    }

    pub fn client_builder(&self) -> ClientBuilder {
        let builder = ClientBuilder::new().use_rustls_tls();
        let builder = self.proxy.iter().cloned().fold(builder, ClientBuilder::proxy);
        self.certificates.iter().cloned().fold(builder, ClientBuilder::add_root_certificate)
    }
}

fn proxy(config: &Config) -> Result<Option<Proxy>, Misconfigured> {
    let in_either_case =
        |name: &str| config.variable(name).or(config.variable(&name.to_lowercase()));
    let Some(url) = in_either_case("HTTPS_PROXY") else { return Ok(None) };
    // The error leaves out the address, which may hold a password.
    let proxy =
        Proxy::https(url).map_err(|_| Misconfigured("HTTPS_PROXY: use http://HOST:PORT".into()))?;
    Ok(Some(proxy.no_proxy(in_either_case("NO_PROXY").and_then(NoProxy::from_string))))
}

fn certificates(config: &Config) -> Result<Vec<Certificate>, Misconfigured> {
    let Some(path) = config.variable("SSL_CERT_FILE") else { return Ok(Vec::new()) };
    let read = || anyhow::Ok(Certificate::from_pem_bundle(&std::fs::read(path)?)?);
    read().map_err(|error| Misconfigured(format!("SSL_CERT_FILE: {path}: {error:#}")))
}

#[cfg(test)]
mod tests {
    use secrecy::ExposeSecret;
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::*;
    use crate::config::tests::load;

    fn with_proxy(url: &str) -> Result<ApiAccess, Misconfigured> {
        let config = load("", &[("DISCORD_TOKEN", "Bot hunter2"), ("HTTPS_PROXY", url)]).unwrap();
        ApiAccess::read(&config).map(Option::unwrap)
    }

    #[tokio::test]
    async fn requests_go_to_the_configured_proxy() {
        // The listener is the request's target too, so a client that skips the proxy still ends here.
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let access = with_proxy(&format!("http://{address}")).unwrap();
        assert_eq!(access.token.expose_secret(), "hunter2");
        let client = access.client_builder().build().unwrap();
        tokio::spawn(client.get(format!("https://{address}")).send());
        let mut method = [0; 7];
        listener.accept().await.unwrap().0.read_exact(&mut method).await.unwrap();
        assert_eq!(&method, b"CONNECT");
    }

    #[test]
    fn a_bad_proxy_is_named_but_not_quoted() {
        let error = with_proxy("http://ann:hunter2@[::1").err().unwrap().0;
        assert!(error.contains("HTTPS_PROXY") && !error.contains("hunter2"), "{error}");
    }
}
