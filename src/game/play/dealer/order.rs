//! An [`Order`] tells the dealer what kind of hand to find.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::game::basics::{HandKey, Options, Puzzle};
use crate::game::play::Notice;
use crate::solver::Level;

/// A plain order avoids no more hands than this, which is sure to leave enough of the others.
pub(super) const MOST_RECENT_IF_PLAIN: usize = 110;

/// The options of a deal, and all else that decides which hand it gets.
#[derive(Clone, Debug, Default)]
pub struct Order {
    pub options: Options,
    pub demands: Demands,
    /// Hands to avoid as far as that leaves enough others, the latest last.
    pub recent: Vec<HandKey>,
    /// The level for options that name none. It is dropped if it leaves too few hands to score,
    /// and where hands may be unsolvable.
    pub preferred_level: Option<Level>,
    /// Asks for a hand whose par is near so many seconds. Such a deal is practice.
    pub par: Option<f64>,
}

impl Order {
    /// Whether dealing takes about a millisecond at most, even before any hand has been rated.
    pub fn is_quick(&self) -> bool {
        match self.options.hand {
            Some(hand) => hand.values().len() <= 4,
            // The first order for an expert hand rates the whole deck.
            None => self.is_plain() && self.wanted_level() != Some(Level::Expert),
        }
    }

    /// Four cards of the whole deck for 24, at any level: these are known to leave enough hands.
    pub(super) fn is_plain(&self) -> bool {
        self.options.is_classic()
            && self.options.has_full_deck()
            && !self.options.whole
            && self.par.is_none()
            && self.demands == Demands::default()
            && self.recent.len() <= MOST_RECENT_IF_PLAIN
    }

    /// Whether hands of this size have a rated level. For larger ones, a level picks among a
    /// sample.
    pub(super) fn has_ratings(&self) -> bool {
        self.options.cards <= 4
    }

    /// Whether a level can rule out hands. Of those without a rating it rules out only the ones with
    /// a shortcut, and there are none for a target above the highest card.
    pub(super) fn level_matters(&self) -> bool {
        self.has_ratings() || self.options.target.get() <= self.options.highest
    }

    /// The level to aim for. A preferred level is ignored where hands may be unsolvable, since only
    /// solvable ones have a level.
    pub(super) fn wanted_level(&self) -> Option<Level> {
        self.options.level.or(self.preferred_level.filter(|_| !self.demands.may_be_unsolvable()))
    }

    /// Whether the level is left to chance, with the shares of a plain deal.
    pub(super) fn follows_the_mix(&self) -> bool {
        self.options.is_classic()
            && self.options.level.is_none()
            && !self.demands.may_be_unsolvable()
    }
}

/// What a contest needs of its hands, whatever the options are.
#[derive(Clone, Debug, PartialEq)]
pub struct Demands {
    /// How many distinct solutions a solvable hand may have.
    pub solutions: RangeInclusive<usize>,
    /// How often a hand has no solution at all.
    pub unsolvable_share: f64,
}

impl Default for Demands {
    fn default() -> Self {
        Self { solutions: 1..=usize::MAX, unsolvable_share: 0.0 }
    }
}

impl Demands {
    pub fn may_be_unsolvable(&self) -> bool {
        self.unsolvable_share > 0.0
    }

    /// Checks a hand that a player chose.
    ///
    /// # Errors
    /// If it has too many solutions, or none where it needs one.
    pub fn check(&self, puzzle: &Arc<Puzzle>) -> Result<(), Notice> {
        let most = *self.solutions.end();
        if most < usize::MAX && puzzle.count() > most {
            Err(Notice::TooManySolutions(most))
        } else if self.may_be_unsolvable() || puzzle.is_solvable() {
            Ok(())
        } else {
            Err(Notice::Unsolvable(puzzle.clone()))
        }
    }

    /// Only solvable hands have a level, so where some are not, none is shown.
    pub fn shown_level(&self, puzzle: &Puzzle) -> Option<Level> {
        puzzle.level().filter(|_| !self.may_be_unsolvable())
    }
}
