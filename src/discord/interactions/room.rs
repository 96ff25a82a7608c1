//! Counts the interactions that are being answered, so that no server can use up the room for them.

use std::collections::HashMap;

use crate::game::Scope;

const MOST_A_SERVER: usize = 2048;
/// Once this many are open in all, a server has room only for its `SURE_PLACES`.
const CROWDED: usize = 20_000;
const SURE_PLACES: usize = 16;

#[derive(Default)]
pub(super) struct Room {
    open: HashMap<Scope, usize>,
    total: usize,
}

impl Room {
    pub fn total(&self) -> usize {
        self.total
    }

    /// False if that server has no room.
    pub fn enter(&mut self, scope: Scope) -> bool {
        let most = if self.total < CROWDED { MOST_A_SERVER } else { SURE_PLACES };
        let open = self.open.entry(scope).or_default();
        if *open >= most {
            return false;
        }
        *open += 1;
        self.total += 1;
        true
    }

    pub fn leave(&mut self, scope: Scope) {
        self.total -= 1;
        match self.open.get_mut(&scope) {
            Some(open) if *open > 1 => *open -= 1,
            _ => _ = self.open.remove(&scope),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floods_in_many_servers_leave_room_for_another() {
        let mut room = Room::default();
        let mut fill = |server| (0..CROWDED).filter(|_| room.enter(Scope::Server(server))).count();
        assert_eq!(fill(0), MOST_A_SERVER);
        (1..20).for_each(|server| _ = fill(server));
        assert_eq!(fill(20), SURE_PLACES);
        (0..SURE_PLACES).for_each(|_| room.leave(Scope::Server(20)));
        assert!(!room.open.contains_key(&Scope::Server(20)));
    }
}
