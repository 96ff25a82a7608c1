//! The nouns that all the rules share: who, where, when, and which cards.

mod asker;
mod erasure;
mod ids;
pub mod options;
mod place;
mod puzzle;
mod tenant;
mod time;
mod tracked;

pub use self::asker::{Asker, Origin, Powers, Via};
pub use self::erasure::Erasure;
pub use self::ids::{ChannelId, Mention, Person, PostId, RoleId, RoundId, Snowflake, UserId};
pub use self::options::{Conflict, Options, Term};
pub use self::place::{Place, Scope, TableKey};
pub use self::puzzle::{HandKey, MOST_SOLUTIONS, Puzzle, QUICK_CARDS, hand_of};
pub use self::tenant::Tenant;
pub use self::time::{CLOCK_SLACK, Moment, Now};
pub use self::tracked::Tracked;
