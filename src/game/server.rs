//! All that the game holds for one server, DM or terminal.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mirror::{Key, Mirror};
use super::scores::Ledger;
use super::settings::Rules;
use super::table::Table;
use super::{ChannelId, Defaults, Request, Scope, Settings};
use crate::Hand;

/// The part of a server that is loaded at the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerRecord {
    pub settings: Settings,
    /// When the bot was removed from it.
    pub removed: Option<Timestamp>,
}

#[derive(Debug, Default)]
pub(super) struct Server {
    pub record: ServerRecord,
    pub ledger: Ledger,
    pub tables: HashMap<ChannelId, Table>,
    /// Requests that wait for the scores or for a thread's parent.
    pub waiting: Vec<Request>,
    /// Looked up only where the server limits its channels.
    pub parents: HashMap<ChannelId, ChannelId>,
    /// The channels whose parent has been asked for, and has not come yet.
    pub parents_sought: HashSet<ChannelId>,
    pub last_used: Timestamp,
}

impl Server {
    pub fn rules<'a>(&'a self, defaults: &'a Defaults) -> Rules<'a> {
        Rules { settings: &self.record.settings, defaults }
    }

    /// Whether the game is allowed in a channel; `None` until its parent is known.
    pub fn allows(&self, channel: ChannelId) -> Option<bool> {
        let allowed = &self.record.settings.channels;
        // A game that began before the list changed may be played to its end.
        let playing = self.tables.get(&channel).is_some_and(|table| table.session.is_some());
        if allowed.is_empty() || allowed.contains(&channel) || playing {
            return Some(true);
        }
        self.parents.get(&channel).map(|parent| allowed.contains(parent))
    }

    /// Whether solving these cards would spoil a round or today's daily.
    pub fn has_in_play(&self, hand: Hand, today: Date) -> bool {
        let daily = self.ledger.board().and_then(|board| board.daily.as_ref());
        let daily = daily.filter(|daily| daily.day >= today).map(|daily| &daily.puzzle);
        let rounds = self.tables.values().filter_map(Table::round).map(|round| &round.puzzle);
        rounds.chain(daily).any(|puzzle| puzzle.hand == hand.sorted())
    }

    pub fn mark_changed_scores(&mut self, scope: Scope, mirror: &mut Mirror) {
        let Some(board) = self.ledger.board_mut() else { return };
        for user in board.changed_players.drain(..) {
            mirror.mark(Key::Player(scope, user));
        }
        if std::mem::take(&mut board.changed_daily) {
            mirror.mark(Key::Daily(scope));
        }
    }
}
