//! A server's scoreboard, which may still be in the database. Until it is here, results wait for
//! it: entering them on an empty board would overwrite the stored scores.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Achievement, Credit, RatingChange, Scoreboard, Solve};
use crate::game::basics::{Erasure, Person, Puzzle, UserId};

/// How many results one server can keep while its scores cannot be loaded.
const MOST_PENDING: usize = 20_000;

#[derive(Debug, Default)]
pub enum Ledger {
    /// In the database only.
    #[default]
    Stored,
    Loading,
    /// The database did not answer. Play goes on, and its results wait here.
    Unreachable(Vec<(Entry, Timestamp)>),
    Ready(Box<Scoreboard>),
}

/// One result, as it is entered on the scoreboard or kept until that is loaded.
#[derive(Debug)]
pub enum Entry {
    Solved(Solve, Date),
    Missed(Person, u32),
    Achievement(Person, Achievement),
    RunEnded(UserId),
    /// The winner is first.
    Duel([Person; 2], Date),
}

impl Entry {
    fn names(&self, user: UserId) -> bool {
        match self {
            Self::Solved(Solve { who, .. }, _)
            | Self::Missed(who, _)
            | Self::Achievement(who, _) => who.id == user,
            Self::RunEnded(id) => *id == user,
            Self::Duel(players, _) => players.iter().any(|who| who.id == user),
        }
    }
}

impl Ledger {
    pub fn board(&self) -> Option<&Scoreboard> {
        if let Self::Ready(board) = self { Some(board) } else { None }
    }

    pub fn board_mut(&mut self) -> Option<&mut Scoreboard> {
        if let Self::Ready(board) = self { Some(board) } else { None }
    }

    pub fn has_pending(&self) -> bool {
        matches!(self, Self::Unreachable(pending) if !pending.is_empty())
    }

    pub fn loaded(&mut self, board: Option<Box<Scoreboard>>) {
        match (std::mem::take(self), board) {
            (Self::Unreachable(pending), Some(board)) => {
                *self = Self::Ready(board);
                for (entry, at) in pending {
                    self.enter(entry, at);
                }
            }
            (Self::Loading, Some(board)) => *self = Self::Ready(board),
            (Self::Loading, None) => *self = Self::Unreachable(Vec::new()),
            (unchanged, _) => *self = unchanged,
        }
    }

    pub fn credit(&mut self, solve: Solve, today: Date, now: Timestamp) -> Credit {
        if let Self::Ready(board) = self {
            return board.credit(&solve, today, now);
        }
        let credit = Credit { points: solve.points, ..Credit::default() };
        // The points are announced now, so the cap may not take them away later.
        self.enter(Entry::Solved(Solve { cap_applies: false, ..solve }, today), now);
        credit
    }

    /// Counts a right answer that came after its hand had ended. It shows in `stats` and the
    /// collection, and changes nothing else.
    pub fn note_late_solve(&mut self, who: &Person, puzzle: &Puzzle, now: Timestamp) {
        let solved = Achievement::Solved(puzzle.classic_key(), None);
        self.enter(Entry::Achievement(who.clone(), solved), now);
    }

    pub fn rate(
        &mut self,
        players: [Person; 2],
        today: Date,
        now: Timestamp,
    ) -> Option<[RatingChange; 2]> {
        if let Self::Ready(board) = self {
            return Some(board.rate(&players, today, now));
        }
        self.enter(Entry::Duel(players, today), now);
        None
    }

    pub fn enter(&mut self, entry: Entry, now: Timestamp) {
        match (&mut *self, entry) {
            (Self::Ready(board), Entry::Solved(solve, day)) => _ = board.credit(&solve, day, now),
            (Self::Ready(board), Entry::Duel(players, day)) => _ = board.rate(&players, day, now),
            (Self::Ready(board), Entry::RunEnded(user)) => board.end_run(user),
            (Self::Ready(board), Entry::Achievement(who, achievement)) => {
                board.player_mut(&who, now).note(achievement);
            }
            (Self::Ready(board), Entry::Missed(who, wrong)) => {
                let player = board.player_mut(&who, now);
                player.wrong = player.wrong.saturating_add(wrong);
            }
            (Self::Unreachable(pending), entry) => {
                if pending.len() < MOST_PENDING {
                    pending.push((entry, now));
                }
            }
            // A restored round can end before its server's scores have arrived.
            (Self::Stored | Self::Loading, entry) => *self = Self::Unreachable(vec![(entry, now)]),
        }
    }

    pub fn erase(&mut self, erasure: Erasure) {
        match self {
            Self::Ready(board) => board.erase(erasure),
            Self::Unreachable(pending) => {
                pending.retain(|(entry, at)| !(erasure.covers(*at) && entry.names(erasure.user)));
            }
            Self::Stored | Self::Loading => {}
        }
    }
}
