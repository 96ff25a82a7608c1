//! What comes into memory and what leaves it: restarts, erasures, removals and idle servers.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::mirror::Key;
use super::scores::Ledger;
use super::server::Server;
use super::{Effect, Ending, Game, Notice, Output, Place, Saved, Scope, Scoreboard, UserId};

const IDLE_SCORES: SignedDuration = SignedDuration::from_mins(15);
const IDLE_TABLE: SignedDuration = SignedDuration::from_hours(24);
/// How long a server's data outlives the bot's removal, and an erasure its request.
pub const RETENTION: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Game {
    /// Takes up what a database held, and from here on tracks what it lacks.
    pub fn restore(&mut self, saved: Saved, now: Timestamp) -> Vec<Effect> {
        self.now = now;
        self.mirror.enabled = true;
        for (scope, record) in saved.servers {
            self.servers.insert(scope, Server { record, ..Server::default() });
        }
        for (place, session) in saved.sessions {
            self.wake(place.scope);
            self.at(place, |table, turn| table.resume(session, turn));
        }
        for (user, asked) in saved.erasures {
            self.erase(user, asked);
        }
        self.take_effects()
    }

    /// Ends every game by posting its solutions.
    pub fn end_all(&mut self, now: Timestamp) -> Vec<Effect> {
        self.now = now;
        for place in self.places_in_play(|_| true) {
            self.at(place, |table, turn| {
                table.close(Ending::Shutdown, None, None, turn);
                // A request for the next hand must not start one now.
                for request in std::mem::take(turn.released) {
                    turn.acknowledge(&request.asker, Notice::Busy);
                }
            });
        }
        self.take_effects()
    }

    /// Those whose scores could not be loaded, and should be tried again.
    pub fn unreachable_scopes(&self) -> impl Iterator<Item = Scope> {
        let failed = self
            .servers
            .iter()
            .filter(|(_, server)| matches!(server.ledger, Ledger::Unreachable(_)));
        failed.map(|(&scope, _)| scope)
    }

    /// Frees what is saved and idle, and deletes servers that removed the bot long ago.
    pub fn sweep(&mut self, now: Timestamp) {
        self.cooldown.sweep(now);
        self.erased.retain(|_, asked| now < *asked + RETENTION);
        let unsaved = self.mirror.unsaved_scopes();
        self.servers.retain(|&scope, server| {
            server
                .tables
                .retain(|_, table| table.session.is_some() || now < table.last_used + IDLE_TABLE);
            let busy = now < server.last_used + IDLE_SCORES
                || server.tables.values().any(|table| table.session.is_some())
                || !server.waiting.is_empty()
                || server.ledger.has_pending()
                || unsaved.contains(&scope);
            if busy {
                return true;
            }
            if server.record.removed.is_some_and(|removed| removed + RETENTION <= now) {
                self.mirror.mark(Key::Server(scope));
                return false;
            }
            if self.mirror.enabled {
                server.ledger = Ledger::Stored;
            }
            server.parents = std::collections::HashMap::new();
            // A DM has no settings to keep.
            scope.is_public() || !self.mirror.enabled || !server.tables.is_empty()
        });
    }

    pub(super) fn loaded(&mut self, scope: Scope, board: Option<Box<Scoreboard>>) {
        let Some(server) = self.servers.get_mut(&scope) else { return };
        let board = board.map(|mut board| {
            // The database may have been read before an erasure reached it.
            for (&user, &asked) in &self.erased {
                board.erase(user, asked);
            }
            board
        });
        server.ledger.loaded(board);
        server.mark_changed_scores(scope, &mut self.mirror);
        self.release_waiting(scope);
    }

    pub(super) fn erase(&mut self, user: UserId, asked: Timestamp) {
        if self.erased.get(&user).is_some_and(|&known| known >= asked) {
            return;
        }
        self.erased.insert(user, asked);
        for place in self.places_in_play(|_| true) {
            self.at(place, |table, turn| table.forget(user, asked, turn));
        }
        for (&scope, server) in &mut self.servers {
            server.ledger.erase(user, asked);
            if scope == Scope::Dm(user)
                && let Some(board) =
                    server.ledger.board_mut().filter(|board| board.player(user).is_none())
            {
                board.clear_scores(None);
            }
            server.mark_changed_scores(scope, &mut self.mirror);
        }
    }

    /// Ends the game of a channel that cannot be written to. Right answers still score.
    pub(super) fn abandon(&mut self, place: Place) {
        self.parent_found(place, None);
        if self.table(place).is_none() {
            return;
        }
        let before = self.effects.len();
        self.at(place, |table, turn| table.close(Ending::Stopped, None, None, turn));
        let is_response = |effect: &Effect| matches!(effect, Effect::Show(_, Output::Post(post)) if post.origin.is_some());
        self.effects.extract_if(before.., |effect| !is_response(effect)).for_each(drop);
    }

    pub(super) fn removed_from(&mut self, scope: Scope) {
        for place in self.places_in_play(|place| place.scope == scope) {
            self.abandon(place);
        }
        self.set_present(scope, false);
    }

    pub(super) fn compare_roster(&mut self, shard: u32, total: u32, present: &HashSet<Scope>) {
        let ours =
            self.servers.keys().filter(|scope| scope.is_public() && scope.shard(total) == shard);
        for scope in ours.copied().collect::<Vec<_>>() {
            self.set_present(scope, present.contains(&scope));
        }
    }

    pub(super) fn set_present(&mut self, scope: Scope, present: bool) {
        let Some(server) = self.servers.get_mut(&scope) else { return };
        if present == server.record.removed.is_some() {
            server.record.removed = (!present).then_some(self.now);
            self.mirror.mark(Key::Server(scope));
        }
    }

    fn places_in_play(&self, wanted: impl Fn(&Place) -> bool) -> Vec<Place> {
        self.timers.iter().map(|&(_, place)| place).filter(wanted).collect()
    }
}
