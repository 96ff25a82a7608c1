//! What the rules may see and change while they handle one input in one channel.

use jiff::civil::Date;
use rand::rngs::StdRng;

use super::RecentPlayers;
use crate::game::basics::{Now, Place};
use crate::game::scores::{Credit, Ledger, Solve};
use crate::game::settings::SettingsInForce;

pub struct Context<'a> {
    pub now: Now,
    pub place: Place,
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

    /// Enters a right answer on the scoreboard.
    pub fn credit(&mut self, solve: Solve) -> Credit {
        let today = self.today();
        self.ledger.credit(solve, today, self.now.wall)
    }
}
