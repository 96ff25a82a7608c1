//! Work that may take too long to do between two messages.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Input;
use crate::game::basics::{Asker, Options, Place, Puzzle, RoundId};
use crate::game::play::{Demands, Order, dealer};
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
    },
    Solve {
        asker: Asker,
        hand: Hand,
        target: Target,
    },
}

#[derive(Debug)]
pub enum Outcome {
    Dealt(RoundId, Result<Box<Puzzle>, NoDeal>),
    /// `None` if the workers had no room for it.
    Solved(Asker, Option<Box<Puzzle>>),
}

#[derive(Clone, Copy, Debug)]
pub enum NoDeal {
    NoSuchHand,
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
            Task::Solve { hand, .. }
            | Task::Deal {
                order: Order { options: Options { hand: Some(hand), .. }, .. }, ..
            } => {
                if hand.values().len() <= 4 {
                    Cost::Trivial
                } else {
                    Cost::LargeSolve
                }
            }
            Task::Deal { order: Order { options, demands, .. }, .. } => {
                let plain = Options {
                    level: options.level,
                    seconds: options.seconds,
                    ..Options::default()
                };
                match options.cards {
                    _ if *options == plain && *demands == Demands::default() => Cost::Trivial,
                    ..=4 => Cost::SmallDeal,
                    _ => Cost::LargeDeal,
                }
            }
        }
    }

    pub fn run(self) -> Input {
        let outcome = match self.task {
            Task::Deal { round, order, seed, .. } => {
                let puzzle = dealer::deal(&order, &mut StdRng::seed_from_u64(seed));
                Outcome::Dealt(
                    round,
                    puzzle.map(|draw| Box::new(draw.puzzle)).or(Err(NoDeal::NoSuchHand)),
                )
            }
            Task::Solve { asker, hand, target } => {
                Outcome::Solved(asker, Some(Box::new(Puzzle::chosen(hand, target))))
            }
        };
        Input::Worked(self.place, outcome)
    }

    /// The round that it deals.
    pub fn round(&self) -> Option<RoundId> {
        if let Task::Deal { round, .. } = self.task { Some(round) } else { None }
    }

    /// If not, a game that has begun depends on it. There is at most one such job for a channel.
    pub fn may_be_refused(&self) -> bool {
        !matches!(self.task, Task::Deal { first: false, .. })
    }

    /// The outcome of a job that will not be run.
    pub fn refuse(self) -> Input {
        let outcome = match self.task {
            Task::Deal { round, .. } => Outcome::Dealt(round, Err(NoDeal::Busy)),
            Task::Solve { asker, .. } => Outcome::Solved(asker, None),
        };
        Input::Worked(self.place, outcome)
    }
}
