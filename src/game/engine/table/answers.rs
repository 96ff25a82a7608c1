//! An answer's way to the contest, and what becomes of one that has no hand to go to.

use jiff::SignedDuration;

use super::{Attempted, Table, refusal};
use crate::game::basics::{Asker, Moment, Scope};
use crate::game::contests::Flow;
use crate::game::engine::outlet::Outlet;
use crate::game::engine::session::GRACE;
use crate::game::engine::{Phase, Session};
use crate::game::play::{Attempt, Context, Ending, Notice, Stage};
use crate::game::protocol::{Answer, Deal, Event};

/// For this long after a hand, a right answer to it is told that it came too late.
const LATE: SignedDuration = SignedDuration::from_secs(10);
/// Once all who are awaited have answered, anyone else has this long.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(3);

impl Table {
    pub fn has_just_ended_a_hand(&self, now: Moment) -> bool {
        self.last_hand.is_some_and(|last| now <= last.ended + LATE)
    }

    /// Whether it is right for the hand that has just ended, and not for the one on the table.
    pub(super) fn is_too_late(&self, answer: &Answer, now: Moment) -> bool {
        let Some((hand, target)) = self.last_hand().filter(|_| self.has_just_ended_a_hand(now))
        else {
            return false;
        };
        let open = self.session().and_then(Session::round).map(|round| &round.puzzle);
        let late = || Attempt::judge(&answer.text, answer.intent, (&hand, target), None, false);
        open.is_none_or(|puzzle| (puzzle.hand, puzzle.target) != (hand, target))
            && !matches!(answer.judged, Some((_, Some(Attempt::Right(_)))))
            && matches!(late(), Some(Attempt::Right(_)))
    }

    /// Chat is owed no explanation, but whoever writes to the bot alone is shown the way once.
    pub(super) fn pass_over_chat(&mut self, cx: &Context) -> Attempted {
        let is_dm = matches!(cx.place.scope, Scope::Dm(_));
        if is_dm && !std::mem::replace(&mut self.has_pointed_to_help, true) {
            return Err(refusal(Notice::SeeHelp));
        }
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        asker: &Asker,
        Answer { text, intent, judged }: Answer,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let judge = |session: &Session| match judged {
            Some((round, attempt)) if round == session.id => attempt,
            _ => session.judge(asker.who.id, &text, intent),
        };
        self.attempt(asker, judge, cx, out)
    }

    pub(super) fn attempt(
        &mut self,
        asker: &Asker,
        judge: impl FnOnce(&Session) -> Option<Attempt>,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.session().ok_or(refusal(Notice::NoRound))?;
        session.format.as_dyn().admits(asker.who.id).map_err(refusal)?;
        if session.round().ok_or(refusal(Notice::HandComing))?.predates(asker.origin.id) {
            return Err(refusal(Notice::RoundOver));
        }
        let attempt = judge(session).ok_or(refusal(Notice::NotAnAnswer))?;

        let Some(session) = self.session.as_deref_mut() else { return Ok(()) };
        let Phase::Playing(round) = &mut session.phase else { return Ok(()) };
        // Anything less would let a second account lift the cap on playing alone with `1+1`.
        let is_true_call = attempt == Attempt::NoSolution && !round.puzzle.is_solvable();
        if attempt.uses_the_cards() || is_true_call {
            cx.recent_players.note_answer(asker.who.id, cx.now.steady);
        }
        let answered = round.answered();
        let reaction = session.contest.as_dyn_mut().on_attempt(round, asker, attempt, cx);
        let has_new_answer = round.answered() > answered;
        if reaction.flow != Flow::GoOn && session.format.as_dyn().is_for_one() {
            // The next deal is the verdict.
            self.end_hand(Ending::Solved, Some(asker), cx, out);
            return Ok(());
        }
        out.say(asker, reaction.speech);
        match reaction.flow {
            // Only where others play along can an answer be under way.
            Flow::Decided if cx.place.scope.is_public() => {
                if round.stage == Stage::Open {
                    (round.stage, round.until) = (Stage::Grace, cx.now.steady + GRACE);
                }
            }
            Flow::Decided | Flow::Over => self.end_hand(Ending::Solved, None, cx, out),
            Flow::GoOn if session.is_all_out(cx.place.scope) => {
                self.end_hand(Ending::AllOut, None, cx, out);
            }
            Flow::GoOn => {
                if session.has_all_answers() {
                    session.set_deadline(session.deadline().min(cx.now.steady + LAST_CALL));
                }
                if has_new_answer && session.contest.as_dyn().has_private_answers() {
                    session.update_deal(cx, out);
                }
                self.keep_awake(cx);
            }
        }
        Ok(())
    }

    /// Starts the time of an untimed hand again, since its player is still there.
    pub(super) fn keep_awake(&mut self, cx: &Context) {
        if let Some(session) = self.session().filter(|game| game.format.as_dyn().is_untimed()) {
            self.set_deadline(session.latest_deadline(cx.now.steady));
        }
    }
}

impl Session {
    fn update_deal(&self, cx: &Context, out: &mut Outlet) {
        let first_message = self.round().and_then(|round| round.messages.first());
        if let (Some(&message), Some(deal)) = (first_message, self.deal(cx)) {
            out.edit(message, Event::Deal(Box::new(Deal { again: false, ..*deal })));
        }
    }
}
