//! `everyone`: a whole class gets one hand, and all who solve it score.

use crate::game::round::Round;
use crate::game::turn::Turn;
use crate::game::{Asker, Audience, Notice, Style, Weight, WrongAnswers};

/// An answer typed in the channel counts, but a verdict on it would tell the class what to copy.
pub(in crate::game) fn must_hide_verdict(round: &Round, asker: &Asker) -> bool {
    round.options.style == Style::Everyone && !asker.is_private()
}

/// Always in words: the reaction for wrong answers would be a verdict, and perhaps a false one.
pub(in crate::game) fn urge_secrecy(asker: &Asker, turn: &mut Turn) {
    if turn.rules.wrong_answers() != WrongAnswers::Silence {
        let event = Notice::AnswerPrivately.into();
        turn.post(event, Audience::Asker, Weight::Remark, Some(asker.origin));
    }
}

/// Tells a player that they are right, if that can be done in private.
pub(in crate::game) fn confirm(round: &Round, asker: &Asker, notice: Notice, turn: &mut Turn) {
    if must_hide_verdict(round, asker) {
        urge_secrecy(asker, turn);
    } else {
        turn.whisper(asker, notice);
    }
}
