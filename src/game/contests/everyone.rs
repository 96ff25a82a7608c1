//! `everyone`: a whole class gets one hand, and all who solve it in time score.

use super::{Contest, ContestEvent, Ruling};
use crate::Expr;
use crate::game::basics::Asker;
use crate::game::play::{Context, Ending, Manner, Round, RoundResult, Speech};
use crate::game::scores::{Standing, is_hasty};

#[derive(Clone, Debug)]
pub struct Everyone;

#[derive(Clone, Debug)]
pub enum EveryoneEvent {
    AnswerPrivately,
}

impl Contest for Everyone {
    fn on_right(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        answers: &[Expr],
        _: &mut Context,
    ) -> Ruling {
        only_in_private(asker, Manner::Whisper.of(round.note_right(asker, answers.first()))).into()
    }

    fn has_private_answers(&self) -> bool {
        true
    }

    fn tell_miss(&self, _: &Round, asker: &Asker, event: ContestEvent) -> Speech<ContestEvent> {
        only_in_private(asker, Manner::Remark.of(event))
    }

    fn finish(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        let mut result = round.score(ending, |_| Standing::Unranked, cx);
        result.winners.sort_by_key(|winner| is_hasty(winner.millis));
        result
    }
}

/// An answer typed in the channel counts, but a verdict on it would tell the class what to copy.
fn only_in_private(asker: &Asker, verdict: Speech<ContestEvent>) -> Speech<ContestEvent> {
    if asker.is_private() { verdict } else { Manner::Remind.of(EveryoneEvent::AnswerPrivately) }
}
