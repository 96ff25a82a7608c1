//! What the binary, the benchmarks and the fuzzers need. None of it is a stable interface.

pub use crate::puzzle::cards::{Card, Suit};
pub use crate::solver::difficulty::{features, seconds_at_speed};
#[cfg(feature = "bot")]
pub use crate::{
    cli::main,
    game::{Board, Change, Command, Player, Scope, UserId, after_prefix},
    store::{Location, Shards, Store},
    view::picture,
};
