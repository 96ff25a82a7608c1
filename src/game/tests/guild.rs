//! Stands in for the front end's look at a server's channels and roles.

use std::collections::BTreeSet;

use crate::game::features::calendar::{RoleMove, Trouble};
use crate::game::features::{ServerTask, ServerUpdate};
use crate::game::{RoleId, UserId};

#[derive(Default)]
pub struct Guild {
    /// While set, every task fails with it.
    pub trouble: Option<Trouble>,
    pub roles: BTreeSet<(RoleId, UserId)>,
    /// Those who have left the server.
    pub departed: BTreeSet<UserId>,
}

impl Guild {
    pub fn answer(&mut self, task: ServerTask) -> ServerUpdate {
        let outcome = self.trouble.map_or(Ok(()), Err);
        match task {
            ServerTask::Inspect(_, asker, command) => {
                ServerUpdate::Inspected(asker, command, outcome)
            }
            ServerTask::MoveRole(RoleMove { role, .. }) if outcome.is_err() => {
                ServerUpdate::RoleMoved { role, without: Vec::new(), departed: Vec::new(), outcome }
            }
            ServerTask::MoveRole(RoleMove { role, take_from, give_to, .. }) => {
                self.roles.retain(|(held, user)| *held != role || !take_from.contains(user));
                let (departed, present): (Vec<_>, Vec<_>) =
                    give_to.into_iter().partition(|user| self.departed.contains(user));
                self.roles.extend(present.into_iter().map(|user| (role, user)));
                let outcome = if departed.is_empty() { Ok(()) } else { Err(Trouble::ChampionLeft) };
                let without = [take_from, departed.clone()].concat();
                ServerUpdate::RoleMoved { role, without, departed, outcome }
            }
        }
    }
}
