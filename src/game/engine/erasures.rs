//! `forget`: takes a player out of all that is in memory, and out of the scores that load later.

use jiff::{SignedDuration, Timestamp};

use super::{Engine, Key};
use crate::game::basics::{Erasure, Place, Scope, UserId};
use crate::game::scores::Scoreboard;

/// The clocks of two hosts may differ by this much. A date further ahead comes from a wrong one.
pub(super) const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(1);

impl Engine {
    pub(super) fn erase(&mut self, user: UserId, asked: Timestamp) {
        let is_known = |known: &Timestamp| (asked..=self.now.wall.max(asked)).contains(known);
        if self.erased.get(&user).is_some_and(is_known) {
            return;
        }
        self.erased.insert(user, asked);
        let erasure = Erasure::new(user, asked, self.now);
        for place in self.games_of(user) {
            self.erase_at(place, erasure);
        }
        // The row of their DM has their id in its key.
        let own = Scope::Dm(user);
        if self.records.remove(&own).is_some() {
            self.features.remove(&own);
            self.index_features(own);
            self.mirror.mark(Key::Server(own));
        }
        for (&scope, server) in &mut self.servers {
            server.ledger.erase(erasure);
            if scope == Scope::Dm(user)
                && let Some(board) =
                    server.ledger.board_mut().filter(|board| board.player(user).is_none())
            {
                board.clear_scores(None);
            }
            self.mirror.mark_scores(scope, &mut server.ledger);
        }
    }

    fn erase_at(&mut self, place: Place, erasure: Erasure) {
        if place.is_whole() {
            self.with_features(place, None, |state, _| state.forget(erasure));
        } else {
            self.at(place, |table, cx, out| table.forget(erasure, cx, out));
        }
    }

    /// A row may have been saved before an erasure reached it.
    pub(super) fn erase_from_restored(&mut self, place: Place, players: &[UserId]) {
        for erasure in self.erasures_of(players.iter().copied()) {
            self.erase_at(place, erasure);
        }
    }

    /// Scores may have been read before an erasure reached the database.
    pub(super) fn erase_from_scores(&self, scores: &mut Scoreboard) {
        let erasures = if scores.players().len() < self.erased.len() {
            self.erasures_of(scores.players().map(|(user, _)| user))
        } else {
            self.erasures_of(self.erased.keys().copied())
        };
        for erasure in erasures {
            scores.erase(erasure);
        }
    }

    /// One that is dated ahead would erase all that its player does until that day.
    pub(super) fn clamp_erasure_dates(&mut self) {
        for (&user, asked) in &mut self.erased {
            if self.now.wall.duration_until(*asked) > CLOCK_SKEW {
                *asked = self.now.wall;
                self.mirror.mark(Key::Erasure(user));
            }
        }
    }

    fn erasures_of(&self, users: impl Iterator<Item = UserId>) -> Vec<Erasure> {
        users.filter_map(|user| Some(Erasure::new(user, self.erased_at(user)?, self.now))).collect()
    }
}
