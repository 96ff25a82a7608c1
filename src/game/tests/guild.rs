//! Stands in for the front end's look at a server's channels and roles.

use std::collections::BTreeSet;

use crate::game::features::calendar::{RoleMove, Trouble};
use crate::game::features::{ServerNews, ServerTask};
use crate::game::{RoleId, UserId};

#[derive(Default)]
pub struct Guild {
    /// While set, every task fails with it.
    pub trouble: Option<Trouble>,
    pub roles: BTreeSet<(RoleId, UserId)>,
}

impl Guild {
    pub fn answer(&mut self, task: ServerTask) -> ServerNews {
        let outcome = self.trouble.map_or(Ok(()), Err);
        match task {
            ServerTask::Inspect(_, asker, command) => {
                ServerNews::Inspected(asker, command, outcome)
            }
            ServerTask::MoveRole(RoleMove { role, .. }) if outcome.is_err() => {
                ServerNews::RoleMoved { role, without: Vec::new(), outcome }
            }
            ServerTask::MoveRole(RoleMove { role, take_from, give_to, .. }) => {
                self.roles.retain(|(held, user)| *held != role || !take_from.contains(user));
                self.roles.extend(give_to.into_iter().map(|user| (role, user)));
                ServerNews::RoleMoved { role, without: take_from, outcome }
            }
        }
    }
}
