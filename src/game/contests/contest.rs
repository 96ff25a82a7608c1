//! What the engine asks of a contest. The defaults suit a hand that has a solution.

use std::sync::Arc;

use super::ContestEvent;
use crate::Expr;
use crate::game::basics::{Asker, Puzzle, UserId};
use crate::game::play::{
    Attempt, Context, Demands, Ending, Manner, Notice, Round, RoundResult, Speech, Stage,
};
use crate::solver::difficulty::{Advice, advise};

/// A contest's answer to an attempt.
pub struct Ruling {
    pub speech: Speech<ContestEvent>,
    pub flow: Flow,
}

/// What becomes of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    GoOn,
    /// It ends as soon as the answers that are under way have arrived.
    Decided,
    Over,
}

impl From<Speech<ContestEvent>> for Ruling {
    fn from(speech: Speech<ContestEvent>) -> Self {
        Self { speech, flow: Flow::GoOn }
    }
}

pub trait Contest {
    /// Takes the right answers of one message. There are none in a true call of "no solution".
    fn on_right(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        answers: &[Expr],
        cx: &mut Context,
    ) -> Ruling;

    /// Scores the hand.
    fn finish(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult;

    fn demands(&self) -> Demands {
        Demands::default()
    }

    /// Whether a hand that a player chose can be played, or why not.
    fn accepts(&self, puzzle: &Arc<Puzzle>) -> Result<(), ContestEvent> {
        require_solution(puzzle)
    }

    fn on_attempt(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        attempt: Attempt,
        cx: &mut Context,
    ) -> Ruling {
        match attempt {
            Attempt::Right(answers) => self.on_right(round, asker, &answers, cx),
            Attempt::Step(working) => {
                round.note_working(&asker.who, working);
                Manner::Acknowledge.of(Notice::TrueStep).into()
            }
            Attempt::Wrong(verdict) => {
                round.note_wrong(&asker.who);
                let wrong = Notice::Wrong { who: asker.who.clone(), verdict };
                self.tell_miss(round, asker, wrong.into()).into()
            }
            Attempt::NoSolution => Manner::Remind.of(Notice::HasSolution).into(),
        }
    }

    /// How a player learns that their attempt failed. Once the hand is decided, chat is spared it.
    fn tell_miss(
        &self,
        round: &Round,
        _asker: &Asker,
        event: ContestEvent,
    ) -> Speech<ContestEvent> {
        if round.stage == Stage::Grace { Manner::Acknowledge } else { Manner::Remark }.of(event)
    }

    /// The hints for this hand, or why the contest has none.
    fn advice(&self, puzzle: &Puzzle) -> Result<Option<Advice>, ContestEvent> {
        Ok(advise(&puzzle.hand, puzzle.target, puzzle.easiest()))
    }

    /// If so, a hand goes on after the first right answer, for the sake of the slower players. Its
    /// deal counts the answers, and only whoever is in charge may cut it short.
    fn has_private_answers(&self) -> bool {
        false
    }

    /// Whether this player can no longer win the hand.
    fn is_out(&self, _user: UserId) -> bool {
        false
    }

    /// The players whom the contest remembers, besides the round's entrants.
    fn players(&self) -> Vec<UserId> {
        Vec::new()
    }

    /// Removes what the contest knows of a player.
    fn forget(&mut self, _user: UserId) {}
}

pub(super) fn require_solution(puzzle: &Arc<Puzzle>) -> Result<(), ContestEvent> {
    if puzzle.is_solvable() { Ok(()) } else { Err(Notice::Unsolvable(puzzle.clone()).into()) }
}
