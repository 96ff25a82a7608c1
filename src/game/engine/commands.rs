//! Carries out a request that has been admitted, or hands it to its table or feature.

use super::outlet::Outlet;
use super::table::Table;
use super::{Engine, Key};
use crate::game::basics::{Asker, Person, Place};
use crate::game::features::FeatureCommand;
use crate::game::play::{Manner, Notice};
use crate::game::protocol::{Admin, Command, CommandError, Effect, Event, Job, Request, Task};
use crate::game::scores::Board;
use crate::game::settings::SettingChange;
use crate::{Hand, HandError, Target};

impl Engine {
    pub(super) fn carry_out(&mut self, Request { asker, command, round }: Request) {
        let asker = &asker;
        match command {
            Command::Play(play) => self.play(asker, play, round),
            Command::Feature(command) => self.ask_feature(asker, command),
            Command::Top { board, page } => self.show_top(asker, board, page),
            Command::Stats(who) => self.show_stats(asker, who.unwrap_or_else(|| asker.who.clone())),
            Command::Solve(hand, target) => self.solve(asker, hand, target),
            Command::SolveLatest => self.solve_latest(asker),
            Command::Help => self.tell(asker, Manner::Whisper, Event::Help),
            Command::HelpOn(topic) => self.tell(asker, Manner::Whisper, Event::HelpOn(topic)),
            Command::Settings => self.show_settings(asker, false),
            Command::Forget { confirmed: false } => {
                self.tell(asker, Manner::Whisper, Notice::ConfirmForget);
            }
            Command::Forget { confirmed: true } => {
                self.erase(asker.who.id, self.now.wall);
                self.mirror.mark(Key::Erasure(asker.who.id));
                self.tell(asker, Manner::Whisper, Notice::Forgotten);
            }
            Command::Admin(admin) => self.administer(asker, admin),
            Command::Invalid(error) => self.tell(asker, Manner::Whisper, Event::BadCommand(error)),
        }
    }

    /// Answers without touching a table, so that the server need not be in memory.
    pub(super) fn tell(&mut self, asker: &Asker, manner: Manner, event: impl Into<Event>) {
        self.outlet(asker.place).tell(asker, manner, event);
    }

    pub(super) fn outlet(&mut self, place: Place) -> Outlet<'_> {
        let settings = self.defaults.under(self.records.get(&place.scope).map(|r| &r.settings));
        Outlet { place, settings, effects: &mut self.effects, released: &mut self.released }
    }

    fn ask_feature(&mut self, asker: &Asker, command: FeatureCommand) {
        if command.is_play() {
            self.tell_features_of_play(asker.place.scope);
        }
        self.with_features(asker.place, Some(asker), |state, cx| {
            command.carry_out(asker, state, cx)
        });
    }

    fn show_top(&mut self, asker: &Asker, board: Board, page: u32) {
        self.at(asker.place, |_, cx, out| {
            let (own, today) = (Some(asker.who.id), cx.today());
            match cx.ledger.board_mut().map(|scores| scores.leaderboard(board, page, own, today)) {
                Some(page) => out.tell(asker, Manner::Reply, Event::Leaderboard(page.into())),
                None => out.tell(asker, Manner::Whisper, Notice::ScoresUnavailable),
            }
        });
    }

    fn show_stats(&mut self, asker: &Asker, who: Person) {
        self.at(asker.place, |_, cx, out| {
            let today = cx.today();
            match cx.ledger.board_mut().map(|scores| scores.stats(who.id, today)) {
                Some(Some(stats)) => out.tell(asker, Manner::Reply, Event::Stats(Box::new(stats))),
                Some(None) => out.tell(asker, Manner::Whisper, Notice::NoStats(who)),
                None => out.tell(asker, Manner::Whisper, Notice::ScoresUnavailable),
            }
        });
    }

    pub(super) fn show_settings(&mut self, asker: &Asker, changed: bool) {
        let (scope, now) = (asker.place.scope, self.now.wall);
        let settings = self.settings(scope);
        let more = self.feature_state(scope).and_then(|state| state.summary(settings, now));
        let screen = Event::Settings(Box::new(settings.summary(changed)), more.map(Box::new));
        self.tell(asker, Manner::Whisper, screen);
    }

    fn solve(&mut self, asker: &Asker, hand: Hand, target: Target) {
        if self.settings(asker.place.scope).own.solve_off {
            self.tell(asker, Manner::Whisper, Notice::SolveOff);
        } else if self.has_in_play(asker, hand) {
            self.tell(asker, Manner::Whisper, Notice::CardsInPlay);
        } else {
            let task = Task::Solve { asker: asker.clone(), hand, target };
            self.effects.push(Effect::Work(Job { place: asker.place, task }));
        }
    }

    fn solve_latest(&mut self, asker: &Asker) {
        if self.session(asker.place).is_some_and(|session| session.round().is_some()) {
            return self.tell(asker, Manner::Whisper, Notice::StillInPlay);
        }
        if let Some((hand, target)) = self.table(asker.place).and_then(Table::last_hand) {
            return self.solve(asker, hand, target);
        }
        let no_cards = CommandError::BadHand(HandError::Size(0));
        self.tell(asker, Manner::Whisper, Event::BadCommand(no_cards));
    }

    pub(super) fn has_in_play(&self, asker: &Asker, hand: Hand) -> bool {
        let scope = asker.place.scope;
        let today = self.settings(scope).date(self.now.wall);
        self.servers.get(&scope).is_some_and(|server| server.has_in_play(hand, today))
    }

    fn administer(&mut self, asker: &Asker, admin: Admin) {
        match admin {
            _ if !asker.powers.manage_server => {
                self.tell(asker, Manner::Whisper, Notice::NeedsManageServer);
            }
            Admin::Set(change) => self.change_setting(asker, change),
            Admin::Feature(command) => self.ask_feature(asker, command),
            Admin::RemoveScores(who) => self.clear_scores(asker, Some(who)),
            Admin::ResetScores { confirmed: true } => self.clear_scores(asker, None),
            Admin::ResetScores { confirmed: false } => {
                self.tell(asker, Manner::Whisper, Notice::ConfirmReset);
            }
        }
    }

    pub(super) fn change_setting(&mut self, asker: &Asker, change: SettingChange) {
        match change.apply(&mut self.record_mut(asker.place.scope).settings) {
            Ok(()) => {
                self.plan_duties(asker.place.scope);
                self.show_settings(asker, true);
            }
            Err(error) => self.tell(asker, Manner::Whisper, Notice::BadSetting(error)),
        }
    }

    /// Removes the scores of one player or, with `None`, of all.
    fn clear_scores(&mut self, asker: &Asker, only: Option<Person>) {
        self.at(asker.place, |_, cx, out| {
            let notice = cx.ledger.board_mut().map_or(Notice::ScoresUnavailable, |scores| {
                scores.clear_scores(only.as_ref().map(|who| who.id));
                only.map_or(Notice::ScoresReset, Notice::ScoresRemoved)
            });
            out.tell(asker, Manner::Whisper, notice);
        });
        if self.features.contains_key(&asker.place.scope) {
            self.with_features(asker.place, None, |state, _| {
                state.note_scores_removed();
                Vec::new()
            });
        }
    }
}
