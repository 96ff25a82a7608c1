//! What a match keeps of each hand, for its report.

use std::collections::BTreeMap;

use crate::game::basics::{RoundId, UserId};
use crate::game::play::{Round, RoundResult};
use crate::{Hand, Target};

/// A log holds at most this many players. Later ones are left out.
pub const MOST_LOGGED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchLog {
    /// The id by which the report's button finds this log.
    pub id: RoundId,
    pub starter: Option<UserId>,
    pub names: BTreeMap<UserId, String>,
    pub hands: Vec<LoggedHand>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoggedHand {
    pub hand: Hand,
    pub target: Target,
    pub efforts: BTreeMap<UserId, Effort>,
}

/// What one player did with one hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effort {
    pub is_right: bool,
    pub millis: Option<u32>,
    pub tries: u32,
    pub hints: u8,
    /// Their right answer, as the bot prints it.
    pub answer: Option<String>,
}

impl MatchLog {
    pub fn new(id: RoundId, starter: Option<UserId>) -> Self {
        Self { id, starter, names: BTreeMap::new(), hands: Vec::new() }
    }

    pub fn add(&mut self, round: &Round, result: &RoundResult) {
        let mut efforts: BTreeMap<UserId, Effort> = BTreeMap::new();
        // An entrant without a name has asked to be forgotten.
        for (&user, entrant) in round.entrants.iter().filter(|(_, it)| !it.name.is_empty()) {
            let right = entrant.right.as_ref();
            let effort = Effort {
                is_right: right.is_some(),
                millis: right.map(|right| round.millis_until(right.sent)),
                tries: entrant.tries(),
                hints: right.map_or(round.hints_seen(user), |right| right.hints),
                answer: right.and_then(|right| right.printed.clone()),
            };
            if self.add_player(user, &entrant.name) {
                efforts.insert(user, effort);
            }
        }
        // Some contests give their points while the hand runs, and name no winners.
        for (who, _) in result.points.iter().filter(|_| result.winners.is_empty()) {
            if self.add_player(who.id, &who.name) {
                let effort = efforts.entry(who.id).or_default();
                (effort.is_right, effort.tries) = (true, effort.tries.saturating_add(1));
            }
        }
        let (hand, target) = (round.puzzle.hand, round.puzzle.target);
        self.hands.push(LoggedHand { hand, target, efforts });
    }

    /// Notes a player's name. Returns false if there is no room for another player.
    fn add_player(&mut self, user: UserId, name: &str) -> bool {
        let has_room = self.names.len() < MOST_LOGGED || self.names.contains_key(&user);
        if has_room {
            self.names.insert(user, name.to_owned());
        }
        has_room
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.names.keys().copied().chain(self.starter)
    }

    pub fn forget(&mut self, user: UserId) {
        self.starter.take_if(|starter| *starter == user);
        self.names.remove(&user);
        for hand in &mut self.hands {
            hand.efforts.remove(&user);
        }
    }
}
