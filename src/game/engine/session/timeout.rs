//! What happens when the deadline of a game's phase has passed.

use jiff::SignedDuration;

use super::ending::{self, StopReason};
use super::{Phase, Running, Session, TableContext, Transition, dealing, pause};
use crate::game::engine::pending;
use crate::game::formats::{Format, Lobby};
use crate::game::play::Ending;
use crate::game::protocol::{Effect, NoDeal};

/// How much longer a restored round lasts each time that its hand is found not yet solved.
const WAIT_FOR_SOLVER: SignedDuration = SignedDuration::from_secs(1);

pub fn on_deadline(session: &mut Running, cx: &mut TableContext) -> Transition {
    // Since the timer ran out, an answer may have moved the deadline, or an outage stopped the clock.
    if session.timer().is_none_or(|deadline| deadline > cx.now.steady) {
        return Transition::Continue;
    }
    let is_ready =
        matches!(session.format.terms().lobby, Some(Lobby::Open { reason_to_wait: None, .. }));
    match session.phase {
        _ if cx.memory.is_solving => session.set_deadline(cx.now.steady + WAIT_FOR_SOLVER),
        Phase::BetweenHands { .. } => dealing::draw(session, None, cx),
        Phase::Lobby { .. } if is_ready => dealing::draw(session, None, cx),
        // A game that has begun keeps asking the dealer. One that has not is called off.
        Phase::Drawing { ref asker, .. } if session.format.hands_played() > 0 => {
            let asker = asker.clone();
            cx.effects.push(Effect::CancelWork(cx.place, session.id));
            dealing::draw(session, asker.as_ref(), cx);
        }
        Phase::Drawing { .. } => {
            let id = session.id;
            return dealing::on_drawn(session, id, Err(NoDeal::Busy), cx);
        }
        Phase::Playing(_) if session.has_all_answers(cx.place.scope) => {
            return Transition::EndHand { ending: Ending::Solved, by: None };
        }
        Phase::Playing(ref round) if round.seconds_left_at_pause.is_some() => {
            pause::resume(session, cx);
        }
        Phase::Playing(_) if !session.is_dealing() => {
            return Transition::EndHand { ending: Ending::TimeUp, by: None };
        }
        Phase::Playing(_) if waits_for_its_deal(session, cx) => {
            let later = session.fresh_deadline(cx.now.steady);
            session.set_deadline(later);
        }
        Phase::Lobby { .. } | Phase::Playing(_) => {
            return ending::stop(session, StopReason::Unasked(Ending::TimeUp), cx);
        }
    }
    Transition::Continue
}

/// A game that has begun outlasts a time in which its deal cannot be posted. So does any game where
/// the bot can only answer, since there the deal must wait for someone to press or type something.
fn waits_for_its_deal(session: &Session, cx: &TableContext) -> bool {
    (session.format.has_begun() || cx.place.needs_interactions())
        && cx.now.wall.duration_since(session.started).abs() < pending::POST_LIFETIME
}
