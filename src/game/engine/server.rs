//! What the engine holds for one server, DM or terminal.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;

use super::table::Table;
use crate::Hand;
use crate::game::basics::{ChannelId, Moment, TableKey};
use crate::game::features;
use crate::game::protocol::Request;
use crate::game::scores::Ledger;
use crate::game::settings::Settings;

/// The part of a server that is always in memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerRecord {
    pub settings: Settings,
    /// When the bot was removed from it.
    pub removed: Option<Timestamp>,
    /// For a group or a DM, whose row goes when it is no longer used.
    pub last_played: Option<Date>,
}

/// The part that is in memory only while the server is in use.
#[derive(Debug, Default)]
pub(super) struct Server {
    pub ledger: Ledger,
    pub tables: HashMap<TableKey, Box<Table>>,
    /// Requests that wait for the scores or for a thread's parent.
    pub waiting: Vec<Request>,
    /// Looked up only where the server limits its channels.
    pub parents: HashMap<ChannelId, ChannelId>,
    /// The channels whose parent has been asked for, and has not come yet.
    pub parents_sought: HashSet<ChannelId>,
    /// `None` if no player brought it into memory, so that it can go at once.
    pub last_used: Option<Moment>,
}

impl Server {
    /// Whether the game is allowed in a channel; `None` until its parent is known.
    pub fn allows(&self, channel: ChannelId, settings: &Settings) -> Option<bool> {
        let allowed = &settings.channels;
        // A game that began before the list changed may be played to its end.
        let playing = self
            .tables
            .get(&TableKey { channel, owner: None })
            .is_some_and(|table| table.session().is_some());
        if allowed.is_empty() || allowed.contains(&channel) || playing {
            return Some(true);
        }
        self.parents.get(&channel).map(|parent| allowed.contains(parent))
    }

    /// Whether solving these cards would spoil a round, or a feature's hand.
    pub fn has_in_play(&self, hand: Hand, today: Date) -> bool {
        let reserved = self.ledger.board().and_then(|board| features::reserved_hand(board, today));
        let rounds = self.tables.values().filter_map(|table| table.session()?.round());
        rounds.map(|round| round.puzzle.hand).chain(reserved).any(|other| other == hand.sorted())
    }
}
