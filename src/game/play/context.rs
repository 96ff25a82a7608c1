//! What a contest or a format may see and change while it handles one input.

use jiff::civil::Date;
use rand::rngs::StdRng;

use super::RecentPlayers;
use crate::game::basics::{Now, Scope, UserId};
use crate::game::scores::{Credit, Ledger, Solve};
use crate::game::settings::SettingsInForce;

pub struct Context<'a> {
    pub now: Now,
    pub scope: Scope,
    pub settings: SettingsInForce<'a>,
    pub ledger: &'a mut Ledger,
    pub recent_players: &'a mut RecentPlayers,
    pub rng: &'a mut StdRng,
}

impl Context<'_> {
    /// The date in the server's time zone.
    pub fn today(&self) -> Date {
        self.settings.date(self.now.wall)
    }

    /// Whether a win would count towards the cap on hands won alone. A DM has no such cap.
    pub fn plays_alone(&self, user: UserId) -> bool {
        !matches!(self.scope, Scope::Dm(_)) && self.recent_players.is_alone(user, self.now.steady)
    }

    /// Enters a right answer on the scoreboard.
    pub fn credit(&mut self, solve: Solve) -> Credit {
        let today = self.today();
        self.ledger.credit(solve, today, self.now.wall)
    }
}
