//! What a round is worth, and how its answers reach the scoreboard.

use super::{Context, Ending, RightAnswer, Round, RoundResult, Winner, points};
use crate::game::basics::{Person, UserId};
use crate::game::scores::{Credit, Entry, Solve, Standing};

/// What a hand is worth to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Points(u32),
    /// The player has reached today's limit of scoring hands. Others can still get these points.
    Capped(u32),
    /// The options leave so few hands that they could be learnt by heart.
    Practice,
    /// A player chose the cards.
    OwnHand,
}

/// The daily cap holds wherever a board is shared with others.
fn has_cap(cx: &Context) -> bool {
    cx.scope.is_public()
}

impl Round {
    pub fn stake(&self, user: Option<UserId>, cx: &Context) -> Stake {
        let is_capped = |user| {
            has_cap(cx)
                && cx.ledger.board().is_some_and(|scores| scores.has_reached_cap(user, cx.today()))
        };
        match self.is_scored {
            false if self.options.hand.is_some() => Stake::OwnHand,
            false => Stake::Practice,
            true if user.is_some_and(is_capped) => Stake::Capped(self.base_points()),
            true => Stake::Points(self.base_points()),
        }
    }

    /// Only a classic hand pays by its level, since that of any other is an estimate.
    fn base_points(&self) -> u32 {
        points::base(self.puzzle.classic_key().and(self.level))
    }

    /// What a right answer is worth, ready for the scoreboard.
    pub fn value_of(
        &self,
        who: &Person,
        answer: &RightAnswer,
        standing: Standing,
        cx: &Context,
    ) -> Solve {
        let (millis, is_second) =
            (self.millis_from_deal_to(answer.sent), standing == Standing::RunnerUp);
        // Times are compared only where the task was the same, and nobody helped or went first.
        let is_comparable = self.options.has_full_deck() && answer.hints == 0 && !is_second;
        Solve {
            who: who.clone(),
            points: points::earned(self.base_points(), millis, answer.hints, is_second),
            hand: self.puzzle.classic_key(),
            time: is_comparable.then_some(millis),
            standing,
            cap_applies: has_cap(cx),
        }
    }

    /// Enters a right answer on the scoreboard, if the hand is scored. Also returns its points
    /// within the game, which a match needs for its standings even in practice or past the cap.
    pub fn enter(&self, solve: Solve, cx: &mut Context) -> (Option<Credit>, u32) {
        let worth = solve.points;
        (self.is_scored.then(|| cx.credit(solve)), worth)
    }

    /// Enters every answer on the scoreboard. `standing` is given each finisher's place, from 0.
    pub fn score(
        &self,
        ending: Ending,
        standing: impl Fn(usize) -> Standing,
        cx: &mut Context,
    ) -> RoundResult {
        for (&id, entrant) in self.entrants.iter().filter(|(_, it)| self.is_scored && it.wrong > 0)
        {
            cx.ledger.enter(Entry::Missed(entrant.person(id), entrant.wrong), cx.now.wall);
        }
        let (mut winners, mut points) = (Vec::new(), Vec::new());
        for (who, answer) in self.finishers() {
            let solve = self.value_of(&who, answer, standing(winners.len()), cx);
            let (credit, earned) = self.enter(solve, cx);
            let millis = self.millis_from_deal_to(answer.sent);
            points.push((who.clone(), earned));
            winners.push(Winner { who, millis, answer: answer.printed.clone(), credit });
        }
        let (puzzle, anyone_took_part) = (self.puzzle.clone(), !self.entrants.is_empty());
        RoundResult { puzzle, ending, winners, points, anyone_took_part, is_shared: false }
    }
}
