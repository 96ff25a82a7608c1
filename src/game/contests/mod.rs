//! Contests decide who wins a hand. This file is their registry: each has a file of its own, and a
//! variant in the enums below.

pub mod bluff;
mod contest;
pub mod everyone;
pub mod hunt;
pub mod race;

use self::bluff::{Bluff, BluffEvent};
use self::contest::ambassador_impl_Contest;
pub use self::contest::{Contest, ContestTerms, Flow, Ruling, Submission};
use self::everyone::Everyone;
use self::hunt::{Hunt, HuntEvent};
use self::race::Race;
use crate::game::basics::{Asker, Conflict, Options, Puzzle, Term, UserId};
use crate::game::play::{Attempt, Context, Ending, Notice, Round, RoundResult};
use crate::solver::difficulty::Advice;

/// A contest as players ask for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ContestKind {
    #[default]
    Race,
    Hunt,
    Everyone,
    Bluff,
    EveryoneBluff,
}

/// A contest with its state in one hand. It passes each method of [`Contest`] on to that contest.
#[derive(Clone, Debug, ambassador::Delegate)]
#[delegate(Contest)]
pub enum AnyContest {
    Race(Race),
    Hunt(Hunt),
    Everyone(Everyone),
    Bluff(Bluff),
}

/// What a contest can have to say.
#[derive(Clone, Debug, derive_more::From)]
pub enum ContestEvent {
    Common(Notice),
    Hunt(HuntEvent),
    Bluff(BluffEvent),
}

impl ContestKind {
    pub const ALL: [Self; 5] =
        [Self::Race, Self::Hunt, Self::Everyone, Self::Bluff, Self::EveryoneBluff];

    /// The command words that ask for it.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Race => &[],
            Self::Hunt => &["hunt"],
            Self::Everyone => &["everyone"],
            Self::Bluff => &["bluff"],
            Self::EveryoneBluff => &["everyone", "bluff"],
        }
    }

    /// Its state at the start of a hand.
    pub fn begin(self) -> AnyContest {
        match self {
            Self::Race => AnyContest::Race(Race),
            Self::Hunt => AnyContest::Hunt(Hunt::default()),
            Self::Everyone => AnyContest::Everyone(Everyone),
            Self::Bluff => AnyContest::Bluff(Bluff::over(Self::Race.begin())),
            Self::EveryoneBluff => AnyContest::Bluff(Bluff::over(Self::Everyone.begin())),
        }
    }

    /// The contest that has exactly those words that were `given`.
    pub fn named_by(given: impl Fn(&str) -> bool) -> Result<Self, Conflict> {
        let mut words: Vec<&str> =
            Self::ALL.iter().flat_map(|kind| kind.words()).copied().filter(|w| given(w)).collect();
        words.sort_unstable();
        words.dedup();
        let fits = |kind: &Self| {
            kind.words().len() == words.len() && kind.words().iter().all(|w| words.contains(w))
        };
        // One word alone always names a contest, so a conflict has at least two.
        let blame = || Conflict(Term::Word(words[0]), Term::Word(words[words.len() - 1]));
        Self::ALL.into_iter().find(fits).ok_or_else(blame)
    }
}

impl ContestEvent {
    pub fn tells_of_points(&self) -> bool {
        matches!(self, Self::Hunt(HuntEvent::Found { .. }))
    }
}

/// How each hand of a game is dealt and won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ruleset {
    pub contest: ContestKind,
    pub options: Options,
}

impl Ruleset {
    pub fn conflict(&self) -> Option<Conflict> {
        let hides_levels = self.contest.begin().terms().demands.may_be_unsolvable();
        match self.contest.words().last() {
            Some(word) if hides_levels && self.options.level.is_some() => {
                Some(Conflict(Term::Word(word), Term::Level))
            }
            _ => self.options.conflict(),
        }
    }
}
