//! What goes into the engine, and what comes out of it.

mod button;
pub mod command;
mod effect;
mod event;
mod input;
mod job;

pub use self::button::{Action, RoundAction};
pub use self::command::{Admin, Answer, Command, CommandError, Move};
pub use self::effect::{Audience, Effect, Output, Post, Ticket, Weight};
pub use self::event::{AfterPad, Deal, Event, HandOver, Hint, Lobby, PadOffer, Plea, Sequel};
pub use self::input::{ChatMessage, Input, Request};
pub use self::job::{Cost, Job, NoDeal, Outcome, Task};
pub use crate::game::formats::Plan;
