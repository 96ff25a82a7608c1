//! Takes up a stored game where it was.

use super::Table;
use crate::game::basics::RoundId;
use crate::game::engine::outlet::Outlet;
use crate::game::engine::{Phase, Session};
use crate::game::play::Context;
use crate::game::protocol::{Effect, Event, Job, Task};

impl Table {
    pub fn resume(&mut self, mut session: Session, cx: &mut Context, out: &mut Outlet) {
        // It was stored by the wall clock, which may have been set back since.
        session.set_deadline(session.deadline().min(session.latest_deadline(cx.now.steady)));
        let large = session.round().filter(|round| round.puzzle.needs_study());
        let study = large.map(|round| Task::Study(round.id, round.puzzle.clone()));
        *self.session = Some(Box::new(session));
        // The database has it already.
        self.take_change();
        self.is_studying = study.is_some();
        match study {
            Some(task) => out.effects.push(Effect::Work(Job { place: cx.place, task })),
            None => self.finish_dealing(cx, out),
        }
    }

    pub fn studied(&mut self, id: RoundId, cx: &mut Context, out: &mut Outlet) {
        if self.is_studying && self.session().is_some_and(|session| session.id == id) {
            self.is_studying = false;
            self.finish_dealing(cx, out);
            out.released.append(&mut self.deferred);
        }
    }

    fn finish_dealing(&mut self, cx: &mut Context, out: &mut Outlet) {
        // An overdue game is left to its deadline, which deals with it at once.
        let is_cut_off = |game: &&Session| game.is_dealing() && game.deadline() > cx.now.steady;
        match self.session().filter(is_cut_off).map(Session::round) {
            // It may or may not be in the channel. If it is, the nonce keeps it from doubling.
            Some(Some(_)) => self.announce_deal(None, cx, out),
            Some(None) => self.draw(None, cx, out),
            None => self.show_unseen_lobby(cx, out),
        }
    }

    /// Nobody could join a lobby that the restart kept from being posted.
    fn show_unseen_lobby(&self, cx: &Context, out: &mut Outlet) {
        let is_unseen = |game: &&Session| {
            matches!(game.phase, Phase::Lobby { message: None, until } if until > cx.now.steady)
                && game.format.as_dyn().readiness().is_some()
        };
        if let Some(lobby) = self.session().filter(is_unseen).and_then(|it| it.lobby(cx.now.steady))
        {
            out.announce(None, Event::Lobby(lobby));
        }
    }
}
