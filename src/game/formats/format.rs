//! What the engine asks of a format. The defaults suit a game that anyone may play.

use super::{FormatEvent, Side, Terms};
use crate::game::basics::{Person, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Notice, Order, Reply, Round, RoundResult};

/// What to tell a player who has joined, or why they cannot.
pub type JoinResult = Result<Reply<FormatEvent>, FormatEvent>;

/// The `on_` methods are listed in the order in which a game calls them.
#[ambassador::delegatable_trait]
pub trait Format {
    fn terms(&self) -> Terms;

    /// A player wants to join, or has accepted an invitation. Returns what to tell them.
    fn on_join(&mut self, _who: &Person, _side: Option<Side>, _is_in_lobby: bool) -> JoinResult {
        Err(Notice::NothingToJoin.into())
    }

    /// The dealer is about to look for the next hand. The format may change the `order`.
    fn on_draw(&mut self, _order: &mut Order) {}

    /// A hand is about to be shown. The format may change its time, or make it unscored.
    fn on_deal(&mut self, _round: &mut Round) {}

    /// A hand has been scored.
    fn on_hand_over(&mut self, round: &Round, result: &RoundResult, cx: &mut Context) -> Next;

    /// The game is over, perhaps because of a `quitter`. Returns its finale, such as a podium.
    fn on_end(
        &self,
        rules: Ruleset,
        quitter: Option<UserId>,
        cx: &mut Context,
    ) -> Option<FormatEvent>;

    /// How many hands have been counted.
    fn hands_played(&self) -> u32;

    /// Whether this player may answer and take hints, or why not.
    fn admits(&self, _user: UserId) -> Result<(), FormatEvent> {
        Ok(())
    }

    /// How many votes this proposal needs, or why the voter has no say. Someone who may not play
    /// can still free the channel, but has no say in the hands.
    fn votes_needed(&self, proposal: Proposal, voter: Voter) -> Result<Votes, FormatEvent> {
        if proposal != Proposal::Stop {
            self.admits(voter.user)?;
        }
        Ok(voter.usual_votes())
    }

    /// The players whom a hand waits for. Only a game with a lobby knows them.
    fn awaited(&self) -> Vec<UserId> {
        Vec::new()
    }

    /// All the players whom the format remembers.
    fn players(&self) -> Vec<UserId>;

    /// Removes what the format knows of a player. A game with fixed players is stopped instead.
    fn forget(&mut self, _user: UserId) {}
}

/// What follows a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Deal,
    Done,
}

/// A request that affects all who play, and so may need a vote.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Votes {
    One,
    Two,
}

impl Voter {
    pub fn usual_votes(self) -> Votes {
        if self.is_in_charge { Votes::One } else { Votes::Two }
    }
}
