//! Takes a player's move to its table: the channel's, or a private one of their own.

use super::Engine;
use crate::game::basics::{Asker, Place, RoundId};
use crate::game::features;
use crate::game::play::{Manner, Notice};
use crate::game::protocol::{Move, Plan};

const MOST_PRIVATE_A_PLAYER: usize = 3;
const MOST_PRIVATE_A_SERVER: usize = 1000;

impl Engine {
    pub(super) fn play(&mut self, asker: &Asker, action: Move, round: Option<RoundId>) {
        let place = self.place_for(asker, &action, round);
        let has_game = self.session(place).is_some();
        let new_game = action.plan().filter(|_| !has_game);
        if let Some(notice) = new_game.and_then(|plan| self.objection_to(plan, asker, place)) {
            return self.tell(asker, Manner::Whisper, notice);
        }
        let skipped_cooldown = action.leads_to_answer();
        self.tell_features_of_play(place.scope);
        let (mut outcome, mut deeds) = (Ok(()), Vec::new());
        self.at(place, |table, cx, out| {
            let wish = action.as_wish().filter(|_| round.is_none() && place.owner.is_none());
            match wish.and_then(|wish| features::claim(wish, asker, has_game, cx)) {
                Some(claimed) => deeds = claimed,
                None => outcome = table.handle(asker, action, round, cx, out),
            }
        });
        self.do_deeds(place.scope, Some(asker), deeds);
        if let Some(session) = self.session(place) {
            let cast = session.format.as_dyn().cast().unwrap_or_default();
            self.seating.seat(place, cast.into_iter().chain([asker.who.id]));
        }
        // An answer is outside the cooldown only where there is something for it to answer.
        if let Err(reason) = outcome
            && (!skipped_cooldown || self.passes_cooldown(asker))
        {
            self.tell(asker, reason.manner, reason.event);
        }
    }

    /// Chat is always for the channel. A button names its round, and a slash command is for the
    /// asker's private game while they have one.
    fn place_for(&self, asker: &Asker, action: &Move, round: Option<RoundId>) -> Place {
        let private = Place { owner: Some(asker.who.id), ..asker.place };
        let is_private = asker.origin.is_interaction()
            && match (round, action.plan()) {
                (Some(round), _) => self.table(private).is_some_and(|table| table.has_dealt(round)),
                (None, Some(plan)) => plan.format.is_for_one(),
                (None, None) => {
                    self.session(private).is_some()
                        && !matches!(action, Move::Join(_) | Move::Accept | Move::Pause)
                }
            };
        if is_private { private } else { asker.place }
    }

    fn objection_to(&self, plan: &Plan, asker: &Asker, place: Place) -> Option<Notice> {
        if plan.own_hands().any(|(hand, _)| self.has_in_play(asker, hand)) {
            return Some(Notice::CardsInPlay);
        }
        let owner = place.owner?;
        let own = self.games_of(owner).iter().filter(|place| place.owner.is_some()).count();
        let tables = self.servers.get(&place.scope)?.tables.keys();
        if own >= MOST_PRIVATE_A_PLAYER {
            return Some(Notice::TooManyPrivateGames);
        }
        (tables.filter(|key| key.owner.is_some()).count() >= MOST_PRIVATE_A_SERVER)
            .then_some(Notice::Busy)
    }
}
