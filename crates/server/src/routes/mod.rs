//! The HTTP interface.

mod boards;
mod extract;
mod page;
mod players;
mod socket;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use futures_util::StreamExt;
use komadai_protocol::online::{MAX_MESSAGE_BYTES, ServerRefusalCode as Code};
use serde_json::json;

use self::extract::Address;
use crate::failure::Failure;
use crate::limits::client_address;
use crate::node::Node;

const ANSWER_WITHIN: Duration = Duration::from_secs(20);

/// An oversized body is read this far and thrown away, so that its sender lives to see the refusal.
const MAX_DRAINED_BYTES: usize = 4 << 20;

type Shared = State<Arc<Node>>;

pub(crate) fn router(node: Arc<Node>) -> Router {
    let no_route = || async { Failure::from(Code::NoRoute) };
    Router::new()
        .route(
            "/api/v1",
            get(|| async {
                Json(json!({"server": "komadai", "version": env!("CARGO_PKG_VERSION")}))
            }),
        )
        .route("/api/v1/guests", post(players::add_guest))
        .route("/api/v1/accounts", post(players::open_account))
        .route(
            "/api/v1/sessions",
            post(players::sign_in).delete(players::sign_out),
        )
        .route("/api/v1/me", get(players::profile))
        .route("/api/v1/me/boards", get(boards::open))
        .route("/api/v1/me/games", get(boards::ended))
        .route("/api/v1/leaderboard", get(players::leaderboard))
        .route("/api/v1/boards", post(boards::create))
        .route("/api/v1/boards/{code}", get(boards::show))
        .route("/api/v1/boards/{code}/invitation", get(boards::invitation))
        .route("/api/v1/boards/{code}/join", post(boards::join))
        .route("/api/v1/boards/{code}/commands", post(boards::command))
        .route("/api/v1/boards/{code}/socket", get(socket::open))
        .route("/", get(page::front))
        .route("/b/{code}", get(page::invite))
        .route("/b/assets/{file}", get(page::asset))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .fallback(no_route)
        .method_not_allowed_fallback(no_route)
        .layer(middleware::from_fn_with_state(Arc::clone(&node), guard))
        .with_state(node)
}

/// What holds for every request: limits of rate, size and time, and answers that nobody caches.
async fn guard(
    State(node): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let answer = async {
        let (mut parts, body) = request.into_parts();
        let address = client_address(peer.ip(), &parts.headers, &node.config.trusted_proxies);
        parts.extensions.insert(Address(address));
        node.limits.requests.spend(address)?;
        let body = read_body(body).await?;
        Ok::<_, Failure>(next.run(Request::from_parts(parts, body.into())).await)
    };
    let answer = tokio::time::timeout(ANSWER_WITHIN, answer).await;
    let mut response = answer
        .unwrap_or_else(|_| Err(Code::Unavailable.into()))
        .into_response();
    node.metrics
        .refusals
        .add(u64::from(response.status().is_client_error()));
    let headers = response.headers_mut();
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}

async fn read_body(body: Body) -> Result<Vec<u8>, Failure> {
    let mut chunks = body.into_data_stream();
    let (mut bytes, mut length) = (Vec::new(), 0);
    while length <= MAX_DRAINED_BYTES
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(Failure::malformed)?;
        length += chunk.len();
        if length <= MAX_MESSAGE_BYTES {
            bytes.extend_from_slice(&chunk);
        }
    }
    if length > MAX_MESSAGE_BYTES {
        Err(Code::TooLarge.into())
    } else {
        Ok(bytes)
    }
}

async fn health(State(node): Shared) -> Result<impl IntoResponse, Failure> {
    let nodes = node.store.nodes().await?;
    Ok(Json(json!({"status": "ok", "nodes": nodes.len()})))
}

async fn metrics(State(node): Shared) -> impl IntoResponse {
    let text = node.metrics.report(node.pulse.outage_ms()).to_string();
    (
        [(
            header::CONTENT_TYPE,
            "text/plain; version=0.0.4; charset=utf-8",
        )],
        text,
    )
}
