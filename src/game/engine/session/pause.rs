//! Lets a game's starter hold it with `pause`, and move it on with `next`.

use jiff::SignedDuration;

use super::{Phase, Running, Session, StepResult, TableContext, Transition, dealing, moves};
use crate::game::basics::{Asker, Via};
use crate::game::contests::Contest;
use crate::game::formats::{Format, Lobby, Pacing, Proposal};
use crate::game::play::{Ending, Notice, Reply, Round, Stage};

pub(super) const USUAL: SignedDuration = SignedDuration::from_secs(5);
/// A starter who plays alone has only their own result to read.
const ALONE: SignedDuration = SignedDuration::from_secs(2);
/// A game that was paused goes on by itself after this long, so that it frees its channel.
pub(super) const LONGEST: SignedDuration = SignedDuration::from_mins(15);
/// A `next` that is typed so soon after a deal was meant for the pause before it.
const JUST_DEALT_MILLIS: u32 = 3000;

/// How long the game waits between two hands.
pub(super) fn length(session: &Session) -> SignedDuration {
    let starter = session.starter.filter(|_| session.format.terms().pacing == Pacing::ByStarter);
    if session.is_paused {
        LONGEST
    } else if starter.is_some_and(|user| session.players().iter().all(|&it| it == user)) {
        ALONE
    } else {
        USUAL
    }
}

/// Stops the clock of the open hand, and holds the next one. Answers still count meanwhile.
pub(super) fn pause(session: &mut Running, asker: &Asker, cx: &mut TableContext) -> StepResult {
    if session.format.terms().pacing != Pacing::ByStarter || session.is_in_lobby() {
        return Err(Notice::NothingToPause.into());
    }
    if !session.is_led_by(asker) {
        return Err(Notice::StarterOnly.into());
    }
    let now = session.clock(cx.now.steady);
    let was_paused = std::mem::replace(&mut session.is_paused, true);
    match session.round_mut() {
        _ if was_paused => {}
        Some(round) if round.stage == Stage::Open => {
            (round.seconds_left_at_pause, round.until) =
                (Some(round.seconds_left(now)), now + LONGEST);
            session.edit_deal(cx);
        }
        Some(_) => {}
        None => session.set_deadline(now + LONGEST),
    }
    let stops_clock = session.round().is_some_and(|round| round.seconds_left_at_pause.is_some());
    cx.tell(asker, Reply::public(if stops_clock { Notice::ClockPaused } else { Notice::Paused }));
    Ok(Transition::Continue)
}

/// Takes back a pause. If it had stopped the clock of the open hand, that runs again.
pub(super) fn resume(session: &mut Session, cx: &mut TableContext) {
    let now = session.clock(cx.now.steady);
    session.is_paused = false;
    if let Some(round) = session.round_mut()
        && let Some(seconds) = round.seconds_left_at_pause.take()
    {
        round.until = now.plus_seconds(seconds);
        session.edit_deal(cx);
    }
}

/// Ends a pause, an open lobby, or a hand with private answers, which otherwise runs its whole time.
/// Where there is none of these, it shows the game as it stands.
pub(super) fn go_on(session: &mut Running, asker: &Asker, cx: &mut TableContext) -> StepResult {
    if session.is_paused && session.is_led_by(asker) {
        resume(session, cx);
    } else if let Some(round) = session.round().filter(|it| wants_to_end(session, it, asker)) {
        let ending = if round.finishers().is_empty() { Ending::Skipped } else { Ending::Solved };
        session.vote(Proposal::Skip, asker)?;
        return Ok(Transition::EndHand { ending, by: Some(asker.clone()) });
    }
    let terms = session.format.terms();
    let reason_to_wait = match (&session.phase, terms.lobby) {
        (Phase::Lobby { .. }, Some(Lobby::Open { reason_to_wait, .. })) => reason_to_wait,
        (Phase::BetweenHands { .. }, _) if terms.pacing == Pacing::ByStarter => None,
        _ => return moves::show_again(session, asker, cx),
    };
    if !session.is_led_by(asker) {
        let ends_soon = !session.is_in_lobby() && !session.is_paused;
        return Err(if ends_soon { Notice::HandComing } else { Notice::StarterOnly }.into());
    }
    if let Some(reason) = reason_to_wait {
        return Err(reason.into());
    }
    dealing::draw(session, Some(asker), cx);
    Ok(Transition::Continue)
}

fn wants_to_end(session: &Session, round: &Round, asker: &Asker) -> bool {
    let is_just_dealt = round.millis_from_deal_to(asker.origin.id) < JUST_DEALT_MILLIS;
    let is_meant = asker.origin.via == Via::Button || (session.is_led_by(asker) && !is_just_dealt);
    is_meant && session.contest.terms().has_private_answers
}
