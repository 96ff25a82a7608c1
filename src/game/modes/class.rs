//! `everyone`: a whole class gets one hand, and all who solve it score.

use crate::game::round::Round;
use crate::game::turn::Turn;
use crate::game::{Asker, Notice, Style};

/// An answer typed in the channel counts, but a verdict on it would tell the class what to copy.
pub(in crate::game) fn must_hide_verdict(round: &Round, asker: &Asker) -> bool {
    round.options.style == Style::Everyone && !asker.is_private()
}

/// Tells a player that they are right, if that can be done in private.
pub(in crate::game) fn confirm(round: &Round, asker: &Asker, notice: Notice, turn: &mut Turn) {
    if must_hide_verdict(round, asker) {
        turn.remark(asker, Notice::AnswerPrivately);
    } else {
        turn.whisper(asker, notice);
    }
}
