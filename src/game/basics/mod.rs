//! The nouns that all the rules share: who, where, when, and which cards.

mod asker;
mod ids;
pub mod options;
mod puzzle;
mod time;
mod tracked;

pub use self::asker::{Asker, Origin, Powers, Via};
pub use self::ids::{ChannelId, Mention, Person, Place, RoundId, Scope, Snowflake, UserId};
pub use self::options::{Conflict, Options, Term};
pub use self::puzzle::{HandKey, MOST_SOLUTIONS, Puzzle, hand_of};
pub use self::time::{Moment, Now};
pub use self::tracked::Tracked;
