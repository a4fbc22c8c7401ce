use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use komadai_protocol::online::{ServerRefusal, ServerRefusalCode as Code};

/// A request that came to nothing, as its sender is told.
#[derive(Clone, Debug)]
pub(crate) struct Failure(pub ServerRefusal);

impl Failure {
    pub(crate) fn malformed(cause: impl std::fmt::Display) -> Self {
        let message = format!("The request is malformed: {cause}");
        Self(ServerRefusal::explained(Code::Malformed, message))
    }

    pub(crate) fn code(&self) -> Code {
        self.0.error
    }

    fn status(&self) -> StatusCode {
        match self.code() {
            Code::Malformed | Code::BadName | Code::BadPassword | Code::BadClock => {
                StatusCode::BAD_REQUEST
            }
            Code::Unauthorized | Code::WrongPassword => StatusCode::UNAUTHORIZED,
            Code::NotAPlayer => StatusCode::FORBIDDEN,
            Code::NoRoute | Code::UnknownCode => StatusCode::NOT_FOUND,
            Code::BoardExpired => StatusCode::GONE,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::CONFLICT,
        }
    }
}

impl From<Code> for Failure {
    fn from(code: Code) -> Self {
        Self(code.into())
    }
}

impl From<ServerRefusal> for Failure {
    fn from(refusal: ServerRefusal) -> Self {
        Self(refusal)
    }
}

/// The cause is for the operator's log; the client only needs to try again.
impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Code::Unavailable.into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = self.status();
        if status == StatusCode::UNAUTHORIZED {
            return (status, [(header::WWW_AUTHENTICATE, "Bearer")], Json(self.0)).into_response();
        }
        (status, Json(self.0)).into_response()
    }
}
