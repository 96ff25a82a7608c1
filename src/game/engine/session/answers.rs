//! An answer to the open hand: it is judged, the contest rules on it, and the hand may end.

use jiff::SignedDuration;

use super::{GRACE, Phase, Refusal, Running, Session, StepResult, TableContext, Transition};
use crate::game::basics::{Asker, Scope, UserId};
use crate::game::contests::{Contest, Flow, Ruling};
use crate::game::formats::{Format, HandClock, Pacing};
use crate::game::play::{Attempt, Ending, Intent, Notice, Reply, Stage};
use crate::game::protocol::{Answer, Event, Judged};

/// Once all who are awaited have answered, anyone else has this long.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(3);

impl Session {
    /// `None` if there is no hand, or the text is no attempt at it.
    pub fn judge(&self, user: UserId, text: &str, intent: Intent) -> Option<Attempt> {
        self.round()?.judge(user, text, intent, &self.contest.terms().demands)
    }

    pub(super) fn has_solved(&self, user: UserId) -> bool {
        self.round()
            .and_then(|round| round.entrants.get(&user))
            .is_some_and(|it| it.right.is_some())
    }

    /// Whether a hand with private answers has nobody left to wait for.
    pub(super) fn has_all_answers(&self, scope: Scope) -> bool {
        if !self.contest.terms().has_private_answers {
            return false;
        }
        let mut awaited =
            if let Scope::Dm(user) = scope { vec![user] } else { self.format.awaited() };
        // A latecomer who has begun the hand is waited for too.
        if let Some(round) = self.round().filter(|_| !awaited.is_empty()) {
            awaited.extend(round.entrants.keys());
        }
        awaited.iter().any(|&user| self.has_solved(user))
            && awaited.iter().all(|&user| self.has_solved(user) || self.contest.is_out(user))
    }

    /// Whether all who may play this hand are out of it.
    fn is_all_out(&self, scope: Scope) -> bool {
        let players =
            if let Scope::Dm(user) = scope { Some(vec![user]) } else { self.fixed_players() };
        !self.is_in_grace()
            && players.is_some_and(|all| all.into_iter().all(|id| self.contest.is_out(id)))
    }
}

pub(super) fn answer(
    session: &mut Running,
    asker: &Asker,
    Answer { text, intent, judged }: Answer,
    cx: &mut TableContext,
) -> StepResult {
    check_may_answer(session, asker)?;
    let attempt = match judged {
        Judged::As(attempt) => attempt,
        Judged::NotYet => session.judge(asker.who.id, &text, intent),
    };
    take_attempt(session, asker, attempt.ok_or(Notice::NotAnAnswer)?, |_, reply| reply, cx)
}

pub(super) fn call_no_solution(
    session: &mut Running,
    asker: &Asker,
    cx: &mut TableContext,
) -> StepResult {
    check_may_answer(session, asker)?;
    take_attempt(session, asker, Attempt::NoSolution, |_, reply| reply, cx)
}

pub(super) fn check_may_answer(session: &Session, asker: &Asker) -> Result<(), Refusal> {
    session.format.admits(asker.who.id)?;
    if session.round().ok_or(Notice::HandComing)?.predates(asker.origin.id) {
        return Err(Notice::RoundOver.into());
    }
    Ok(())
}

/// Has the contest rule on an attempt. `present` may dress up the reply before it is sent.
pub(super) fn take_attempt(
    session: &mut Running,
    asker: &Asker,
    attempt: Attempt,
    present: impl FnOnce(&Session, Reply<Event>) -> Reply<Event>,
    cx: &mut TableContext,
) -> StepResult {
    take_part(session, asker, cx);
    let session: &mut Session = session;
    let Phase::Playing(round) = &mut session.phase else { return Err(Notice::HandComing.into()) };
    // Whoever chose the cards may still play them, since such a hand earns nothing.
    let has_chosen = round.options.hand.is_some() && session.starter == Some(asker.who.id);
    if !has_chosen && cx.known_hands.includes(asker.who.id, round.puzzle.hand, cx.now.wall) {
        cx.tell(asker, present(session, Reply::private(Notice::KnownHand)));
        return Ok(Transition::Continue);
    }
    let answered = round.answered();
    let Ruling { reply, flow } =
        session.contest.on_attempt(round, asker, attempt, &mut cx.for_modes());
    let has_new_answerer = round.answered() > answered;
    // Only where others play along can more answers be under way.
    let needs_grace = flow == Flow::EndAfterGrace && cx.place.scope.is_public();
    if flow != Flow::GoOn && session.format.terms().pacing == Pacing::Alone {
        // The next deal tells the verdict.
        return Ok(Transition::EndHand { ending: Ending::Solved, by: Some(asker.clone()) });
    }
    if needs_grace && round.stage == Stage::Open {
        (round.stage, round.until) = (Stage::Grace, cx.now.steady + GRACE);
        round.seconds_left_at_pause = None;
    } else if needs_grace {
        round.drop_right_answers_later_than(GRACE);
    }
    cx.tell(asker, present(session, reply.map(Into::into)));
    let ending = match flow {
        _ if needs_grace => return Ok(Transition::Continue),
        Flow::EndAfterGrace | Flow::EndNow => Ending::Solved,
        Flow::GoOn if session.is_all_out(cx.place.scope) => Ending::AllOut,
        Flow::GoOn => {
            go_on_with_hand(session, has_new_answerer, cx);
            return Ok(Transition::Continue);
        }
    };
    Ok(Transition::EndHand { ending, by: None })
}

fn go_on_with_hand(session: &mut Session, has_new_answerer: bool, cx: &mut TableContext) {
    if session.has_all_answers(cx.place.scope) {
        session.set_deadline(session.deadline().min(cx.now.steady + LAST_CALL));
    }
    // Where answers are private, the deal shows how many have answered.
    if has_new_answerer && session.contest.terms().has_private_answers {
        session.edit_deal(cx);
    }
}

/// Counts the asker among those who play the open hand, if the game admits them.
pub(super) fn take_part(session: &mut Running, Asker { who, .. }: &Asker, cx: &TableContext) {
    let Some(round) = session.round().filter(|_| session.format.admits(who.id).is_ok()) else {
        return;
    };
    // Most presses change nothing in the game, and so must not cause a save.
    if !round.has_entrant(who)
        && let Some(round) = session.round_mut()
    {
        round.note_entrant(who);
    }
    if session.format.terms().clock == HandClock::UntilIdle {
        let deadline = session.fresh_deadline(cx.now.steady);
        session.set_deadline(deadline);
    }
}
