//! The way in for a request: is it allowed, and must it wait?

use super::Engine;
use crate::game::basics::{Asker, ChannelId, Place, Scope};
use crate::game::play::{Manner, Notice};
use crate::game::protocol::{Command, Effect, Output, Request};
use crate::game::scores::Ledger;
use crate::language::Language;

const MOST_WAITING: usize = 1024;
const MOST_PARENTS: usize = 5000;

impl Engine {
    pub(super) fn receive(&mut self, request: Request) {
        let Request { asker, command, .. } = &request;
        if !self.dedup.is_first_sight(asker.origin.id) {
            return;
        }
        self.set_present(asker.place.scope, true);
        if asker.locale.is_some() {
            self.set_locale(asker.place.scope, asker.locale);
        }
        let is_exempt = (command.leads_to_answer()
            && (asker.is_private() || matches!(command, Command::Play(_))))
            || (matches!(command, Command::Admin(_)) && asker.powers.manage_server);
        if is_exempt || self.passes_cooldown(asker) {
            self.admit(request);
        }
    }

    /// Counts one request against the asker's cooldown, and turns it away if it is one too many.
    pub(super) fn passes_cooldown(&mut self, asker: &Asker) -> bool {
        let passes = asker.place.scope == Scope::Terminal
            || self.cooldown.allows(asker.place.channel, asker.who.id, self.now.steady);
        if !passes {
            self.effects.push(Effect::Shed("cooldown"));
            self.turn_away(asker, Notice::SlowDown);
        }
        passes
    }

    /// Makes sure that a server is in memory, with its scores there or on their way.
    pub(super) fn wake(&mut self, scope: Scope) {
        // Its scores must be found and deleted if it ever removes the bot.
        if scope.is_public() && self.record(scope).is_none() {
            self.record_mut(scope);
        }
        if matches!(scope, Scope::Group { .. } | Scope::Dm(_)) {
            self.note_use(scope);
        }
        let server = self.servers.entry(scope).or_default();
        if let Ledger::Stored = server.ledger {
            if self.mirror.enabled {
                server.ledger = Ledger::Loading;
                self.effects.push(Effect::Load(scope));
            } else {
                server.ledger = Ledger::Ready(Box::default());
            }
        }
    }

    pub(super) fn set_locale(&mut self, scope: Scope, locale: Option<Language>) {
        // The default language is stored as `None`, so most places need no row.
        let locale = locale.filter(|&language| language != self.defaults.language);
        if self.settings(scope).own.locale != locale {
            self.record_mut(scope).settings.locale = locale;
            if !matches!(scope, Scope::Server(_)) {
                self.note_use(scope);
            }
        }
    }

    fn note_use(&mut self, scope: Scope) {
        let today = Some(self.settings(scope).date(self.now.wall));
        if self.record(scope).is_some_and(|record| record.last_played != today) {
            self.record_mut(scope).last_played = today;
        }
    }

    /// Refuses a request, lets it wait for what it needs, or carries it out.
    pub(super) fn admit(&mut self, request: Request) {
        let asker = &request.asker;
        let Place { scope, channel, .. } = asker.place;
        let exempt = request.command.is_always_allowed();
        if !exempt && self.settings(scope).own.blocked.contains(&asker.who.id) {
            return self.turn_away(asker, Notice::Blocked);
        }
        if request.command.needs_scores() {
            self.wake(scope);
        }
        let settings = self.defaults.under(self.records.get(&scope).map(|r| &r.settings)).own;
        // With a list of channels, the server stays in memory to cache its threads' parents.
        if request.command.needs_scores() || !settings.channels.is_empty() {
            self.servers.entry(scope).or_default().last_used = Some(self.now.steady);
        }
        let Some(server) = self.servers.get_mut(&scope) else { return self.carry_out(request) };
        let allowed = if exempt { Some(true) } else { server.allows(channel, settings) };
        if allowed == Some(false) {
            let notice = Notice::WrongChannel(settings.channels.iter().copied().collect());
            self.turn_away(asker, notice);
        } else if allowed.is_some() && !matches!(server.ledger, Ledger::Loading) {
            if let Some(board) = server.ledger.board_mut() {
                board.rename(&asker.who);
            }
            self.carry_out(request);
        } else if server.waiting.len() < MOST_WAITING {
            if allowed.is_none() && server.parents_sought.insert(channel) {
                self.effects.push(Effect::Show(asker.place, Output::FindParent));
            }
            server.waiting.push(Request { command: request.command.for_later(), ..request });
        } else {
            self.effects.push(Effect::Shed("waiting"));
            self.turn_away(asker, Notice::Busy);
        }
    }

    /// Looks again at the requests that waited for a server's scores or a thread's parent.
    pub(super) fn release_waiting(&mut self, scope: Scope) {
        let Some(server) = self.servers.get_mut(&scope) else { return };
        self.released.append(&mut server.waiting);
    }

    pub(super) fn parent_found(&mut self, place: Place, parent: Option<ChannelId>) {
        let Some(server) = self.servers.get_mut(&place.scope) else { return };
        server.parents_sought.remove(&place.channel);
        if let Some(parent) = parent {
            if server.parents.len() >= MOST_PARENTS {
                server.parents.clear();
            }
            server.parents.insert(place.channel, parent);
            return self.release_waiting(place.scope);
        }
        let stranded: Vec<Request> =
            server.waiting.extract_if(.., |r| r.asker.place == place).collect();
        for request in stranded {
            self.turn_away(&request.asker, Notice::Busy);
        }
    }

    /// A refusal is silent in chat: the point of it is less noise.
    fn turn_away(&mut self, asker: &Asker, notice: Notice) {
        self.tell(asker, Manner::Acknowledge, notice);
    }
}
