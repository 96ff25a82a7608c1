//! What the binary, the benchmarks and the fuzzers need. None of it is a stable interface.

pub use crate::cards::{Card, Suit};
pub use crate::cli::main;
pub use crate::game::{Board, Change, Player, Scope, UserId};
pub use crate::game::{Command, after_prefix};
pub use crate::solver::difficulty::{features, seconds_at_speed};
pub use crate::store::{Location, Shards, Store};
pub use crate::view::picture;
