//! Requests and sockets. Both kinds share one TLS set-up, which needs nothing from the system.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use komadai_protocol::online::{BoardCode, ServerRefusal, ServerRefusalCode};
use reqwest::{Method, RequestBuilder};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config, tungstenite,
};

use super::OnlineError;

const CONNECT_WITHIN: Duration = Duration::from_secs(8);
const ANSWER_WITHIN: Duration = Duration::from_secs(30);

/// Far more than any honest answer holds.
const MAX_ANSWER_BYTES: usize = 8 << 20;

pub(super) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone)]
pub(super) struct Network {
    http: reqwest::Client,
    tls: Arc<ClientConfig>,
}

impl Network {
    /// Trusts the usual authorities, and those in `certificates`, a PEM file.
    pub(super) fn new(certificates: Option<&Path>) -> Result<Self, OnlineError> {
        let mut roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
        if let Some(file) = certificates {
            let unreadable = |error| OnlineError::Unreachable {
                detail: format!("{}: {error}", file.display()),
            };
            let found = CertificateDer::pem_file_iter(file)
                .and_then(Iterator::collect::<Result<Vec<_>, _>>);
            roots.add_parsable_certificates(found.map_err(unreadable)?);
        }
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but builds simply for every phone"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let tls = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()
            .map_err(OnlineError::unreachable)?
            .with_root_certificates(roots)
            .with_no_client_auth();
        // Sockets can follow neither a proxy nor a redirect, so requests do not either.
        let http = reqwest::Client::builder()
            .tls_backend_preconfigured(tls.clone())
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_WITHIN)
            .timeout(ANSWER_WITHIN)
            .build()
            .map_err(OnlineError::unreachable)?;
        Ok(Self {
            http,
            tls: Arc::new(tls),
        })
    }
}

/// One server's API, as one player or as nobody.
pub(super) struct Api {
    pub network: Network,
    pub base: String,
    pub token: Option<String>,
}

impl Api {
    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, OnlineError> {
        answer(self.request(Method::GET, path)).await
    }

    pub(super) async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, OnlineError> {
        answer(self.request(Method::POST, path).json(body)).await
    }

    pub(super) async fn delete<T: DeserializeOwned>(&self, path: &str) -> Result<T, OnlineError> {
        answer(self.request(Method::DELETE, path)).await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self
            .network
            .http
            .request(method, format!("{}/api/v1{path}", self.base));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    pub(super) async fn socket(&self, code: BoardCode) -> Result<Socket, OnlineError> {
        let token = self
            .token
            .as_deref()
            .ok_or(ServerRefusalCode::Unauthorized)?;
        let url = format!(
            "{}/api/v1/boards/{code}/socket",
            self.base.replacen("http", "ws", 1)
        );
        let mut request = url
            .into_client_request()
            .map_err(|_| OnlineError::BadAddress)?;
        let bearer = format!("Bearer {token}")
            .parse()
            .map_err(|_| OnlineError::NotAServer)?;
        request.headers_mut().insert("authorization", bearer);

        let config = WebSocketConfig::default()
            .read_buffer_size(8192)
            .max_message_size(Some(MAX_ANSWER_BYTES));
        let tls = Connector::Rustls(Arc::clone(&self.network.tls));
        let connect = connect_async_tls_with_config(request, Some(config), true, Some(tls));
        match tokio::time::timeout(CONNECT_WITHIN, connect)
            .await
            .map_err(OnlineError::unreachable)?
        {
            Ok((socket, _)) => Ok(socket),
            // A failed handshake may lack its body. A plain request is sure to be told the reason.
            Err(tungstenite::Error::Http(response)) if response.status().is_client_error() => {
                self.get::<serde::de::IgnoredAny>(&format!("/boards/{code}"))
                    .await?;
                Err(OnlineError::Unreachable {
                    detail: response.status().to_string(),
                })
            }
            Err(error) => Err(OnlineError::unreachable(error)),
        }
    }
}

async fn answer<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, OnlineError> {
    let mut response = request.send().await.map_err(OnlineError::unreachable)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(OnlineError::unreachable)? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_ANSWER_BYTES {
            return Err(OnlineError::NotAServer);
        }
    }
    let status = response.status();
    if status.is_success() {
        return serde_json::from_slice(&body).map_err(|_| OnlineError::NotAServer);
    }
    Err(match serde_json::from_slice::<ServerRefusal>(&body) {
        Ok(refusal) if refusal.error == ServerRefusalCode::NoRoute => OnlineError::NotAServer,
        Ok(refusal) => refusal.into(),
        // A proxy whose server is down.
        Err(_) if status.is_server_error() => OnlineError::Unreachable {
            detail: status.to_string(),
        },
        Err(_) => OnlineError::NotAServer,
    })
}
