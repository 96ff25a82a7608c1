//! What the engine asks of a format. The defaults suit a game that anyone may play.

use super::FormatNews;
use crate::game::basics::{Asker, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Ending, Notice, Round, RoundResult};

/// What follows a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Deal,
    Done,
}

/// What affects all who play, and so may need a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Hint,
    Skip,
    Stop,
}

/// Someone who asks for a [`Motion`].
#[derive(Clone, Copy, Debug)]
pub struct Voter {
    pub user: UserId,
    /// They started the game, or are a moderator.
    pub is_in_charge: bool,
    pub is_in_lobby: bool,
}

/// What it takes to carry a motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quorum {
    Alone,
    Seconded,
}

impl Voter {
    pub fn usual_quorum(self) -> Quorum {
        if self.is_in_charge { Quorum::Alone } else { Quorum::Seconded }
    }
}

pub trait Format {
    /// Counts a finished hand.
    fn next(&mut self, last: &RoundResult) -> Next;

    /// The game's last word, such as a podium. A `quitter` ended it by their own wish.
    fn conclude(
        &self,
        rules: Ruleset,
        quitter: Option<UserId>,
        cx: &mut Context,
    ) -> Option<FormatNews>;

    /// How many hands have been counted.
    fn hands_played(&self) -> u32;

    /// How long the game waits for its players before the first hand, if it does.
    fn lobby_seconds(&self) -> Option<u32> {
        None
    }

    /// Takes an `accept` in the lobby. `Ok` begins the game.
    fn accept(&mut self, _asker: &Asker) -> Result<(), FormatNews> {
        Err(Notice::NothingToAccept.into())
    }

    /// What to say when the game ends in its lobby.
    fn called_off(&self, _ending: Ending) -> Option<FormatNews> {
        None
    }

    /// Sees each hand before the players do.
    fn on_deal(&mut self, _round: &Round) {}

    /// Whether the game has hints, or why not.
    fn allows_hints(&self) -> Result<(), FormatNews> {
        Ok(())
    }

    /// Whether this player may answer and take hints, or why not.
    fn admits(&self, _user: UserId) -> Result<(), FormatNews> {
        Ok(())
    }

    /// The players, if the game is only for them and cannot go on without any one of them.
    fn cast(&self) -> Option<Vec<UserId>> {
        None
    }

    /// What this motion needs, or why the voter has no say.
    fn quorum(&self, _motion: Motion, voter: Voter) -> Result<Quorum, FormatNews> {
        Ok(voter.usual_quorum())
    }

    /// The players whom the format remembers.
    fn players(&self) -> Vec<UserId> {
        self.cast().unwrap_or_default()
    }

    /// Removes what the format knows of a player who is not in its [cast](Self::cast).
    fn forget(&mut self, _user: UserId) {}
}
