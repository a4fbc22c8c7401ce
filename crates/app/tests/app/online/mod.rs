//! Two devices and a real server, on loopback.

mod device;
mod games;
mod hosting;
mod players;
pub mod samples;
mod trouble;
mod wire;
