//! `hunt`: find every distinct solution of one hand.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Expr;
use crate::game::company::Company;
use crate::game::puzzle::MOST_SOLUTIONS;
use crate::game::round::{RightAnswer, Round};
use crate::game::scores::Standing;
use crate::game::turn::Turn;
use crate::game::{Asker, Ending, Event, Notice, Person};

pub const SOLUTIONS: RangeInclusive<usize> = 3..=MOST_SOLUTIONS;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Find {
    /// Its place among the puzzle's solutions.
    pub class: usize,
    pub who: Person,
    pub answer: String,
    pub points: u32,
}

/// The easiest solution that is still to be found; outside a hunt, the easiest of all.
pub(in crate::game) fn first_unfound(round: &Round) -> Option<&Expr> {
    let mut solutions = round.puzzle.easiest.iter().enumerate();
    let unfound = solutions.find(|(class, _)| round.finds.iter().all(|find| find.class != *class));
    unfound.map(|(_, solution)| solution)
}

/// Takes a right answer, which scores at once if it is new.
pub(in crate::game) fn find(
    round: &mut Round,
    asker: &Asker,
    answer: &Expr,
    company: &Company,
    turn: &mut Turn,
) -> Option<Ending> {
    // Only a leading minus can make a right answer that the solver does not list.
    let Some(class) = round.puzzle.class_of(answer) else {
        turn.remark(asker, Notice::OnlySignsDiffer);
        return None;
    };
    if let Some(earlier) = round.finds.iter().find(|find| find.class == class) {
        let (by, answer) = (earlier.who.clone(), earlier.answer.clone());
        turn.remark(asker, Notice::AlreadyFound { by, answer });
        return None;
    }
    let who = asker.who.clone();
    let right =
        RightAnswer { sent: asker.origin.id, printed: None, hints: round.hints_seen(who.id) };
    let credit = round.credit(&who, &right, Standing::Unranked, company, turn).unwrap_or_default();
    let find = Find { class, who, answer: answer.to_string(), points: credit.points };
    round.finds.push(find.clone());
    turn.changed = true;
    let left = round.puzzle.count.saturating_sub(round.finds.len());
    turn.announce(Some(asker.origin), Event::Found { find, left, capped: credit.capped });
    (left == 0).then_some(Ending::Solved)
}
