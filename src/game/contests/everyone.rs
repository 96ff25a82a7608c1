//! `everyone`: a whole class gets one hand, and all who solve it in time score.

use super::{Contest, ContestTerms, Flow, Ruling, Submission};

use crate::game::play::{Context, Ending, Reply, Round, RoundResult};
use crate::game::scores::{Standing, is_hasty};

#[derive(Clone, Debug)]
pub struct Everyone;

impl Contest for Everyone {
    fn terms(&self) -> ContestTerms {
        ContestTerms { has_private_answers: true, ..ContestTerms::default() }
    }

    fn on_right(&mut self, round: &mut Round, right: Submission, _: &mut Context) -> Ruling {
        let verdict = Reply::private(round.note_right(right.asker, right.answers.first()));
        Ruling { reply: self.terms().verdict(right.asker, verdict), flow: Flow::GoOn }
    }

    fn on_hand_over(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        let mut result = round.score(ending, |_| Standing::Unranked, cx);
        result.winners.sort_by_key(|winner| is_hasty(winner.millis));
        RoundResult { is_shared: true, ..result }
    }
}
