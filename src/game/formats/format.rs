//! What the engine asks of a format. The defaults suit a game that anyone may play.

use super::{FormatEvent, Side};
use crate::game::basics::{Asker, Person, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Ending, Notice, Order, Round, RoundResult, Speech};

/// What follows a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Deal,
    Done,
}

/// What affects all who play, and so may need a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Hint,
    Skip,
    Stop,
}

/// Someone who asks for a [`Proposal`].
#[derive(Clone, Copy, Debug)]
pub struct Voter {
    pub user: UserId,
    /// They started the game, or are a moderator.
    pub is_in_charge: bool,
    pub is_in_lobby: bool,
}

/// What it takes to carry a proposal.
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
    fn next(&mut self, round: &Round, result: &RoundResult, cx: &mut Context) -> Next;

    /// The game's last word, such as a podium. A `quitter` ended it by their own wish.
    fn conclude(
        &self,
        rules: Ruleset,
        quitter: Option<UserId>,
        cx: &mut Context,
    ) -> Option<FormatEvent>;

    /// How many hands have been counted.
    fn hands_played(&self) -> u32;

    fn has_several_hands(&self) -> bool {
        true
    }

    /// How long the game waits for its players before the first hand, if it does.
    fn lobby_seconds(&self) -> Option<u32> {
        None
    }

    /// Takes an `accept` in the lobby. `Ok` begins the game.
    fn accept(&mut self, _asker: &Asker) -> Result<(), FormatEvent> {
        Err(Notice::NothingToAccept.into())
    }

    /// Takes a player in, and returns what to tell them.
    fn join(
        &mut self,
        _who: &Person,
        _side: Option<Side>,
        _is_in_lobby: bool,
    ) -> Result<Speech<FormatEvent>, FormatEvent> {
        Err(Notice::NothingToJoin.into())
    }

    /// For a lobby that anyone may join: whether the game could begin now, or why not.
    fn readiness(&self) -> Option<Result<(), FormatEvent>> {
        None
    }

    /// What to say when the game ends in its lobby.
    fn called_off(&self, _ending: Ending) -> Option<FormatEvent> {
        None
    }

    /// Has a say in which hand comes next.
    fn choose_hand(&mut self, _order: &mut Order) {}

    /// Sees each hand before the players do, and may change its time or make it unscored.
    fn on_deal(&mut self, _round: &mut Round) {}

    /// In a game for one, nobody else has to be waited for. So a hand has no grace, no result of
    /// its own and no pause: the next deal follows at once, and tells how the last hand went.
    fn is_for_one(&self) -> bool {
        false
    }

    /// If so, a hand's time starts again with every move, and only ends a game that was left.
    fn is_untimed(&self) -> bool {
        false
    }

    /// Whether its starter may hold it between two hands, or end that pause.
    fn is_paced_by_starter(&self) -> bool {
        false
    }

    /// The players who are expected to answer this hand, as far as that is known.
    fn awaited(&self) -> Vec<UserId> {
        Vec::new()
    }

    /// Whether the game has hints, or why not.
    fn allows_hints(&self) -> Result<(), FormatEvent> {
        Ok(())
    }

    /// Whether this player may answer and take hints, or why not.
    fn admits(&self, _user: UserId) -> Result<(), FormatEvent> {
        Ok(())
    }

    /// The players, if the game is only for them and cannot go on without any one of them.
    fn cast(&self) -> Option<Vec<UserId>> {
        None
    }

    /// What this proposal needs, or why the voter has no say.
    fn quorum(&self, _motion: Proposal, voter: Voter) -> Result<Quorum, FormatEvent> {
        Ok(voter.usual_quorum())
    }

    /// The players whom the format remembers.
    fn players(&self) -> Vec<UserId> {
        self.cast().unwrap_or_default()
    }

    /// Removes what the format knows of a player who is not in its [cast](Self::cast).
    fn forget(&mut self, _user: UserId) {}
}
