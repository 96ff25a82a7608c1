//! What players can do to the game in their channel.

use super::{Attempted, Closure, Table, refusal};
use crate::game::basics::{Asker, RoundId};
use crate::game::engine::Session;
use crate::game::engine::outlet::Outlet;
use crate::game::features;
use crate::game::formats::Proposal;
use crate::game::play::{Attempt, Context, Ending, Intent, Manner, Notice, Stage};
use crate::game::protocol::{Command, Effect, Event, Hint, Lobby, Move, Plan, Request};

const MOST_DEFERRED: usize = 128;

impl Table {
    /// `round` is the one whose button or form was used.
    pub fn handle(
        &mut self,
        asker: &Asker,
        action: Move,
        round: Option<RoundId>,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        match &action {
            Move::Answer(answer) if self.is_too_late(answer, cx.now.steady) => {
                Err(Manner::React.of(Notice::TooLate))
            }
            Move::Answer(answer) if answer.intent == Intent::Overheard => {
                let has_hand = self.session().and_then(Session::round).is_some();
                let may_be_attempt = has_hand && !matches!(answer.judged, Some((_, None)));
                if may_be_attempt && self.make(asker, action, round, cx, out).is_ok() {
                    return Ok(());
                }
                self.pass_over_chat(cx)
            }
            _ => self.make(asker, action, round, cx, out),
        }
    }

    fn make(
        &mut self,
        asker: &Asker,
        action: Move,
        round: Option<RoundId>,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.session();
        let is_current = |id| {
            session.is_some_and(|session| session.answers_to(id, &action))
                || matches!(action, Move::Tap(tap) if self.carries_pad_over(id, tap))
        };
        if !round.is_none_or(is_current) {
            return Err(refusal(Notice::RoundOver));
        }
        let is_for_next_hand = session.and_then(Session::stage) == Some(Stage::Grace)
            && matches!(action, Move::Start(_) | Move::GoOn(_) | Move::Again);
        // A game that has begun waits for the dealer without limit, so a stop cannot wait with it.
        let may_overtake = action == Move::Stop && session.is_some_and(Session::awaits_dealer);
        let is_dealing = session.is_some_and(Session::is_dealing) && !may_overtake;
        if self.is_studying || is_dealing || is_for_next_hand {
            let command = Command::Play(action).for_later();
            self.defer(Request { asker: asker.clone(), command, round }, out);
            return Ok(());
        }
        match action {
            Move::Start(plan) => self.start(asker, plan, cx, out),
            Move::Again => self.start(asker, self.last_plan.clone(), cx, out),
            Move::GoOn(plan) => self.go_on(asker, plan, cx, out),
            Move::Pause => self.pause(asker, cx, out),
            Move::Join(side) => self.join(asker, side, cx, out),
            Move::Answer(answer) => self.answer(asker, answer, cx, out),
            Move::Tap(tap) => self.tap(asker, tap, round, cx, out),
            Move::NoSolution => self.attempt(asker, |_| Some(Attempt::NoSolution), cx, out),
            Move::OpenForm => self.open_form(asker, out),
            // In chat the whole channel reads a hint.
            Move::Hint => self.hint(asker, !asker.origin.is_interaction(), cx, out),
            Move::SharedHint => self.hint(asker, true, cx, out),
            Move::Skip => self.skip(asker, cx, out),
            Move::Stop => self.stop(asker, cx, out),
            Move::Accept => self.accept(asker, cx, out),
        }
    }

    fn defer(&mut self, request: Request, out: &mut Outlet) {
        if self.deferred.len() < MOST_DEFERRED {
            self.deferred.push(request);
        } else {
            out.effects.push(Effect::Shed("held"));
            out.tell(&request.asker, Manner::Acknowledge, Notice::Busy);
        }
    }

    /// Begins a game, or shows the one that is running.
    pub(super) fn start(
        &mut self,
        asker: &Asker,
        plan: Plan,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let Some(session) = self.session() else {
            return self.begin(Some(asker), plan, cx, out).map_err(refusal);
        };
        // Two people asked at once, and the deal answers them both.
        if session.round().is_some_and(|round| round.predates(asker.origin.id)) {
            return Err(Manner::Acknowledge.of(Notice::JustDealt));
        }
        let lobby = session.lobby(cx.now.steady).map(|lobby| Lobby { again: true, ..*lobby });
        let shown = session.deal(cx).map(Event::Deal).or(lobby.map(|it| Event::Lobby(it.into())));
        let between_hands = if session.is_held { Notice::Paused } else { Notice::HandComing };
        out.tell(asker, Manner::Appeal, shown.ok_or(refusal(between_hands))?);
        Ok(())
    }

    /// The game, if it has a hand in which `asker` has a say.
    fn game_with_hand(&self, asker: &Asker) -> Attempted<&Session> {
        let session = self.session().ok_or(refusal(Notice::NoRound))?;
        session.round().ok_or(refusal(Notice::HandComing))?;
        if !asker.powers.manage_messages {
            session.format.as_dyn().admits(asker.who.id).map_err(refusal)?;
        }
        Ok(session)
    }

    fn vote(&mut self, proposal: Proposal, asker: &Asker) -> Attempted {
        self.session.as_mut().ok_or(refusal(Notice::NoRound))?.vote(proposal, asker)
    }

    fn open_form(&self, asker: &Asker, out: &mut Outlet) -> Attempted {
        let round = self.game_with_hand(asker)?.round().ok_or(refusal(Notice::NoRound))?;
        out.tell(asker, Manner::Whisper, Event::Form(round.id, round.puzzle.clone()));
        Ok(())
    }

    fn hint(
        &mut self,
        asker: &Asker,
        is_shared: bool,
        cx: &Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.game_with_hand(asker)?;
        session.format.as_dyn().allows_hints().map_err(refusal)?;
        let puzzle = &session.round().ok_or(refusal(Notice::NoRound))?.puzzle;
        let advice = session.contest.as_dyn().advice(puzzle).map_err(refusal)?;
        let mut clues = advice.ok_or(refusal(Notice::NoHintLeft))?.clues;
        if is_shared {
            self.vote(Proposal::Hint, asker)?;
        }
        if let Some(round) = self.session.as_mut().and_then(|session| session.round_mut()) {
            let total = clues.len();
            clues.truncate(round.note_hint((!is_shared).then_some(&asker.who), total));
            let aside = features::aside_to_hint(asker.who.id, cx).filter(|_| asker.is_private());
            let hint =
                Hint { hand: round.puzzle.hand, clues, total, costs: round.is_scored, aside };
            let manner = if is_shared { Manner::Appeal } else { Manner::Whisper };
            out.tell(asker, manner, Event::Hint(Box::new(hint)));
        }
        self.keep_awake(cx);
        Ok(())
    }

    fn skip(&mut self, asker: &Asker, cx: &mut Context, out: &mut Outlet) -> Attempted {
        if self.game_with_hand(asker)?.stage() == Some(Stage::Grace) {
            return Err(Manner::Acknowledge.of(Notice::RoundOver));
        }
        self.vote(Proposal::Skip, asker)?;
        self.end_hand(Ending::Skipped, Some(asker), cx, out);
        Ok(())
    }

    fn stop(&mut self, asker: &Asker, cx: &mut Context, out: &mut Outlet) -> Attempted {
        self.vote(Proposal::Stop, asker)?;
        self.close(Closure::StoppedBy(asker), cx, out);
        Ok(())
    }
}
