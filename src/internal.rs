//! What the binary, the benchmarks and the fuzzers need. None of it is a stable interface.

pub use crate::puzzle::cards::{Card, Suit};
pub use crate::solver::difficulty::{features, maze, model};
#[cfg(feature = "bot")]
pub use crate::{
    cli::main,
    game::basics::{HandKey, Options},
    game::play::dealer,
    game::protocol::command::after_prefix,
    game::{Change, Command, Scope, UserId, saved::PlayerRow, scores::Board},
    store::{Location, Shards, Store},
    view::picture,
};
