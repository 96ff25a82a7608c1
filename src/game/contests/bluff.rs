//! `bluff`: some hands have no solution, and saying so is an answer.

use std::collections::BTreeSet;

use super::{AnyContest, Contest, ContestEvent, ContestTerms, Flow, Ruling, Submission};
use crate::game::basics::{Asker, Person, Puzzle, UserId};
use crate::game::play::{Attempt, Context, Ending, Round, RoundResult};
use crate::solver::difficulty::Advice;

/// About what a real deck gives for four cards and 24.
const UNSOLVABLE_SHARE: f64 = 0.2;

#[derive(Clone, Debug)]
pub struct Bluff {
    /// The contest that decides who of those who are right scores.
    pub base: Box<AnyContest>,
    /// Those who called "no solution" on a hand that has one.
    pub shut_out: BTreeSet<UserId>,
}

#[derive(Clone, Debug)]
pub enum BluffEvent {
    FalseCall(Person),
    ShutOut,
    NoHints,
}

impl Bluff {
    pub fn over(base: AnyContest) -> Self {
        Self { base: Box::new(base), shut_out: BTreeSet::new() }
    }
}

// A method that was left out would silently skip the contest underneath.
#[deny(clippy::missing_trait_methods)]
impl Contest for Bluff {
    fn terms(&self) -> ContestTerms {
        let mut terms = self.base.terms();
        terms.demands.unsolvable_share = UNSOLVABLE_SHARE;
        terms
    }

    fn on_attempt(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        attempt: Attempt,
        cx: &mut Context,
    ) -> Ruling {
        let event = if self.is_out(asker.who.id) {
            BluffEvent::ShutOut
        } else if attempt != Attempt::NoSolution {
            return self.base.on_attempt(round, asker, attempt, cx);
        } else if round.puzzle.is_solvable() {
            round.note_wrong(&asker.who, None);
            self.shut_out.insert(asker.who.id);
            BluffEvent::FalseCall(asker.who.clone())
        } else {
            return self.on_right(round, Submission { asker, answers: &[] }, cx);
        };
        Ruling { reply: self.terms().miss(round, asker, event), flow: Flow::GoOn }
    }

    fn on_right(&mut self, round: &mut Round, right: Submission, cx: &mut Context) -> Ruling {
        self.base.on_right(round, right, cx)
    }

    fn on_hand_over(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        self.base.on_hand_over(round, ending, cx)
    }

    /// A hint would tell whether the hand has a solution.
    fn advice(&self, _: &Puzzle) -> Result<Option<Advice>, ContestEvent> {
        Err(BluffEvent::NoHints.into())
    }

    fn is_out(&self, user: UserId) -> bool {
        self.shut_out.contains(&user) || self.base.is_out(user)
    }

    fn players(&self) -> Vec<UserId> {
        self.base.players()
    }

    /// Whoever is shut out stays so until the hand ends, or `forget` would be a second try.
    fn forget(&mut self, user: UserId) {
        self.base.forget(user);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Expr;
    use crate::game::contests::hunt::{Find, Hunt};

    #[test]
    fn the_contest_underneath_lists_and_forgets_its_players() {
        let who = Person::without_username(UserId(7), "ann".into());
        let finds = vec![Find { who, answer: Expr::Number(24), points: 10 }];
        let mut bluff = Bluff::over(AnyContest::Hunt(Hunt { finds }));
        assert_eq!(bluff.players(), [UserId(7)]);
        bluff.forget(UserId(7));
        assert_eq!(bluff.base.players(), []);
    }
}
