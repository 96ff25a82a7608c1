//! The library: cards, expressions, the judge and the solver. It knows nothing of the bot.

// Some of it serves only the bot, which a build of the library alone leaves out.
#![cfg_attr(not(feature = "bot"), allow(dead_code, unused_imports))]

pub(crate) mod cards;
#[warn(missing_docs)]
pub mod evaluator;
pub(crate) mod expr;
#[warn(missing_docs)]
pub mod solver;
