//! A skip, a stop or a hint for the whole channel affects all, and so may need two votes.

use super::{Refusal, Session};
use crate::game::basics::Asker;
use crate::game::contests::Contest;
use crate::game::formats::{Format, Proposal, Voter, Votes};
use crate::game::play::{Notice, Reply};
use crate::game::protocol::{Event, VoteCall};

impl Session {
    /// Counts the asker's vote. `Ok` if that carries the proposal; otherwise what it still lacks.
    pub(super) fn vote(&mut self, proposal: Proposal, asker: &Asker) -> Result<(), Refusal> {
        let (user, is_in_lobby) = (asker.who.id, self.is_in_lobby());
        let voter = Voter { user, is_in_charge: self.is_led_by(asker), is_in_lobby };
        let needed = self.format.votes_needed(proposal, voter)?;
        // Two quick pupils must not take the hand away from the rest of a class.
        if needed == Votes::Two && self.contest.terms().has_private_answers {
            return Err(Notice::StarterOnly.into());
        }
        let first_voter = self.votes.iter().find(|vote| vote.0 == proposal).map(|vote| vote.1);
        if needed == Votes::One || first_voter.is_some_and(|first| first != user) {
            self.votes.retain(|vote| vote.0 != proposal);
            return Ok(());
        }
        if first_voter.is_some() {
            return Err(Reply::remark(Notice::AlreadyVoted));
        }
        self.votes.push((proposal, user));
        let is_closed = !is_in_lobby && self.fixed_players().is_some_and(|all| all.contains(&user));
        let call = VoteCall { round: self.id, proposal, by: asker.who.clone(), is_closed };
        Err(Reply::public(Event::NeedsSecondVote(call)))
    }
}
