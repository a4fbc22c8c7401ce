//! The invite page: the same files for every board, which read the code from the address.

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use include_dir::{Dir, include_dir};
use komadai_protocol::online::ServerRefusalCode as Code;

use crate::failure::Failure;

/// The built page, or nothing if the build script found none.
static PAGE: Dir = include_dir!("$KOMADAI_INVITE_PAGE");

const WITHOUT_BOARD: &str = include_str!("../../pages/without-board.html");
const FRONT: &str = include_str!("../../pages/front.html");

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; \
    style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

pub(super) async fn front() -> impl IntoResponse {
    html(FRONT)
}

pub(super) async fn invite() -> impl IntoResponse {
    html(
        PAGE.get_file("index.html")
            .and_then(|file| file.contents_utf8())
            .unwrap_or(WITHOUT_BOARD),
    )
}

/// The address holds the board's code, so it is passed to no other site.
fn html(text: &'static str) -> impl IntoResponse {
    (
        [
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::REFERRER_POLICY, "no-referrer"),
        ],
        Html(text),
    )
}

pub(super) async fn asset(
    name: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Failure> {
    let Path(name) = name.map_err(|_| Code::NoRoute)?;
    let file = PAGE
        .get_file(format!("assets/{name}"))
        .ok_or(Code::NoRoute)?;
    let content_type = match file
        .path()
        .extension()
        .and_then(|extension| extension.to_str())
    {
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    // A file's name holds a hash of its contents.
    let caching = "public, max-age=31536000, immutable";
    Ok((
        [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, caching),
        ],
        file.contents(),
    ))
}
