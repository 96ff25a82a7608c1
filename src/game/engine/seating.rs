//! Who has a part in which running game or which server's features, so that `forget` need not
//! look at them all.

use std::collections::{BTreeSet, HashMap};

use crate::game::basics::{ChannelId, Place, Scope, UserId};

const FIRST_PLACE: Place = Place::new(Scope::Server(0), ChannelId(0));

/// It may name more players than a game remembers, and never fewer.
#[derive(Debug, Default)]
pub(super) struct Seating {
    seats: BTreeSet<(UserId, Place)>,
    by_place: HashMap<Place, Vec<UserId>>,
}

impl Seating {
    pub fn seat(&mut self, place: Place, users: impl IntoIterator<Item = UserId>) {
        for user in users {
            if self.seats.insert((user, place)) {
                self.by_place.entry(place).or_default().push(user);
            }
        }
    }

    pub fn clear(&mut self, place: Place) {
        for user in self.by_place.remove(&place).unwrap_or_default() {
            self.seats.remove(&(user, place));
        }
    }

    pub fn places_of(&self, user: UserId) -> Vec<Place> {
        let own = self.seats.range((user, FIRST_PLACE)..).take_while(|seat| seat.0 == user);
        own.map(|&(_, place)| place).collect()
    }

    pub fn shrink(&mut self) {
        self.by_place.shrink_to(2 * self.by_place.len());
    }
}
