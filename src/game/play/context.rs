//! What a contest or a format may see and change while it handles one input.

use jiff::civil::Date;
use rand::rngs::StdRng;

use crate::game::basics::{Now, Scope, UserId};
use crate::game::scores::{Credit, Ledger, Solve};
use crate::game::settings::SettingsInForce;

pub struct Context<'a> {
    pub now: Now,
    pub scope: Scope,
    pub settings: SettingsInForce<'a>,
    pub ledger: &'a mut Ledger,
    /// Who won the last hand that was won in this place.
    pub last_winner: &'a mut Option<UserId>,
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
