//! The 24 game: hands, exact expressions, a judge for typed answers and a solver.

mod cards;
mod cli;
mod config;
mod discord;
#[warn(missing_docs)]
pub mod evaluator;
mod expr;
mod game;
mod health;
#[doc(hidden)]
pub mod internal;
mod logging;
mod service;
#[warn(missing_docs)]
pub mod solver;
mod store;
mod terminal;
mod view;

pub use cards::{Hand, HandError, Target, TargetError};
pub use expr::{Expr, Op, Value};
