//! `hunt`: find every distinct solution of one hand.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::contest::require_solution;
use super::{Contest, ContestNews, Flow, Reaction};
use crate::Expr;
use crate::game::basics::{Asker, MOST_SOLUTIONS, Person, Puzzle, UserId};
use crate::game::play::{Context, Demands, Ending, Manner, RightAnswer, Round, RoundResult};
use crate::game::scores::{Solve, Standing};

pub const SOLUTIONS: RangeInclusive<usize> = 3..=MOST_SOLUTIONS;

#[derive(Clone, Debug, Default)]
pub struct Hunt {
    pub finds: Vec<Find>,
}

#[derive(Clone, Debug)]
pub struct Find {
    pub who: Person,
    pub answer: Expr,
    pub points: u32,
}

#[derive(Clone, Debug)]
pub enum HuntNews {
    Found { find: Find, left: usize, capped: bool },
    AlreadyFound(Find),
    OnlySignsDiffer,
    TooManySolutions,
}

impl Hunt {
    /// The solutions that nobody has found, easiest first.
    pub fn missing(&self, puzzle: &Puzzle) -> Vec<Expr> {
        let found: Vec<_> = self.finds.iter().map(|find| puzzle.class_of(&find.answer)).collect();
        let solutions = puzzle.easiest.iter().enumerate();
        let missing = solutions.filter(|&(class, _)| !found.contains(&Some(class)));
        missing.map(|(_, solution)| solution.clone()).collect()
    }
}

impl Contest for Hunt {
    fn demands(&self) -> Demands {
        Demands { solutions: SOLUTIONS, ..Demands::default() }
    }

    fn accepts(&self, puzzle: &Arc<Puzzle>) -> Result<(), ContestNews> {
        if puzzle.count > *SOLUTIONS.end() {
            return Err(HuntNews::TooManySolutions.into());
        }
        require_solution(puzzle)
    }

    /// A new solution scores at once.
    fn on_right(
        &mut self,
        round: &mut Round,
        asker: &Asker,
        answer: Option<&Expr>,
        cx: &mut Context,
    ) -> Reaction {
        let class_of = |answer| round.puzzle.class_of(answer);
        // Only a leading minus can make a right answer that the solver does not list.
        let Some((answer, class)) = answer.zip(answer.and_then(class_of)) else {
            return Manner::Remark.of(HuntNews::OnlySignsDiffer).into();
        };
        if let Some(earlier) = self.finds.iter().find(|f| class_of(&f.answer) == Some(class)) {
            return Manner::Remark.of(HuntNews::AlreadyFound(earlier.clone())).into();
        }
        let who = asker.who.clone();
        let right =
            RightAnswer { sent: asker.origin.id, printed: None, hints: round.hints_seen(who.id) };
        // A second solution is found on the back of the first, so its time is no record.
        let solve = round.value_of(&who, &right, Standing::Unranked, cx);
        let credit =
            solve.map(|solve| cx.credit(Solve { time: None, ..solve })).unwrap_or_default();
        let find = Find { who, answer: answer.clone(), points: credit.points };
        self.finds.push(find.clone());
        let left = self.missing(&round.puzzle).len();
        let (manner, flow) =
            if left == 0 { (Manner::Announce, Flow::Over) } else { (Manner::Report, Flow::GoOn) };
        Reaction { speech: manner.of(HuntNews::Found { find, left, capped: credit.capped }), flow }
    }

    fn open_solutions(&self, puzzle: &Puzzle) -> Result<Vec<Expr>, ContestNews> {
        Ok(self.missing(puzzle))
    }

    fn finish(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        let mut result = round.score(ending, |_| Standing::Unranked, cx);
        result.points.extend(self.finds.iter().map(|find| (find.who.clone(), find.points)));
        result.anyone_tried |= !self.finds.is_empty();
        result
    }

    fn players(&self) -> Vec<UserId> {
        self.finds.iter().map(|find| find.who.id).collect()
    }

    fn forget(&mut self, user: UserId) {
        self.finds.retain(|find| find.who.id != user);
    }
}
