//! What the binary, the benchmarks and the fuzzers need. None of it is a stable interface.

pub use crate::cards::{Card, Suit};
pub use crate::view::picture;
