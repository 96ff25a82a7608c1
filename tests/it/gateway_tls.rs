//! The TLS of the websocket library that `Cargo.toml` patches in. The stand-in's gateway has none.

use std::sync::Arc;

use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

/// This connects as serenity does, which would panic if the build had no crypto provider, or two.
#[tokio::test]
async fn a_gateway_with_an_untrusted_certificate_is_refused() {
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(own.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "the default provider is the one under test")]
    let server = ServerConfig::builder().with_no_client_auth();
    let server = server.with_single_cert(vec![own.cert.der().clone()], key).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("wss://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        let (stream, _) = listener.accept().await.unwrap();
        _ = TlsAcceptor::from(Arc::new(server)).accept(stream).await;
    });
    let error = tokio_tungstenite::connect_async_with_config(url, None, false).await.unwrap_err();
    assert!(error.to_string().contains("UnknownIssuer"), "{error}");
}
