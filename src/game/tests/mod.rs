//! The rules, played on virtual time through the [`Harness`].

mod admin;
mod bluff;
mod class;
mod clocks;
mod daily;
mod database;
mod dealing;
mod duel;
mod fair_play;
mod guild;
mod harness;
mod heard;
mod hunt;
mod knockout;
mod lesson;
mod matches;
mod mirror;
mod neighbours;
mod newcomers;
mod pad;
mod pauses;
mod requests;
mod round;
mod scores;
mod simulation;
mod sprint;
mod teams;
mod thumb;
mod train;

pub use self::harness::{Harness, channel, parse, person};
pub use self::thumb::Thumb;
