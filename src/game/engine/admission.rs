//! The way in for a request: is it one, is it allowed, and must it wait?

use super::Game;
use crate::game::basics::{Asker, ChannelId, Place, Scope};
use crate::game::play::{Attempt, Intent, Manner, Notice};
use crate::game::protocol::command::after_prefix;
use crate::game::protocol::{Answer, ChatMessage, Command, Effect, Move, Output, Request};
use crate::game::scores::Ledger;

const MOST_WAITING: usize = 1024;
const MOST_PARENTS: usize = 5000;

impl Game {
    /// Chat where there is no game costs two look-ups and a prefix check.
    pub(super) fn hear(&mut self, ChatMessage { asker, text, addressed, mentions }: ChatMessage) {
        let place = asker.place;
        let prefix = self.settings(place.scope).prefix();
        let command =
            if let Some(words) = after_prefix(&text, prefix).or(addressed.then_some(&text)) {
                Command::parse(words, &mentions, |text| self.as_answer(place, text))
            } else {
                let judged = self.session(place).and_then(|session| {
                    Some((session.id, session.judge(&text, Intent::Overheard)?))
                });
                // In a DM it may be meant for a feature.
                if judged.is_none() && !asker.is_private() {
                    return;
                }
                Command::Play(Move::Answer(Answer { text, intent: Intent::Overheard, judged }))
            };
        self.receive(Request { asker, command, round: None });
    }

    /// Text that came with the prefix, if it is an attempt.
    fn as_answer(&self, place: Place, text: &str) -> Option<Answer> {
        let judged = match self.session(place).filter(|session| session.round().is_some()) {
            Some(session) => Some((session.id, session.judge(text, Intent::Addressed)?)),
            None if Attempt::is_one(text) => None,
            None => return None,
        };
        Some(Answer { judged, ..Answer::addressed(text) })
    }

    pub(super) fn receive(&mut self, request: Request) {
        let Asker { origin, place, ref who, powers } = request.asker;
        if !self.dedup.is_first_sight(origin.id) {
            return;
        }
        self.wake(place.scope);
        let is_exempt = place.scope == Scope::Terminal
            || request.command.leads_to_answer()
            || (matches!(request.command, Command::Admin(_)) && powers.manage_server);
        if !is_exempt && !self.cooldown.allows(place.channel, who.id, self.now.steady) {
            self.effects.push(Effect::Shed("cooldown"));
            return self.turn_away(&request.asker, Notice::SlowDown);
        }
        self.admit(request);
    }

    /// Makes sure that a server is in memory, with its scores there or on their way.
    pub(super) fn wake(&mut self, scope: Scope) {
        if scope.is_public() && self.record(scope).is_none_or(|record| record.removed.is_some()) {
            self.record_mut(scope).removed = None;
        }
        let server = self.servers.entry(scope).or_default();
        server.last_used = self.now.steady;
        if let Ledger::Stored = server.ledger {
            if self.mirror.enabled {
                server.ledger = Ledger::Loading;
                self.effects.push(Effect::Load(scope));
            } else {
                server.ledger = Ledger::Ready(Box::default());
            }
        }
    }

    /// Refuses a request, lets it wait for what it needs, or carries it out.
    pub(super) fn admit(&mut self, request: Request) {
        let asker = &request.asker;
        let Place { scope, channel } = asker.place;
        let settings = self.defaults.under(self.records.get(&scope).map(|r| &r.settings)).own;
        let Some(server) = self.servers.get_mut(&scope) else { return };
        let exempt = request.command.is_always_allowed();
        let allowed = if exempt { Some(true) } else { server.allows(channel, settings) };
        if !exempt && settings.blocked.contains(&asker.who.id) {
            self.turn_away(asker, Notice::Blocked);
        } else if allowed == Some(false) {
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
            server.waiting.push(request);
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
