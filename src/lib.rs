//! The 24 game: hands, exact expressions, a judge for typed answers and a solver.

#![warn(missing_docs)]

mod cards;
mod cli;
pub mod evaluator;
mod expr;
mod game;
#[doc(hidden)]
pub mod internal;
pub mod solver;
mod view;

pub use cards::{Hand, HandError, Target, TargetError};
pub use expr::{Expr, Op, Value};
