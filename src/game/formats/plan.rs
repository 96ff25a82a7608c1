//! A game, as a player asks for it.

use super::FormatKind;
use crate::game::basics::{Conflict, Options};
use crate::game::contests::{ContestKind, Ruleset};
use crate::{Hand, Target};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub format: FormatKind,
    pub rules: Ruleset,
}

impl FormatKind {
    pub fn with(self, rules: Ruleset) -> Plan {
        Plan { format: self, rules }
    }
}

impl Plan {
    /// The game as it will be played, unless its parts do not go together.
    pub fn checked(mut self) -> Result<Self, Conflict> {
        if let Some(conflict) = self.rules.conflict().or(self.format.conflict(&self.rules)) {
            return Err(conflict);
        }
        self.rules.contest = self.format.fixed_contest().unwrap_or(self.rules.contest);
        Ok(self)
    }

    /// Its rules, without a contest that came with the format and that nobody chose.
    pub fn chosen_rules(&self) -> Ruleset {
        let is_fixed = self.format.fixed_contest().is_some();
        let contest = if is_fixed { ContestKind::default() } else { self.rules.contest };
        Ruleset { contest, ..self.rules }
    }

    /// The hands that the player has chosen.
    pub fn own_hands(&self) -> impl Iterator<Item = (Hand, Target)> {
        let Options { hand, target, .. } = self.rules.options;
        self.format.own_hands().iter().copied().chain(hand.map(|hand| (hand, target)))
    }
}
