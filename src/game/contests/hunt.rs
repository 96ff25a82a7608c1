//! `hunt`: find every distinct solution of one hand.

use std::ops::RangeInclusive;

use super::{Contest, ContestEvent, ContestTerms, Flow, Ruling, Submission};
use crate::Expr;
use crate::game::basics::{MOST_SOLUTIONS, Person, Puzzle, UserId};
use crate::game::play::{
    Context, Demands, Ending, Priority, Reply, RightAnswer, Round, RoundResult,
};
use crate::game::scores::{Solve, Standing};
use crate::solver::difficulty::{Advice, advise_among};

/// A hunt needs a few solutions to be worth it, and all of them must fit in its result.
const SOLUTIONS: RangeInclusive<usize> = 3..=MOST_SOLUTIONS;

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
pub enum HuntEvent {
    Found {
        who: Person,
        answers: Vec<Expr>,
        /// What they add to the player's score.
        points: u32,
        capped: bool,
        left: usize,
    },
    AlreadyFound(Find),
    OnlySignsDiffer,
}

impl Hunt {
    /// The solutions that nobody has found, easiest first.
    pub fn missing(&self, puzzle: &Puzzle) -> Vec<Expr> {
        let found: Vec<_> = self.finds.iter().map(|find| puzzle.class_of(&find.answer)).collect();
        let solutions = puzzle.easiest().iter().enumerate();
        let missing = solutions.filter(|&(class, _)| !found.contains(&Some(class)));
        missing.map(|(_, solution)| solution.clone()).collect()
    }

    fn check_is_new(&self, answer: &Expr, puzzle: &Puzzle) -> Result<(), HuntEvent> {
        // Only a leading minus can make a right answer that the solver does not list.
        let class = puzzle.class_of(answer).ok_or(HuntEvent::OnlySignsDiffer)?;
        let earlier = self.finds.iter().find(|find| puzzle.class_of(&find.answer) == Some(class));
        earlier.map_or(Ok(()), |find| Err(HuntEvent::AlreadyFound(find.clone())))
    }
}

impl Contest for Hunt {
    fn terms(&self) -> ContestTerms {
        let demands = Demands { solutions: SOLUTIONS, ..Demands::default() };
        ContestTerms { demands, ..ContestTerms::default() }
    }

    /// Each new solution scores at once.
    fn on_right(&mut self, round: &mut Round, right: Submission, cx: &mut Context) -> Ruling {
        let (who, sent) = (right.asker.who.clone(), right.asker.origin.id);
        let timing = RightAnswer { sent, printed: None, hints: round.hints_seen(who.id) };
        let (mut new, mut points, mut capped, mut refusal) = (Vec::new(), 0, false, None);
        for answer in right.answers {
            if let Err(event) = self.check_is_new(answer, &round.puzzle) {
                refusal.get_or_insert(event);
                continue;
            }
            // A player's later solutions build on their first, so no time in a hunt is a record.
            let solve =
                Solve { time: None, ..round.value_of(&who, &timing, Standing::Unranked, cx) };
            let (credit, worth) = round.enter(solve, cx);
            let credit = credit.unwrap_or_default();
            (points, capped) = (points + credit.points, capped || credit.capped);
            self.finds.push(Find { who: who.clone(), answer: answer.clone(), points: worth });
            new.push(answer.clone());
        }
        if let Some(refusal) = refusal.filter(|_| new.is_empty()) {
            return Ruling { reply: Reply::remark(refusal), flow: Flow::GoOn };
        }
        let left = round.puzzle.count().saturating_sub(self.finds.len());
        let (priority, flow) =
            if left == 0 { (Priority::Game, Flow::EndNow) } else { (Priority::News, Flow::GoOn) };
        let found = HuntEvent::Found { who, answers: new, points, capped, left };
        Ruling { reply: Reply::announce(priority, found), flow }
    }

    fn advice(&self, puzzle: &Puzzle) -> Result<Option<Advice>, ContestEvent> {
        Ok(advise_among(&puzzle.hand, puzzle.target, &self.missing(puzzle)))
    }

    fn on_hand_over(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        let mut result = round.score(ending, |_| Standing::Unranked, cx);
        result.points.extend(self.finds.iter().map(|find| (find.who.clone(), find.points)));
        result
    }

    fn players(&self) -> Vec<UserId> {
        self.finds.iter().map(|find| find.who.id).collect()
    }

    fn forget(&mut self, user: UserId) {
        self.finds.retain(|find| find.who.id != user);
    }
}
