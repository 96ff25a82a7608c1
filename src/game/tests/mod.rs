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
mod matches;
mod mirror;
mod neighbours;
mod newcomers;
mod requests;
mod round;
mod scores;
mod simulation;

pub use self::harness::{Harness, channel, parse, person};
