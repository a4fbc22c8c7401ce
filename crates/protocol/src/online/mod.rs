//! What the server and its clients say to each other. `docs/server.md` lists the routes.

mod board;
mod code;
mod message;
mod player;
mod refusal;

pub use board::{
    BoardPage, CreatedBoard, Invitation, NewBoard, OnlineBoard, RunningClock, Seat, SeatChoice,
    Terms,
};
pub use code::{BadCode, BoardCode};
pub use message::{Command, CommandKind, Receipt, ServerMessage};
pub use player::{Credentials, NewGuest, Profile, Rating, RatingPoint, Session, Standing};
pub use refusal::{ServerRefusal, ServerRefusalCode};

/// The largest request body or socket message that the server reads, in bytes.
pub const MAX_MESSAGE_BYTES: usize = 8 * 1024;
