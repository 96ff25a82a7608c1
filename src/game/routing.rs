//! The way of a request: is it one, is it allowed, and whose business is it.

use super::command::after_prefix;
use super::job::Task;
use super::mirror::Key;
use super::modes::daily;
use super::scores::Ledger;
use super::{
    Asker, ChannelId, Command, DailyCommand, Effect, Event, Format, Game, Job, Message, Notice,
    Options, Output, Place, Request, Scope,
};
use crate::{Hand, Target};

const MOST_WAITING: usize = 1024;
const MOST_PARENTS: usize = 5000;

impl Game {
    /// Chat where there is no game costs a look-up and a prefix check.
    pub(super) fn hear(&mut self, Message { asker, text, addressed, mentions }: Message) {
        let server = self.servers.get(&asker.place.scope);
        let prefix =
            server.map_or(&self.defaults.prefix, |server| server.rules(&self.defaults).prefix());
        let round = server.and_then(|server| server.tables.get(&asker.place.channel)?.round());
        let command = match after_prefix(&text, prefix).or(addressed.then_some(&text)) {
            Some(words) => Command::parse(words, &mentions),
            // In a DM it may be meant for the daily.
            None if asker.is_private() => Command::Say(text),
            None if round.is_some_and(|round| round.read(&text, false).is_some()) => {
                Command::Say(text)
            }
            None => return,
        };
        self.receive(Request { asker, command, round: None });
    }

    pub(super) fn receive(&mut self, request: Request) {
        let Asker { origin, place, ref who, .. } = request.asker;
        if !self.seen.is_first_sight(origin.id) {
            return;
        }
        self.wake(place.scope);
        let is_exempt = place.scope == Scope::Terminal
            || request.command.leads_to_answer()
            || (matches!(request.command, Command::Admin(_)) && request.asker.powers.manage_server);
        if !is_exempt && !self.cooldown.allows(place.channel, who.id, self.now) {
            self.effects.push(Effect::Shed("cooldown"));
            return self.turn_away(&request.asker, Notice::SlowDown);
        }
        self.admit(request);
    }

    /// Makes sure that a server is in memory, with its scores there or on their way.
    pub(super) fn wake(&mut self, scope: Scope) {
        let is_new = !self.servers.contains_key(&scope);
        let server = self.servers.entry(scope).or_default();
        server.last_used = self.now;
        if (server.record.removed.take().is_some() || is_new) && scope.is_public() {
            self.mirror.mark(Key::Server(scope));
        }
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
        let Some(server) = self.servers.get_mut(&asker.place.scope) else { return };
        let exempt = request.command.is_always_allowed();
        let allowed = if exempt { Some(true) } else { server.allows(asker.place.channel) };
        let settings = &server.record.settings;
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
            if allowed.is_none() && server.parents_sought.insert(asker.place.channel) {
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

    fn carry_out(&mut self, request: Request) {
        let asker = &request.asker;
        match request.command {
            Command::Invalid(error) => self.whisper(asker, Notice::BadCommand(error)),
            Command::Help => self.whisper(asker, Event::Help),
            Command::Settings => self.at(asker.place, |_, turn| {
                turn.whisper(asker, Event::Settings(Box::new(turn.rules.summary(false))));
            }),
            Command::Admin(admin) => self.administer(asker, admin),
            Command::Forget { confirmed: false } => self.whisper(asker, Notice::ConfirmForget),
            Command::Forget { confirmed: true } => {
                self.erase(asker.who.id, self.now);
                self.mirror.mark(Key::Erasure(asker.who.id));
                self.whisper(asker, Notice::Forgotten);
            }
            Command::Top { board, page } => {
                self.at(asker.place, |_, turn| match turn.ledger.board() {
                    Some(scores) => {
                        let page =
                            scores.leaderboard(board, page, Some(asker.who.id), turn.today());
                        turn.reply(asker, Event::Leaderboard(page));
                    }
                    None => turn.whisper(asker, Notice::ScoresUnavailable),
                });
            }
            Command::Stats(person) => self.at(asker.place, |_, turn| {
                let who = person.unwrap_or_else(|| asker.who.clone());
                match turn.ledger.board().map(|scores| scores.stats(who.id, turn.today())) {
                    Some(Some(stats)) => turn.reply(asker, Event::Stats(Box::new(stats))),
                    Some(None) => turn.whisper(asker, Notice::NoStats(who)),
                    None => turn.whisper(asker, Notice::ScoresUnavailable),
                }
            }),
            Command::Solve(hand, target) => self.solve(request.asker, hand, target),
            Command::Daily(command) => {
                self.at(asker.place, |_, turn| daily::handle(asker, command, turn));
            }
            Command::Start(Format::Single, Options { hand: Some(hand), .. })
                if self.table(asker.place).is_none_or(|table| table.session.is_none())
                    && self.has_in_play(asker.place.scope, hand) =>
            {
                self.whisper(asker, Notice::CardsInPlay);
            }
            _ => self.play(request),
        }
    }

    fn play(&mut self, request: Request) {
        self.at(request.asker.place, |table, turn| {
            let meant = matches!(request.command, Command::Answer(_));
            match request.command {
                Command::Answer(text) | Command::Say(text)
                    if request.round.is_none()
                        && daily::claims(
                            &request.asker,
                            &text,
                            meant,
                            table.session.is_some(),
                            turn,
                        ) =>
                {
                    daily::handle(&request.asker, DailyCommand::Answer(None, text), turn);
                }
                _ => table.handle(request, turn),
            }
        });
    }

    fn solve(&mut self, asker: Asker, hand: Hand, target: Target) {
        let place = asker.place;
        if self.servers.get(&place.scope).is_some_and(|server| server.record.settings.solve_off) {
            self.whisper(&asker, Notice::SolveOff);
        } else if self.has_in_play(place.scope, hand) {
            self.whisper(&asker, Notice::CardsInPlay);
        } else {
            self.effects
                .push(Effect::Work(Job { place, task: Task::Solve { asker, hand, target } }));
        }
    }

    fn has_in_play(&self, scope: Scope, hand: Hand) -> bool {
        let server = self.servers.get(&scope);
        server.is_some_and(|server| {
            server.has_in_play(hand, server.rules(&self.defaults).date(self.now))
        })
    }

    pub(super) fn whisper(&mut self, asker: &Asker, event: impl Into<Event>) {
        self.at(asker.place, |_, turn| turn.whisper(asker, event));
    }

    /// A refusal is silent in chat: the point of it is less noise.
    fn turn_away(&mut self, asker: &Asker, notice: Notice) {
        self.at(asker.place, |_, turn| turn.acknowledge(asker, notice));
    }
}
