//! Who has a part in which running game or which server's features, so that `forget` need not
//! look at them all.

use std::collections::BTreeSet;

use crate::game::basics::{ChannelId, Place, Scope, UserId};

const FIRST_PLACE: Place = Place::new(Scope::Server(0), ChannelId(0));

/// It may name more players than a game remembers, and never fewer.
#[derive(Debug, Default)]
pub(super) struct Seating {
    seats: BTreeSet<(UserId, Place)>,
    by_place: BTreeSet<(Place, UserId)>,
}

impl Seating {
    pub fn seat(&mut self, place: Place, users: impl IntoIterator<Item = UserId>) {
        for user in users {
            if self.seats.insert((user, place)) {
                self.by_place.insert((place, user));
            }
        }
    }

    pub fn clear(&mut self, place: Place) {
        let all_here = (place, UserId(0))..=(place, UserId(u64::MAX));
        for (_, user) in self.by_place.extract_if(all_here, |_| true) {
            self.seats.remove(&(user, place));
        }
    }

    pub fn places_of(&self, user: UserId) -> Vec<Place> {
        let own = self.seats.range((user, FIRST_PLACE)..).take_while(|seat| seat.0 == user);
        own.map(|&(_, place)| place).collect()
    }
}
