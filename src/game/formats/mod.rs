//! Formats decide which hand comes next, and who may play it. This file is their registry: each
//! has a file of its own, and a variant in the enums below.
//!
//! `format`, `log`, `plan`, `progress`, `roster` and `solo` hold what several of them share.

pub mod duel;
mod format;
pub mod knockout;
pub mod log;
pub mod matches;
mod plan;
mod progress;
pub mod roster;
pub mod single;
pub mod solo;
pub mod sprint;
pub mod teams;
pub mod train;

use std::sync::Arc;

use self::duel::{Duel, DuelEvent};
pub use self::format::{Format, Next, Proposal, Quorum, Voter};
use self::knockout::{Knockout, KnockoutEvent};
use self::log::MatchLog;
use self::matches::{Match, MatchEvent};
pub use self::plan::Plan;
pub use self::progress::Progress;
pub use self::roster::Side;
use self::single::Single;
use self::sprint::{Sprint, SprintEvent};
use self::teams::{Teams, TeamsEvent};
use self::train::{Train, TrainEvent};
use crate::game::basics::{Conflict, Mention, Person, UserId};
use crate::game::contests::{ContestKind, Ruleset};
use crate::game::play::{Context, Notice};
use crate::{Hand, Target};

/// A format as players ask for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FormatKind {
    #[default]
    Single,
    Match {
        hands: u32,
    },
    /// A match over the starter's own hands.
    Listed(Vec<(Hand, Target)>),
    Teams {
        hands: u32,
    },
    Duel(Mention),
    /// A duel in which whoever asks challenges the other of these two.
    Rematch([UserId; 2]),
    Knockout,
    Sprint,
    Train,
}

/// A format with its state in one game.
#[derive(Clone, Debug)]
pub enum AnyFormat {
    Single(Single),
    Match(Box<Match>),
    Teams(Box<Teams>),
    Duel(Box<Duel>),
    Knockout(Box<Knockout>),
    Sprint(Box<Sprint>),
    Train(Box<Train>),
}

/// What a format can have to say.
#[derive(Clone, Debug, derive_more::From)]
pub enum FormatEvent {
    Common(Notice),
    Match(MatchEvent),
    Teams(TeamsEvent),
    Duel(DuelEvent),
    Knockout(KnockoutEvent),
    Sprint(SprintEvent),
    Train(TrainEvent),
}

impl FormatKind {
    /// Its state at the start of a game, or why there can be no such game here. A game that starts
    /// by itself has no `starter`.
    pub fn begin(
        self,
        starter: Option<&Person>,
        rules: Ruleset,
        cx: &mut Context,
    ) -> Result<AnyFormat, FormatEvent> {
        let player = starter.ok_or(Notice::StarterOnly);
        Ok(match self {
            Self::Single => AnyFormat::Single(Single),
            Self::Match { hands } => AnyFormat::Match(Match::new(hands, starter, cx).into()),
            Self::Listed(list) => {
                let game = Match::new(u32::try_from(list.len()).unwrap_or(0), starter, cx);
                AnyFormat::Match(Match { list, ..game }.into())
            }
            Self::Teams { hands } => {
                AnyFormat::Teams(Teams::new(Match::new(hands, starter, cx)).into())
            }
            Self::Duel(opponent) => {
                AnyFormat::Duel(Duel::new(player?, opponent, rules, cx)?.into())
            }
            Self::Rematch(pair) => AnyFormat::Duel(Duel::rematch(player?, pair, rules, cx)?.into()),
            Self::Knockout => AnyFormat::Knockout(Box::default()),
            Self::Sprint => AnyFormat::Sprint(Sprint::new(player?.clone(), rules.options).into()),
            Self::Train => AnyFormat::Train(Train::new(player?.clone(), cx)?.into()),
        })
    }

    /// Asked for by slash or button, such a game is private.
    pub fn is_for_one(&self) -> bool {
        matches!(self, Self::Sprint | Self::Train)
    }

    /// The contest that it is played by, when players have `asked` for this one.
    pub fn contest(&self, asked: ContestKind) -> ContestKind {
        if *self == Self::Knockout { ContestKind::Everyone } else { asked }
    }

    /// The hands that its starter has chosen.
    pub fn own_hands(&self) -> &[(Hand, Target)] {
        if let Self::Listed(list) = self { list } else { &[] }
    }

    /// What anyone gets who asks for the same again. Nobody is challenged unnamed, and no hand
    /// comes back whose solution has been shown.
    pub fn again(&self) -> Self {
        if let Self::Duel(_) | Self::Rematch(_) | Self::Listed(_) = self {
            Self::Single
        } else {
            self.clone()
        }
    }

    pub fn conflict(&self, rules: &Ruleset) -> Option<Conflict> {
        match self {
            Self::Single => None,
            Self::Match { .. } => matches::conflict(rules),
            Self::Listed(list) => matches::list_conflict(list, rules),
            Self::Teams { .. } => teams::conflict(rules),
            Self::Duel(_) | Self::Rematch(_) => duel::conflict(rules),
            Self::Knockout => knockout::conflict(rules),
            Self::Sprint => solo::conflict("sprint", rules),
            Self::Train => train::conflict(rules),
        }
    }
}

impl FormatEvent {
    /// The log of the game that this news ends, if it kept one.
    pub fn log(&self) -> Option<&Arc<MatchLog>> {
        match self {
            Self::Match(MatchEvent::Podium(game, _)) => Some(&game.log),
            Self::Teams(TeamsEvent::Over(teams, _)) => Some(&teams.game.log),
            _ => None,
        }
    }
}

impl AnyFormat {
    pub fn as_dyn(&self) -> &dyn Format {
        match self {
            Self::Single(format) => format,
            Self::Match(format) => &**format,
            Self::Teams(format) => &**format,
            Self::Duel(format) => &**format,
            Self::Knockout(format) => &**format,
            Self::Sprint(format) => &**format,
            Self::Train(format) => &**format,
        }
    }

    pub fn as_dyn_mut(&mut self) -> &mut dyn Format {
        match self {
            Self::Single(format) => format,
            Self::Match(format) => &mut **format,
            Self::Teams(format) => &mut **format,
            Self::Duel(format) => &mut **format,
            Self::Knockout(format) => &mut **format,
            Self::Sprint(format) => &mut **format,
            Self::Train(format) => &mut **format,
        }
    }
}
