//! `bluff`: some hands have no solution, and saying so is an answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{AnyContest, Contest, ContestEvent, Ruling};
use crate::Expr;
use crate::game::basics::{Asker, Person, Puzzle, UserId};
use crate::game::play::{Attempt, Context, Demands, Ending, Round, RoundResult};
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

impl Contest for Bluff {
    fn demands(&self) -> Demands {
        Demands { unsolvable_share: UNSOLVABLE_SHARE, ..Demands::default() }
    }

    fn accepts(&self, _: &Arc<Puzzle>) -> Result<(), ContestEvent> {
        Ok(())
    }

    fn on_attempt(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        attempt: Attempt,
        cx: &mut Context,
    ) -> Ruling {
        let event = match attempt {
            _ if self.is_out(asker.who.id) => BluffEvent::ShutOut,
            Attempt::NoSolution if round.puzzle.is_solvable() => {
                round.note_wrong(&asker.who);
                self.shut_out.insert(asker.who.id);
                BluffEvent::FalseCall(asker.who.clone())
            }
            Attempt::NoSolution => return self.on_right(round, asker, &[], cx),
            attempt => return self.base.as_dyn_mut().on_attempt(round, asker, attempt, cx),
        };
        self.base.as_dyn().tell_miss(round, asker, event.into()).into()
    }

    fn on_right(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        answers: &[Expr],
        cx: &mut Context,
    ) -> Ruling {
        self.base.as_dyn_mut().on_right(round, asker, answers, cx)
    }

    /// A hint would tell whether the hand has a solution.
    fn advice(&self, _: &Puzzle) -> Result<Option<Advice>, ContestEvent> {
        Err(BluffEvent::NoHints.into())
    }

    fn has_private_answers(&self) -> bool {
        self.base.as_dyn().has_private_answers()
    }

    fn is_out(&self, user: UserId) -> bool {
        self.shut_out.contains(&user)
    }

    fn finish(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        self.base.as_dyn().finish(round, ending, cx)
    }
}
