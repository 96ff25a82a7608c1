//! Work that may take too long to do between two messages.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Input;
use crate::game::basics::{Asker, Place, Puzzle, QUICK_CARDS, RoundId, Tenant, UserId};
use crate::game::play::{Draw, NoHand, Order, dealer};
use crate::{Hand, Target};

#[derive(Debug)]
pub struct Job {
    pub place: Place,
    pub task: Task,
}

#[derive(Debug)]
pub enum Task {
    /// Only the `first` hand of a game may be refused for want of room.
    Deal {
        round: RoundId,
        order: Order,
        seed: u64,
        first: bool,
        starter: Option<UserId>,
    },
    Solve {
        asker: Asker,
        hand: Hand,
        target: Target,
    },
    /// Solves the large hand of a round that was restored.
    SolveRestored(RoundId, Arc<Puzzle>),
}

#[derive(Debug)]
pub enum Outcome {
    Dealt(RoundId, Result<Box<Draw>, NoDeal>),
    /// `None` if the workers had no room for it.
    Solved(Asker, Option<Box<Puzzle>>),
    RestoredHandSolved(RoundId),
}

#[derive(Clone, Copy, Debug)]
pub enum NoDeal {
    NoSuchHand(NoHand),
    Busy,
}

/// Jobs of one cost queue only behind each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cost {
    /// About a millisecond at most.
    Trivial,
    SmallDeal,
    LargeDeal,
    LargeSolve,
}

impl Job {
    pub fn cost(&self) -> Cost {
        match &self.task {
            Task::Solve { hand, .. } if hand.values().len() <= QUICK_CARDS => Cost::Trivial,
            Task::Solve { .. } | Task::SolveRestored(..) => Cost::LargeSolve,
            Task::Deal { order, .. } if order.is_quick() => Cost::Trivial,
            Task::Deal { order, .. } if order.options.hand.is_some() => Cost::LargeSolve,
            Task::Deal { order, .. } if order.options.cards as usize <= QUICK_CARDS => {
                Cost::SmallDeal
            }
            Task::Deal { .. } => Cost::LargeDeal,
        }
    }

    pub fn tenant(&self) -> Tenant {
        let asker = match &self.task {
            Task::Deal { starter, .. } => *starter,
            Task::Solve { asker, .. } => Some(asker.who.id),
            Task::SolveRestored(..) => None,
        };
        Tenant::of(self.place.scope, asker)
    }

    pub fn run(self) -> Input {
        let outcome = match self.task {
            Task::Deal { round, order, seed, .. } => {
                let draw = dealer::deal(&order, &mut StdRng::seed_from_u64(seed));
                let draw = draw.inspect(|draw| draw.puzzle.solve_if_large());
                Outcome::Dealt(round, draw.map(Box::new).map_err(NoDeal::NoSuchHand))
            }
            Task::Solve { asker, hand, target } => {
                let puzzle = Puzzle::chosen(hand, target);
                puzzle.solve_if_large();
                Outcome::Solved(asker, Some(Box::new(puzzle)))
            }
            Task::SolveRestored(round, puzzle) => {
                puzzle.solve_if_large();
                Outcome::RestoredHandSolved(round)
            }
        };
        Input::Worked(self.place, outcome)
    }

    /// The round that it is for.
    pub fn round(&self) -> Option<RoundId> {
        match self.task {
            Task::Deal { round, .. } | Task::SolveRestored(round, _) => Some(round),
            Task::Solve { .. } => None,
        }
    }

    /// If not, a game that has begun depends on it. There is at most one such job for a channel.
    pub fn may_be_refused(&self) -> bool {
        matches!(self.task, Task::Deal { first: true, .. } | Task::Solve { .. })
    }

    /// The outcome of a job that will not be run.
    pub fn refuse(self) -> Input {
        let outcome = match self.task {
            Task::Deal { round, .. } => Outcome::Dealt(round, Err(NoDeal::Busy)),
            Task::Solve { asker, .. } => Outcome::Solved(asker, None),
            Task::SolveRestored(round, _) => Outcome::RestoredHandSolved(round),
        };
        Input::Worked(self.place, outcome)
    }
}
