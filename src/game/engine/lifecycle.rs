//! What comes into memory and what leaves it: restarts, removals and idle servers.

use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};

use super::erasures::CLOCK_SKEW;
use super::table::Closure;
use super::{Engine, Key, ServerRecord, Session};
use crate::game::basics::{Now, Place, Scope, Tracked, UserId};
use crate::game::features::FeatureState;
use crate::game::play::{Ending, Manner, Notice};
use crate::game::protocol::{Effect, Output};
use crate::game::scores::{Ledger, Period, Scoreboard};

const IDLE_SCORES: SignedDuration = SignedDuration::from_mins(15);
const IDLE_TABLE: SignedDuration = SignedDuration::from_hours(24);
/// Nobody can remove the bot from a group, so its data goes after this long without a game.
const UNUSED: SignedDuration = SignedDuration::from_hours(365 * 24);
/// How long a server's data outlives the bot's removal, and an erasure its request.
pub const RETENTION: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Engine {
    /// Takes up what a database held, and from here on tracks what it lacks.
    pub(in crate::game) fn take_up(
        &mut self,
        records: HashMap<Scope, ServerRecord>,
        features: Vec<(Scope, FeatureState)>,
        sessions: impl Iterator<Item = (Place, Session)>,
        erasures: Vec<(UserId, Timestamp)>,
        now: Now,
    ) -> Vec<Effect> {
        (self.now, self.records) = (now, records);
        self.mirror.enabled = true;
        self.erased = erasures.into_iter().collect();
        self.clamp_erasure_dates();
        self.follow_wall_clock();
        for (scope, state) in features {
            let people = state.people();
            self.features.insert(scope, Box::new(Tracked::unchanged(state)));
            self.index_features(scope);
            self.erase_from_restored(Place::whole(scope), &people);
        }
        for (place, session) in sessions {
            let players = session.players();
            self.wake(place.scope);
            self.at(place, |table, cx, out| table.resume(session, cx, out));
            self.seating.seat(place, players.iter().copied());
            self.erase_from_restored(place, &players);
        }
        self.take_effects()
    }

    /// Ends the games that will not go on after a restart, by posting their solutions.
    pub fn end_games(&mut self, is_lost: impl Fn(Place) -> bool, now: Now) -> Vec<Effect> {
        self.now = now;
        for place in self.places_in_play().filter(|&place| is_lost(place)).collect::<Vec<_>>() {
            self.at(place, |table, cx, out| {
                table.close(Closure::Unasked(Ending::Shutdown), cx, out);
                // A request for the next hand must not start one now.
                for request in std::mem::take(out.released) {
                    out.tell(&request.asker, Manner::Acknowledge, Notice::Busy);
                }
            });
        }
        self.take_effects()
    }

    /// Those whose scores could not be loaded, and should be tried again.
    pub fn unreachable_scopes(&self) -> impl Iterator<Item = Scope> {
        let failed =
            self.servers.iter().filter(|(_, s)| matches!(s.ledger, Ledger::Unreachable(_)));
        failed.map(|(&scope, _)| scope)
    }

    /// Whether results wait for scores that could not be loaded.
    pub fn has_pending_results(&self) -> bool {
        self.servers.values().any(|server| server.ledger.has_pending())
    }

    /// Frees what is saved and idle, and deletes servers that removed the bot long ago.
    pub fn sweep(&mut self, now: Now) {
        self.now = now;
        self.cooldown.sweep(now.steady);
        self.clamp_erasure_dates();
        self.follow_wall_clock();
        self.drop_lapsed_features();
        let today = self.defaults.under(None).date(now.wall);
        for (&scope, record) in &mut self.records {
            if record.removed.is_some_and(|removed| now.wall.duration_until(removed) > CLOCK_SKEW) {
                record.removed = Some(now.wall);
                self.mirror.mark(Key::Server(scope));
            }
            if record.last_played.is_some_and(|day| day > today && !Period::day(today).began(day)) {
                record.last_played = Some(today);
                self.mirror.mark(Key::Server(scope));
            }
        }
        let has_lapsed = |since: Timestamp| now.wall.duration_since(since) >= RETENTION;
        self.erased.retain(|_, asked| !has_lapsed(*asked));
        let unsaved = self.mirror.unsaved_scopes();
        let mut in_use = HashSet::new();
        self.servers.retain(|&scope, server| {
            server.tables.retain(|_, table| {
                table.session().is_some() || now.steady < table.last_used + IDLE_TABLE
            });
            if server.last_used.is_some_and(|used| now.steady < used + IDLE_SCORES)
                || self.duties.has_turn(scope)
                || server.tables.values().any(|table| table.session().is_some())
                || !server.waiting.is_empty()
                || server.ledger.has_pending()
                || unsaved.contains(&scope)
            {
                in_use.insert(scope);
                return true;
            }
            server.parents = HashMap::new();
            server.tables.shrink_to_fit();
            if self.mirror.enabled {
                server.ledger = Ledger::Stored;
            }
            // Without a database, memory is the only place for the scores.
            !server.tables.is_empty() || server.ledger.board().is_some_and(|b| !b.is_empty())
        });
        let is_gone = |scope: &Scope, record: &mut ServerRecord| {
            let is_unused = !matches!(scope, Scope::Server(_))
                && record.last_played.is_some_and(|day| day.duration_until(today) > UNUSED);
            (record.removed.is_some_and(has_lapsed) || is_unused) && !in_use.contains(scope)
        };
        for (scope, _) in self.records.extract_if(is_gone).collect::<Vec<_>>() {
            self.servers.remove(&scope);
            self.features.remove(&scope);
            self.index_features(scope);
            self.mirror.mark(Key::Server(scope));
        }
        self.servers.shrink_to(2 * self.servers.len());
    }

    pub(super) fn loaded(&mut self, scope: Scope, mut board: Option<Box<Scoreboard>>) {
        if let Some(board) = &mut board {
            self.erase_from_scores(board);
        }
        let Some(server) = self.servers.get_mut(&scope) else { return };
        server.ledger.loaded(board);
        self.mirror.mark_scores(scope, &mut server.ledger);
        self.release_waiting(scope);
        self.do_duties_if_loaded(scope);
    }

    /// Ends the game of a channel that cannot be written to. Right answers still score.
    pub(super) fn abandon(&mut self, place: Place) {
        self.parent_found(place, None);
        let before = self.effects.len();
        self.at(place, |table, cx, out| table.close(Closure::Unasked(Ending::Stopped), cx, out));
        // Only an interaction can still be answered there.
        let is_futile = |effect: &mut Effect| match effect {
            Effect::Show(_, Output::Post(post)) => post.origin.is_none(),
            Effect::Show(_, output) => matches!(output, Output::Retire(..) | Output::Edit(..)),
            _ => false,
        };
        self.effects.extract_if(before.., is_futile).for_each(drop);
    }

    pub(super) fn removed_from(&mut self, scope: Scope) {
        let tables = self.servers.get(&scope).into_iter().flat_map(|server| server.tables.keys());
        for key in tables.copied().collect::<Vec<_>>() {
            self.abandon(Place::at(scope, key));
        }
        self.set_present(scope, false);
    }

    pub(super) fn compare_roster(&mut self, shard: u32, total: u32, present: &HashSet<Scope>) {
        let is_ours =
            |scope: &&Scope| matches!(scope, Scope::Server(_)) && scope.shard(total) == shard;
        let ours = self.records.keys().filter(is_ours);
        for scope in ours.copied().collect::<Vec<_>>() {
            self.set_present(scope, present.contains(&scope));
        }
    }

    pub(super) fn set_present(&mut self, scope: Scope, present: bool) {
        if self.record(scope).is_some_and(|record| record.removed.is_some() == present) {
            self.record_mut(scope).removed = (!present).then_some(self.now.wall);
            self.plan_duties(scope);
        }
    }

    fn places_in_play(&self) -> impl Iterator<Item = Place> {
        self.servers.iter().flat_map(|(&scope, server)| {
            let in_play = server.tables.iter().filter(|(_, table)| table.session().is_some());
            in_play.map(move |(&key, _)| Place::at(scope, key))
        })
    }
}
