//! The rules, as a state machine: an [`Input`] and the time go in, [`Effect`]s come out.
//!
//! Nothing here does I/O or reads a clock, so tests play whole matches without waiting. Each
//! folder uses only those before it: `basics`, `settings`, `scores`, `play`, `contests`,
//! `formats`, `features`, `protocol`, `engine`, `saved`.

pub mod basics;
pub mod contests;
mod engine;
pub mod features;
pub mod formats;
pub mod play;
pub mod protocol;
pub mod saved;
pub mod scores;
pub mod settings;
#[cfg(test)]
pub mod tests;

// What a front end needs to talk to the game.
pub use self::basics::{
    Asker, ChannelId, Mention, Now, Origin, Person, Place, PostId, Powers, RoleId, RoundId, Scope,
    Snowflake, Tenant, UserId, Via,
};
pub use self::engine::{Dedup, Engine, POST_LIFETIME, RETENTION, Wording};
pub use self::play::Notice;
pub use self::protocol::{
    Audience, ChatMessage, Command, CommandError, Effect, Event, Input, Output, Post, Priority,
    Reaction, Request, Sent, Timer,
};
pub use self::saved::{Change, Saved};
pub use self::settings::Defaults;
