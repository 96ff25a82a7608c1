//! What a feature may see and change while it handles one input in one server.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::rngs::StdRng;

use crate::game::basics::UserId;
use crate::game::scores::{KnownHands, Scoreboard};
use crate::game::settings::SettingsInForce;

pub struct FeatureContext<'a> {
    pub now: Timestamp,
    /// The date in the server's time zone.
    pub today: Date,
    pub settings: SettingsInForce<'a>,
    /// The server's scores, or `None` while they are not in memory.
    pub scores: Option<&'a mut Scoreboard>,
    /// Who asked to be forgotten lately, and when.
    pub erased: &'a HashMap<UserId, Timestamp>,
    pub known_hands: &'a KnownHands,
    pub rng: &'a mut StdRng,
}
