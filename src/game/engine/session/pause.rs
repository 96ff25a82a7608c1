//! The wait between two hands: how long it lasts, `pause` to lengthen it, and `next` to end it.

use jiff::SignedDuration;

use super::{Phase, Running, Session, StepResult, TableContext, Transition, dealing, moves};
use crate::game::basics::Asker;
use crate::game::formats::{Format, Lobby, Pacing};
use crate::game::play::{Notice, Reply};

pub(super) const USUAL: SignedDuration = SignedDuration::from_secs(5);
/// A starter who plays alone has only their own result to read.
const ALONE: SignedDuration = SignedDuration::from_secs(2);
/// A game that was paused goes on by itself after this long, so that it frees its channel.
pub(super) const LONGEST: SignedDuration = SignedDuration::from_mins(15);

pub(super) fn length(session: &Session, cx: &TableContext) -> SignedDuration {
    let starter = session.starter.filter(|_| session.format.terms().pacing == Pacing::ByStarter);
    if session.is_paused {
        LONGEST
    } else if starter.is_some_and(|user| cx.memory.recent_players.is_alone(user, cx.now.steady)) {
        ALONE
    } else {
        USUAL
    }
}

/// Holds the game before its next hand. A hand that is in play is finished first.
pub(super) fn pause(session: &mut Running, asker: &Asker, cx: &mut TableContext) -> StepResult {
    if session.format.terms().pacing != Pacing::ByStarter || session.is_in_lobby() {
        return Err(Notice::NothingToPause.into());
    }
    if !session.is_led_by(asker) {
        return Err(Notice::StarterOnly.into());
    }
    if !session.is_paused && session.round().is_none() {
        session.set_deadline(cx.now.steady + LONGEST);
    }
    session.is_paused = true;
    cx.tell(asker, Reply::public(Notice::Paused));
    Ok(Transition::Continue)
}

/// Ends a pause or an open lobby. Where there is neither, it shows the game as it stands.
pub(super) fn go_on(session: &mut Running, asker: &Asker, cx: &mut TableContext) -> StepResult {
    // This also takes back a pause that would begin only after the open hand.
    if session.is_paused && session.is_led_by(asker) {
        session.is_paused = false;
    }
    let terms = session.format.terms();
    let not_ready = match (&session.phase, terms.lobby) {
        (Phase::Lobby { .. }, Some(Lobby::Open { not_ready, .. })) => not_ready,
        (Phase::Pause { .. }, _) if terms.pacing == Pacing::ByStarter => None,
        _ => return moves::show_again(session, asker, cx),
    };
    if !session.is_led_by(asker) {
        let ends_soon = !session.is_in_lobby() && !session.is_paused;
        return Err(if ends_soon { Notice::HandComing } else { Notice::StarterOnly }.into());
    }
    if let Some(reason) = not_ready {
        return Err(reason.into());
    }
    dealing::draw(session, Some(asker), cx);
    Ok(Transition::Continue)
}
