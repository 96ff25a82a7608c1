//! An HTTPS proxy that forwards nothing: it plays discord.com itself.

use std::sync::Arc;

use anyhow::Result;
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::api;
use super::request::Request;
use crate::standin::world::Shared;

/// Makes a certificate for discord.com, and returns it with the new authority that signed it.
pub fn certify() -> (TlsAcceptor, String) {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, "make24 test authority");
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();

    let key = KeyPair::generate().unwrap();
    let params = CertificateParams::new(["discord.com".to_owned()]).unwrap();
    let chain = vec![params.signed_by(&key, &authority).unwrap().der().clone()];
    #[allow(deprecated, reason = "loopback needs no post-quantum key exchange")]
    let provider = Arc::new(tokio_rustls::rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into())
        .unwrap();
    (Arc::new(config).into(), authority.pem())
}

pub async fn serve(stream: TcpStream, tls: TlsAcceptor, shared: Arc<Shared>) -> Result<()> {
    // The client sends nothing after its headers until it is answered, so no buffered byte is lost.
    let mut lines = BufReader::new(stream).lines();
    let Some(first_line) = lines.next_line().await? else { return Ok(()) };
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    let mut stream = lines.into_inner().into_inner();

    if !first_line.starts_with("CONNECT discord.com:443 ") {
        shared.update(|world| world.violations.push(format!("not for Discord: {first_line}")));
        stream.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n").await?;
        return Ok(());
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;

    let stream = TokioIo::new(tls.accept(stream).await?);
    let service = service_fn(|request| exchange(request, &shared));
    Ok(http1::Builder::new().serve_connection(stream, service).await?)
}

async fn exchange(
    request: hyper::Request<Incoming>,
    shared: &Shared,
) -> hyper::Result<hyper::Response<Full<Bytes>>> {
    let (head, body) = request.into_parts();
    let reply = match Request::parse(&head, &body.collect().await?.to_bytes()) {
        Ok(request) => api::answer(shared, request).await,
        Err(refusal) => {
            shared.update(|world| world.refuse(&format!("{} {}", head.method, head.uri), &refusal))
        }
    };
    if matches!(reply.status, 401 | 403 | 429) {
        shared.update(|world| world.invalid_requests += 1);
    }
    Ok(reply.into_http())
}
