//! What every mode plays with: the dealer, the judge, a round, and ways to reply.

mod attempt;
mod context;
pub mod dealer;
mod notice;
pub mod pad;
pub mod points;
mod reply;
mod result;
mod round;
mod scoring;

pub use self::attempt::{Attempt, Intent};
pub use self::context::Context;
pub use self::dealer::{Demands, Draw, NoHand, Order};
pub use self::notice::Notice;
pub use self::reply::{Audience, InChat, Priority, Reaction, Reply};
pub use self::result::{Ending, RoundResult, Winner};
pub use self::round::{Entrant, RightAnswer, Round, Stage};
pub use self::scoring::Stake;
