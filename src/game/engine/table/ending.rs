//! The end of a hand, and of a game.

use super::{LastHand, Table};
use crate::game::basics::{Asker, Origin, UserId};
use crate::game::engine::outlet::Outlet;
use crate::game::engine::{Phase, Session};
use crate::game::formats::Next;
use crate::game::play::{Context, Ending, Manner, Notice, RoundResult, Stage};
use crate::game::protocol::{AfterHand, Effect, Event, HandOver, Output};

/// Why a whole game ends before its time.
#[derive(Clone, Copy)]
pub(in crate::game::engine) enum Closure<'a> {
    StoppedBy(&'a Asker),
    /// A player whom it cannot do without is gone.
    LeftBy(UserId),
    Unasked(Ending),
}

impl Table {
    /// Ends the open hand. The game goes on, unless that was its last.
    pub(super) fn end_hand(
        &mut self,
        ending: Ending,
        asker: Option<&Asker>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let cause = asker.map(|asker| asker.origin);
        let Some(mut session) = self.clear(cx, out) else { return };
        let Some((result, next)) = session.score_hand(ending, cx, out) else { return };
        if next == Next::Done {
            return session.conclude(Some(result), cause, None, cx, out);
        }
        let players = session.players();
        let contest = std::mem::replace(&mut session.contest, session.rules.contest.begin());
        if session.format.as_dyn().is_for_one() {
            *self.session = Some(session);
            return self.draw(asker.cloned(), cx, out);
        }
        let format = session.format.clone();
        let after = if session.is_held {
            AfterHand::Paused(format, session.id)
        } else {
            AfterHand::NextHand(format)
        };
        let over = HandOver { result, contest, after };
        out.announce_result(cause, Event::Result(Box::new(over)), &players);
        session.phase = Phase::Pause { until: cx.now.steady + session.pause(cx) };
        session.votes.clear();
        *self.session = Some(session);
    }

    /// Ends the whole game, in whatever phase it is.
    pub fn close(&mut self, closure: Closure, cx: &mut Context, out: &mut Outlet) {
        let Some(mut session) = self.clear(cx, out) else { return };
        let (ending, cause, quitter) = match closure {
            Closure::StoppedBy(asker) => (Ending::Stopped, Some(asker.origin), Some(asker.who.id)),
            Closure::LeftBy(user) => (Ending::Stopped, None, Some(user)),
            Closure::Unasked(ending) => (ending, None, None),
        };
        match &session.phase {
            Phase::Lobby { .. } => {
                out.show(Output::Withdraw(session.id));
                session.update_lobby(true, cx, out);
                if let Some(event) = session.format.as_dyn().called_off(ending) {
                    out.report(cause, event);
                }
                return;
            }
            Phase::Drawing { asker, .. } => {
                out.effects.push(Effect::CancelWork(cx.place, session.id));
                if let Some(asker) = asker {
                    out.tell(asker, Manner::Acknowledge, Notice::Busy);
                }
            }
            Phase::Playing(round) if round.stage == Stage::Dealing => {
                out.show(Output::Withdraw(session.id));
            }
            Phase::Playing(_) | Phase::Pause { .. } => {}
        }
        let result = session.score_hand(ending, cx, out).map(|(result, _)| result);
        // A game that never showed a hand has nothing to conclude.
        if result.is_some() || session.format.as_dyn().hands_played() > 0 {
            session.conclude(result, cause, quitter, cx, out);
        }
    }

    /// Takes the game off the table, so that nothing can end it twice.
    fn clear(&mut self, cx: &Context, out: &mut Outlet) -> Option<Box<Session>> {
        out.released.append(&mut self.deferred);
        let session = self.session.take()?;
        if std::mem::take(&mut self.is_studying) {
            out.effects.push(Effect::CancelWork(cx.place, session.id));
        }
        if let Some(round) = session.round().filter(|round| round.stage != Stage::Dealing) {
            let (hand, target) = (round.puzzle.hand, round.puzzle.target);
            self.last_hand = Some(LastHand { id: round.id, hand, target, ended: cx.now.steady });
        }
        Some(session)
    }
}

impl Session {
    /// `None` if no hand is open.
    fn score_hand(
        &mut self,
        ending: Ending,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Option<(RoundResult, Next)> {
        let Phase::Playing(round) = &self.phase else { return None };
        if round.stage == Stage::Dealing {
            return None;
        }
        // A private deal is replaced by whatever follows it.
        for &message in round.messages.iter().filter(|_| cx.place.owner.is_none()) {
            out.show(Output::Retire(message, self.deal(cx)?, cx.settings.language()));
        }
        let result = self.contest.as_dyn().finish(round, ending, cx);
        let next = self.format.as_dyn_mut().next(round, &result, cx);
        Some((result, next))
    }

    /// Posts the last hand's result, if there is one, and then the format's last word.
    fn conclude(
        self,
        result: Option<RoundResult>,
        mut cause: Option<Origin>,
        quitter: Option<UserId>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let players = self.players();
        let finale = self.format.as_dyn().conclude(self.rules, quitter, cx);
        if let Some(result) = result.filter(|_| !self.format.as_dyn().is_for_one()) {
            let after =
                if finale.is_some() { AfterHand::Finale } else { AfterHand::GameOver(self.rules) };
            let over = HandOver { result, contest: self.contest, after };
            out.announce_result(cause.take(), Event::Result(Box::new(over)), &players);
        }
        if let Some(finale) = finale {
            out.announce_result(cause, finale.into(), &players);
        }
    }
}
