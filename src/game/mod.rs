//! The rules, as a state machine: an [`Input`] and the time go in, [`Effect`]s come out.
//!
//! Nothing here does I/O or reads a clock, so tests play whole matches without waiting.

mod admin;
mod command;
mod company;
mod cooldown;
mod dealer;
mod effect;
mod event;
mod ids;
mod input;
mod job;
mod mirror;
pub mod modes;
pub mod options;
pub mod points;
mod puzzle;
mod round;
mod routing;
mod scores;
mod seen;
mod server;
mod session;
pub mod settings;
mod table;
#[cfg(test)]
pub mod tests;
mod turn;
mod upkeep;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use jiff::Timestamp;
use rand::rngs::StdRng;

pub use self::admin::{Admin, Setting};
pub use self::command::{Command, CommandError, DailyCommand, Format, after_prefix};
use self::cooldown::Cooldown;
pub use self::effect::{Audience, Effect, Output, Post, Weight};
pub use self::event::{
    Deal, Ending, Event, Form, Motion, Notice, RoundResult, Sequel, Series, Winner,
};
pub use self::ids::{ChannelId, Mention, Person, Place, RoundId, Scope, Snowflake, UserId};
pub use self::input::{Asker, Input, Message, Origin, Powers, Request, Via};
pub use self::job::{Cost, Job, NoDeal, Outcome};
pub use self::mirror::{Change, Saved};
use self::mirror::{Key, Mirror};
pub use self::modes::daily::{Daily, DailyNews, DailySummary};
pub use self::modes::duel::{Duel, DuelResult};
pub use self::modes::hunt::Find;
pub use self::modes::matches::Match;
pub use self::options::{Conflict, Options, Style};
pub use self::puzzle::Puzzle;
pub use self::scores::{
    ALONE_CAP, Board, Credit, Leaderboard, Player, RatingChange, Row, Scoreboard, Stats,
};
pub use self::seen::Seen;
use self::server::Server;
pub use self::server::ServerRecord;
pub use self::session::Session;
use self::settings::Rules;
pub use self::settings::{Defaults, SettingError, Settings, SettingsSummary, WrongAnswers};
use self::table::Table;
use self::turn::Turn;
pub use self::upkeep::RETENTION;

/// Every server's games and scores, and the one queue of their deadlines.
#[derive(Debug)]
pub struct Game {
    defaults: Defaults,
    servers: HashMap<Scope, Server>,
    /// One entry for each running game.
    timers: BTreeSet<(Timestamp, Place)>,
    cooldown: Cooldown,
    seen: Seen,
    /// Who asked to be forgotten, and when.
    erased: HashMap<UserId, Timestamp>,
    mirror: Mirror,
    rng: StdRng,
    /// The time of the input in hand.
    now: Timestamp,
    effects: Vec<Effect>,
    released: Vec<Request>,
}

impl Game {
    pub fn new(defaults: Defaults, rng: StdRng) -> Self {
        Self {
            defaults,
            servers: HashMap::new(),
            timers: BTreeSet::new(),
            cooldown: Cooldown::default(),
            seen: Seen::default(),
            erased: HashMap::new(),
            mirror: Mirror::default(),
            rng,
            now: Timestamp::UNIX_EPOCH,
            effects: Vec::new(),
            released: Vec::new(),
        }
    }

    pub fn handle(&mut self, input: Input, now: Timestamp) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Message(message) => self.hear(message),
            Input::Request(request) => self.receive(request),
            Input::Posted { place, round, message } => {
                self.at(place, |table, turn| table.posted(round, message, turn));
            }
            Input::Worked(place, Outcome::Dealt(round, puzzle)) => {
                self.at(place, |table, turn| table.dealt(round, puzzle, turn));
            }
            Input::Worked(place, Outcome::Solved(asker, puzzle)) => {
                self.at(place, |_, turn| match puzzle {
                    Some(puzzle) => turn.reply(&asker, Event::Solutions(Arc::from(puzzle))),
                    None => turn.whisper(&asker, Notice::Busy),
                });
            }
            Input::Loaded(scope, board) => self.loaded(scope, board),
            Input::Parent(place, parent) => self.parent_found(place, parent),
            Input::ChannelLost(place) => self.abandon(place),
            Input::Joined(scope) => self.set_present(scope, true),
            Input::Removed(scope) => self.removed_from(scope),
            Input::Roster { shard, total, servers } => self.compare_roster(shard, total, &servers),
            Input::Erased(user, asked) => self.erase(user, asked),
        }
        self.take_effects()
    }

    /// When [`Self::handle_deadline`] next has something to do.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.timers.first().map(|&(deadline, _)| deadline)
    }

    /// Acts on the earliest deadline, if it has passed.
    pub fn handle_deadline(&mut self, now: Timestamp) -> Option<Vec<Effect>> {
        let &(_, place) = self.timers.first().filter(|&&(deadline, _)| deadline <= now)?;
        self.now = now;
        self.at(place, Table::time_out);
        Some(self.take_effects())
    }

    pub fn games_running(&self) -> usize {
        self.timers.len()
    }

    fn table(&self, place: Place) -> Option<&Table> {
        self.servers.get(&place.scope)?.tables.get(&place.channel)
    }

    /// Runs one turn at a channel's table, then brings its timer and the mirror up to date.
    fn at(&mut self, place: Place, act: impl FnOnce(&mut Table, &mut Turn)) {
        let Some(server) = self.servers.get_mut(&place.scope) else { return };
        let table = server.tables.entry(place.channel).or_default();
        let old_deadline = table.deadline();
        let mut turn = Turn {
            now: self.now,
            place,
            rules: Rules { settings: &server.record.settings, defaults: &self.defaults },
            ledger: &mut server.ledger,
            rng: &mut self.rng,
            effects: &mut self.effects,
            released: &mut self.released,
            changed: false,
        };
        act(table, &mut turn);
        if turn.changed {
            self.mirror.mark(Key::Session(place));
        }
        if table.deadline() != old_deadline {
            if let Some(deadline) = old_deadline {
                self.timers.remove(&(deadline, place));
            }
            self.timers.extend(table.deadline().map(|deadline| (deadline, place)));
        }
        (table.last_used, server.last_used) = (self.now, self.now);
        server.mark_changed_scores(place.scope, &mut self.mirror);
    }

    /// Handles the requests that this input has set free, and hands over all that is to be done.
    fn take_effects(&mut self) -> Vec<Effect> {
        while !self.released.is_empty() {
            for request in std::mem::take(&mut self.released) {
                self.admit(request);
            }
        }
        std::mem::take(&mut self.effects)
    }
}
