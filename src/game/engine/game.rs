//! The state machine's entry points, and the one way to act on a channel's table.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use jiff::Timestamp;
use rand::rngs::StdRng;

use super::cooldown::Cooldown;
use super::dedup::Dedup;
use super::duties::Duties;
use super::mirror::{Key, Mirror};
use super::outlet::Outlet;
use super::seating::Seating;
use super::server::{Server, ServerRecord};
use super::session::Session;
use super::table::Table;
use crate::game::basics::{Moment, Now, Place, Scope, Snowflake, Tracked, UserId};
use crate::game::features::FeatureState;
use crate::game::play::{Context, Manner, Notice};
use crate::game::protocol::{Effect, Event, Input, Outcome, Output, Request, Ticket, Timer};
use crate::game::scores::Scoreboard;
use crate::game::settings::{Defaults, SettingsInForce};

/// Every server's games and scores, and the one queue of their deadlines.
#[derive(Debug)]
pub struct Engine {
    pub(super) defaults: Defaults,
    /// The settings of every known server. An idle one costs no more than this.
    pub(super) records: HashMap<Scope, ServerRecord>,
    /// The servers and DMs that have been used lately.
    pub(super) servers: HashMap<Scope, Box<Server>>,
    /// For the few servers that have any.
    pub(super) features: HashMap<Scope, Box<Tracked<FeatureState>>>,
    pub(super) duties: Duties,
    games_running: usize,
    /// The deadline of each running game and the next duty of each server, until they are due.
    pub(super) timers: BTreeSet<(Moment, Timer)>,
    pub(super) seating: Seating,
    pub(super) cooldown: Cooldown,
    pub(super) dedup: Dedup,
    /// Who asked to be forgotten, and when.
    pub(super) erased: HashMap<UserId, Timestamp>,
    pub(in crate::game) mirror: Mirror,
    /// The time of the input in hand.
    pub(super) now: Now,
    pub(super) effects: Vec<Effect>,
    /// Requests that had to wait, and are to be handled again.
    pub(super) released: Vec<Request>,
    rng: StdRng,
}

impl Engine {
    pub fn new(defaults: Defaults, rng: StdRng) -> Self {
        Self {
            defaults,
            records: HashMap::new(),
            servers: HashMap::new(),
            features: HashMap::new(),
            duties: Duties::default(),
            games_running: 0,
            timers: BTreeSet::new(),
            seating: Seating::default(),
            cooldown: Cooldown::default(),
            dedup: Dedup::default(),
            erased: HashMap::new(),
            mirror: Mirror::default(),
            now: Now::default(),
            effects: Vec::new(),
            released: Vec::new(),
            rng,
        }
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Message(message) => self.hear(message),
            Input::Request(request) => self.receive(request),
            Input::Posted { place, ticket, message } => self.posted(place, ticket, message),
            Input::Deadline(Timer::Schedule(scope)) => self.duty_timer_is_up(scope),
            Input::Deadline(Timer::Game(place)) => self.at(place, Table::time_out),
            Input::Worked(place, Outcome::Dealt(round, draw)) => {
                self.at(place, |table, cx, out| table.dealt(round, draw, cx, out));
            }
            Input::Worked(place, Outcome::Studied(round)) => {
                self.at(place, |table, cx, out| table.studied(round, cx, out));
            }
            Input::Worked(_, Outcome::Solved(asker, puzzle)) => match puzzle {
                Some(puzzle) => {
                    self.tell(&asker, Manner::Reply, Event::Solutions(Arc::from(puzzle)));
                }
                None => self.tell(&asker, Manner::Whisper, Notice::Busy),
            },
            Input::Loaded(scope, board) => self.loaded(scope, board),
            Input::Parent(place, parent) => self.parent_found(place, parent),
            Input::ChannelLost(place) => self.abandon(place),
            Input::ServerUpdate(scope, event) => self.take_server_news(scope, *event),
            Input::Locale(scope, locale) => self.set_locale(scope, locale),
            Input::Joined(scope) => self.set_present(scope, true),
            Input::Removed(scope) => self.removed_from(scope),
            Input::ShardServers { shard, total, servers } => {
                self.compare_roster(shard, total, &servers);
            }
            Input::Erased(user, asked) => self.erase(user, asked),
        }
        self.take_effects()
    }

    fn posted(&mut self, place: Place, ticket: Ticket, message: Option<Snowflake>) {
        match ticket {
            Ticket::Deal(id) => self.at(place, |table, cx, out| table.posted(id, message, cx, out)),
            Ticket::Lobby(id) => {
                self.at(place, |table, cx, out| table.lobby_posted(id, message, cx, out));
            }
            Ticket::Feature(ticket) => {
                self.with_features(place, None, |state, cx| ticket.posted(message, state, cx));
            }
        }
        self.note_delivery(place.scope);
    }

    /// When [`Self::take_due`] next has something to give.
    pub fn next_deadline(&self) -> Option<Moment> {
        self.timers.first().map(|&(deadline, _)| deadline)
    }

    /// A channel whose deadline has passed. It must come back as [`Input::Deadline`], behind
    /// the answers that arrived before it.
    pub fn take_due(&mut self, now: Now) -> Option<Timer> {
        self.next_deadline().filter(|&deadline| deadline <= now.steady)?;
        self.timers.pop_first().map(|(_, place)| place)
    }

    pub fn games_running(&self) -> usize {
        self.games_running
    }

    #[cfg(test)]
    pub(in crate::game) fn requests_waiting(&self) -> usize {
        self.servers.values().map(|server| server.waiting.len()).sum()
    }

    #[cfg(test)]
    pub(in crate::game) fn servers_in_memory(&self) -> usize {
        self.servers.len()
    }

    /// The running games in which this player may have a part.
    pub(in crate::game) fn games_of(&self, user: UserId) -> Vec<Place> {
        self.seating.places_of(user)
    }

    pub(in crate::game) fn record(&self, scope: Scope) -> Option<&ServerRecord> {
        self.records.get(&scope)
    }

    pub(in crate::game) fn feature_state(&self, scope: Scope) -> Option<&FeatureState> {
        self.features.get(&scope).map(|state| &***state)
    }

    /// `None` while they are not in memory.
    pub(in crate::game) fn scores(&self, scope: Scope) -> Option<&Scoreboard> {
        self.servers.get(&scope)?.ledger.board()
    }

    pub(in crate::game) fn session(&self, place: Place) -> Option<&Session> {
        self.table(place)?.session()
    }

    pub(super) fn table(&self, place: Place) -> Option<&Table> {
        self.servers.get(&place.scope)?.tables.get(&place.table_key()).map(|table| &**table)
    }

    pub(in crate::game) fn erased_at(&self, user: UserId) -> Option<Timestamp> {
        self.erased.get(&user).copied()
    }

    pub(super) fn settings(&self, scope: Scope) -> SettingsInForce<'_> {
        self.defaults.under(self.records.get(&scope).map(|record| &record.settings))
    }

    /// The only way to change a server's record, so that each change is saved.
    pub(super) fn record_mut(&mut self, scope: Scope) -> &mut ServerRecord {
        self.mirror.mark(Key::Server(scope));
        self.records.entry(scope).or_default()
    }

    /// Lets the rules act in one channel, then brings its timer and the mirror up to date.
    pub(super) fn at(
        &mut self,
        place: Place,
        act: impl FnOnce(&mut Table, &mut Context, &mut Outlet),
    ) {
        let Some(server) = self.servers.get_mut(&place.scope) else { return };
        let settings = self.defaults.under(self.records.get(&place.scope).map(|r| &r.settings));
        let table = server.tables.entry(place.table_key()).or_default();
        let old_deadline = table.deadline();
        let mut recent_players = std::mem::take(&mut table.recent_players);
        let mut cx = Context {
            now: self.now,
            place,
            settings,
            ledger: &mut server.ledger,
            recent_players: &mut recent_players,
            erased: &self.erased,
            rng: &mut self.rng,
        };
        let earlier_effects = self.effects.len();
        let (effects, released) = (&mut self.effects, &mut self.released);
        act(table, &mut cx, &mut Outlet { place, settings, effects, released });

        table.recent_players = recent_players;
        // These results wait in memory for scores that could not be loaded.
        if server.ledger.has_pending() {
            for effect in &mut self.effects[earlier_effects..] {
                if let Effect::Show(_, Output::Post(post)) = effect {
                    post.mark_unsaved();
                }
            }
        }
        let new_deadline = table.deadline();
        if table.take_change() && old_deadline.or(new_deadline).is_some() {
            self.mirror.mark(Key::Session(place));
        }
        if new_deadline != old_deadline {
            self.games_running += usize::from(new_deadline.is_some());
            self.games_running -= usize::from(old_deadline.is_some());
            if let Some(deadline) = old_deadline {
                self.timers.remove(&(deadline, Timer::Game(place)));
            }
            match new_deadline {
                Some(deadline) => _ = self.timers.insert((deadline, Timer::Game(place))),
                None => self.seating.clear(place),
            }
        }
        table.last_used = self.now.steady;
        if old_deadline.is_some() {
            server.last_used = Some(self.now.steady);
        }
        if table.is_blank() || (place.owner.is_some() && new_deadline.is_none()) {
            server.tables.remove(&place.table_key());
        }
        self.mirror.mark_scores(place.scope, &mut server.ledger);
        if old_deadline.is_some() && new_deadline.is_none() {
            self.show_finale_to_features(place, earlier_effects);
        }
    }

    /// Handles the requests that this input has set free, and hands over all that is to be done.
    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        self.give_turns();
        while !self.released.is_empty() {
            for request in std::mem::take(&mut self.released) {
                self.admit(request);
            }
        }
        std::mem::take(&mut self.effects)
    }
}
