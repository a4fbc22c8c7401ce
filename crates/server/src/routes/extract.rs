//! The parts of a request. Each fails with a refusal of ours instead of axum's plain text.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use komadai_protocol::online::{BadCode, BoardCode, ServerRefusal, ServerRefusalCode as Code};
use serde::de::DeserializeOwned;

use crate::failure::Failure;
use crate::judge::{Board, Player};
use crate::node::Node;

/// The client's address, as rate limits see it.
#[derive(Clone, Copy)]
pub(super) struct Address(pub IpAddr);

/// A JSON body, whatever its content type says.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<Node>> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, node: &Arc<Node>) -> Result<Self, Failure> {
        let bytes = Bytes::from_request(request, node)
            .await
            .map_err(Failure::malformed)?;
        serde_json::from_slice(&bytes)
            .map(Self)
            .map_err(Failure::malformed)
    }
}

/// The query string.
pub(super) struct Options<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<Node>> for Options<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Node>) -> Result<Self, Failure> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(options)| Self(options))
            .map_err(Failure::malformed)
    }
}

/// The token of a request. A browser cannot add headers to a socket, so there it may come as the
/// subprotocol `bearer.TOKEN`, which keeps it out of the URL.
pub(super) fn token(headers: &HeaderMap) -> Result<&str, Failure> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let in_header = text(header::AUTHORIZATION)
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| token.trim());
    let in_protocols = || {
        let protocols = text(header::SEC_WEBSOCKET_PROTOCOL)?;
        protocols
            .split(',')
            .find_map(|protocol| protocol.trim().strip_prefix("bearer."))
    };
    in_header
        .or_else(in_protocols)
        .ok_or_else(|| Code::Unauthorized.into())
}

impl FromRequestParts<Arc<Node>> for Player {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self, Failure> {
        let player = node.store.player_with(token(&parts.headers)?).await?;
        player.ok_or_else(|| Code::Unauthorized.into())
    }
}

/// What invite links begin with.
pub(super) struct Origin(pub String);

impl FromRequestParts<Arc<Node>> for Origin {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self, Failure> {
        if let Some(url) = &node.config.public_url {
            return Ok(Self(url.trim_end_matches('/').to_owned()));
        }
        let host = parts
            .headers
            .get(header::HOST)
            .and_then(|host| Authority::try_from(host.as_bytes()).ok());
        Ok(Self(format!(
            "http://{}",
            host.map_or_else(|| node.config.listen.to_string(), |host| host.to_string())
        )))
    }
}

/// The code in a route, which may be a guess.
pub(super) struct Guess {
    pub code: BoardCode,
    pub address: IpAddr,
    node: Arc<Node>,
}

impl FromRequestParts<Arc<Node>> for Guess {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self, Failure> {
        let &Address(address) = parts.extensions.get().ok_or(Code::Unavailable)?;
        let typed = Path::<String>::from_request_parts(parts, node).await;
        match typed
            .map_err(|_| BadCode)
            .and_then(|Path(typed)| typed.parse())
        {
            Ok(code) => Ok(Self {
                code,
                address,
                node: Arc::clone(node),
            }),
            Err(cause) => {
                node.limits.wrong_codes.spend(address)?;
                Err(ServerRefusal::explained(
                    Code::UnknownCode,
                    format!("No board has this code: {cause}."),
                )
                .into())
            }
        }
    }
}

impl Guess {
    /// Runs `attempt` and counts a wrong code. After too many, an address is told nothing about
    /// any board, but a player there still reaches the boards at which they have a seat.
    pub(super) async fn try_as<T>(
        &self,
        player: Option<&Player>,
        attempt: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let wrong_codes = &self.node.limits.wrong_codes;
        if wrong_codes.is_spent(&self.address) {
            let player = player.ok_or(Code::RateLimited)?;
            if !self.node.store.has_seat(&player.id, self.code).await? {
                return Err(Code::RateLimited.into());
            }
        }
        let result = attempt.await;
        if result
            .as_ref()
            .is_err_and(|failure| failure.code() == Code::UnknownCode)
        {
            wrong_codes.spend(self.address)?;
        }
        result
    }

    pub(super) async fn board(&self, player: Option<&Player>) -> Result<Board, Failure> {
        let load = async {
            self.node
                .store
                .board(self.code)
                .await?
                .ok_or_else(|| Code::UnknownCode.into())
        };
        let board = self.try_as(player, load).await?;
        if board.has_expired() {
            Err(Code::BoardExpired.into())
        } else {
            Ok(board)
        }
    }
}
