//! What players can do to the game in their channel.

use jiff::SignedDuration;

use super::{Closure, Table};
use crate::game::basics::{Asker, RoundId};
use crate::game::contests::Flow;
use crate::game::engine::outlet::Outlet;
use crate::game::engine::{Phase, Session};
use crate::game::formats::Motion;
use crate::game::play::{Attempt, Context, Ending, Intent, Manner, Notice, Speech, Stage};
use crate::game::protocol::{Answer, Command, Effect, Event, Move, Plan, Request};

const MOST_HELD: usize = 128;
const GRACE: SignedDuration = SignedDuration::from_millis(1500);

/// A move that is not made has a reason, which the asker is told.
type Attempted<T = ()> = Result<T, Speech<Event>>;

fn refusal(reason: impl Into<Event>) -> Speech<Event> {
    Manner::Whisper.of(reason)
}

impl Table {
    /// `round` is the one whose button or form was used.
    pub fn handle(
        &mut self,
        asker: &Asker,
        play: Move,
        round: Option<RoundId>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let session = self.session();
        if round.is_some_and(|id| !session.is_some_and(|session| session.answers_to(id))) {
            return out.tell(asker, Manner::Whisper, Notice::RoundOver);
        }
        let in_grace = session.and_then(Session::stage) == Some(Stage::Grace);
        if session.is_some_and(Session::is_dealing) || (in_grace && matches!(play, Move::Start(_)))
        {
            let request = Request { asker: asker.clone(), command: Command::Play(play), round };
            return self.hold(request, out);
        }
        let outcome = match play {
            Move::Start(game) => self.start(asker, game, cx, out),
            Move::Answer(answer) => self.answer(asker, answer, cx, out),
            Move::NoSolution => self.attempt(asker, |_| Some(Attempt::NoSolution), cx, out),
            Move::OpenForm => self.open_form(asker, out),
            Move::Hint => self.hint(asker, out),
            Move::Skip => self.skip(asker, cx, out),
            Move::Stop => self.stop(asker, cx, out),
            Move::Accept => self.accept(asker, cx, out),
        };
        if let Err(reason) = outcome {
            out.say(asker, reason);
        }
    }

    fn hold(&mut self, request: Request, out: &mut Outlet) {
        if self.held.len() < MOST_HELD {
            self.held.push(request);
        } else {
            out.effects.push(Effect::Shed("held"));
            out.tell(&request.asker, Manner::Acknowledge, Notice::Busy);
        }
    }

    /// Begins a game, or shows the one that is running.
    fn start(
        &mut self,
        asker: &Asker,
        plan: Plan,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let Some(session) = self.session() else {
            return self.begin(asker, plan, cx, out).map_err(refusal);
        };
        // Two people asked at once, and the deal answers them both.
        if session.round().is_some_and(|round| round.predates(asker.origin.id)) {
            return Err(Manner::Acknowledge.of(Notice::JustDealt));
        }
        let now = cx.now.steady;
        let shown = session.deal(now).map(Event::Deal).or_else(|| session.lobby(true, now));
        out.tell(asker, Manner::Appeal, shown.ok_or(refusal(Notice::HandComing))?);
        Ok(())
    }

    fn accept(&mut self, asker: &Asker, cx: &mut Context, out: &mut Outlet) -> Attempted {
        let session = self.session.as_mut().filter(|s| matches!(s.phase, Phase::Lobby { .. }));
        let session = session.ok_or(refusal(Notice::NothingToAccept))?;
        session.format.borrow_mut().accept(asker).map_err(refusal)?;
        self.draw(Some(asker.clone()), cx, out);
        Ok(())
    }

    fn answer(
        &mut self,
        asker: &Asker,
        Answer { text, intent, judged }: Answer,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let judge = |session: &Session| match judged {
            Some((round, attempt)) if round == session.id => Some(attempt),
            _ => session.judge(&text, intent),
        };
        // Chat is owed no explanation.
        self.attempt(asker, judge, cx, out)
            .or_else(|reason| if intent == Intent::Addressed { Err(reason) } else { Ok(()) })
    }

    fn attempt(
        &mut self,
        asker: &Asker,
        judge: impl FnOnce(&Session) -> Option<Attempt>,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.session().ok_or(refusal(Notice::NoRound))?;
        session.format.borrow().admits(asker.who.id).map_err(refusal)?;
        if session.round().ok_or(refusal(Notice::HandComing))?.predates(asker.origin.id) {
            return Err(refusal(Notice::RoundOver));
        }
        let attempt = judge(session).ok_or(refusal(Notice::NotAnAnswer))?;

        let Some(session) = self.session.as_deref_mut() else { return Ok(()) };
        let Phase::Playing(round) = &mut session.phase else { return Ok(()) };
        cx.recent_players.note_answer(asker.who.id, cx.now.steady);
        let reaction = session.contest.borrow_mut().on_attempt(round, asker, attempt, cx);
        out.say(asker, reaction.speech);
        match reaction.flow {
            // Only where others play along can an answer be under way.
            Flow::Decided if cx.place.scope.is_public() => {
                if round.stage == Stage::Open {
                    (round.stage, round.until) = (Stage::Grace, cx.now.steady + GRACE);
                }
            }
            Flow::Decided | Flow::Over => self.end_hand(Ending::Solved, None, cx, out),
            Flow::GoOn => {
                if session.is_all_out(cx.place.scope) {
                    self.end_hand(Ending::AllOut, None, cx, out);
                }
            }
        }
        Ok(())
    }

    /// The game, if it has a hand in which `asker` has a say.
    fn game_with_hand(&self, asker: &Asker) -> Attempted<&Session> {
        let session = self.session().ok_or(refusal(Notice::NoRound))?;
        session.round().ok_or(refusal(Notice::HandComing))?;
        if !asker.powers.manage_messages {
            session.format.borrow().admits(asker.who.id).map_err(refusal)?;
        }
        Ok(session)
    }

    fn vote(&mut self, motion: Motion, asker: &Asker) -> Attempted {
        self.session.as_mut().ok_or(refusal(Notice::NoRound))?.vote(motion, asker)
    }

    fn open_form(&self, asker: &Asker, out: &mut Outlet) -> Attempted {
        let round = self.game_with_hand(asker)?.round().ok_or(refusal(Notice::NoRound))?;
        out.tell(asker, Manner::Whisper, Event::Form(round.id, round.puzzle.clone()));
        Ok(())
    }

    fn hint(&mut self, asker: &Asker, out: &mut Outlet) -> Attempted {
        let session = self.game_with_hand(asker)?;
        let round = session.round().ok_or(refusal(Notice::NoRound))?;
        let open = session.contest.borrow().open_solutions(&round.puzzle).map_err(refusal)?;
        let solution = open.into_iter().next().ok_or(refusal(Notice::NoRound))?;
        // In chat the whole channel reads it.
        let reader = asker.origin.is_interaction().then_some(&asker.who);
        if reader.is_none() {
            self.vote(Motion::Hint, asker)?;
        }
        if let Some(round) = self.session.as_mut().and_then(|session| session.round_mut()) {
            let (number, costs) = (round.note_hint(reader), round.options.is_scored());
            out.tell(asker, Manner::Whisper, Event::Hint { number, solution, costs });
        }
        Ok(())
    }

    fn skip(&mut self, asker: &Asker, cx: &mut Context, out: &mut Outlet) -> Attempted {
        if self.game_with_hand(asker)?.stage() == Some(Stage::Grace) {
            return Err(Manner::Acknowledge.of(Notice::RoundOver));
        }
        self.vote(Motion::Skip, asker)?;
        self.end_hand(Ending::Skipped, Some(asker.origin), cx, out);
        Ok(())
    }

    fn stop(&mut self, asker: &Asker, cx: &mut Context, out: &mut Outlet) -> Attempted {
        self.vote(Motion::Stop, asker)?;
        self.close(Closure::StoppedBy(asker), cx, out);
        Ok(())
    }
}
