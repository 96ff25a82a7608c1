//! The rules, played on virtual time through the [`Harness`].

mod admin;
mod bluff;
mod calendar;
mod champions;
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
mod languages;
mod lesson;
mod matches;
mod mirror;
mod neighbours;
mod newcomers;
mod pad;
mod pauses;
mod reports;
mod requests;
mod round;
mod scores;
mod simulation;
mod sprint;
mod teams;
mod thumb;
mod train;
mod year;

pub use self::harness::{Harness, channel, parse, person};
pub use self::thumb::Thumb;
