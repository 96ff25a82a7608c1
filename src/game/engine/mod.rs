//! Runs every game, whatever its mode. It sees modes only through the `Contest` and `Format`
//! traits and the functions of `features`.

mod admission;
mod commands;
mod cooldown;
mod dedup;
mod deeds;
mod duties;
mod erasures;
mod game;
mod hearing;
mod lifecycle;
mod mirror;
mod outlet;
mod routing;
mod seating;
mod server;
mod session;
mod table;

pub use self::dedup::Dedup;
pub use self::game::Engine;
pub use self::lifecycle::RETENTION;
pub use self::mirror::Key;
pub use self::server::ServerRecord;
pub use self::session::{Phase, Session};
