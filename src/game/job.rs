//! Work that may take too long to do between two messages.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::puzzle::HandKey;
use super::{Asker, Input, Options, Place, Puzzle, RoundId, dealer};
use crate::{Hand, Target};

#[derive(Debug)]
pub struct Job {
    pub(super) place: Place,
    pub(super) task: Task,
}

#[derive(Debug)]
pub(super) enum Task {
    Deal { round: RoundId, options: Options, recent: Vec<HandKey>, seed: u64 },
    Solve { asker: Asker, hand: Hand, target: Target },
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
            | Task::Deal { options: Options { hand: Some(hand), .. }, .. } => {
                if hand.values().len() <= 4 { Cost::Trivial } else { Cost::LargeSolve }
            }
            Task::Deal { options, .. } => {
                let plain = Options {
                    level: options.level,
                    seconds: options.seconds,
                    ..Options::default()
                };
                match options.cards {
                    _ if *options == plain => Cost::Trivial,
                    ..=4 => Cost::SmallDeal,
                    _ => Cost::LargeDeal,
                }
            }
        }
    }

    pub fn run(self) -> Input {
        let outcome = match self.task {
            Task::Deal { round, options, recent, seed } => {
                let puzzle = dealer::deal(&options, &recent, &mut StdRng::seed_from_u64(seed));
                Outcome::Dealt(round, puzzle.map(Box::new).ok_or(NoDeal::NoSuchHand))
            }
            Task::Solve { asker, hand, target } => {
                Outcome::Solved(asker, Some(Box::new(Puzzle::chosen(hand, target))))
            }
        };
        Input::Worked(self.place, outcome)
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
