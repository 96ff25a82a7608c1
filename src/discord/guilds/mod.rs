//! Carries out the engine's tasks on a server (a "guild" to Discord): it checks that the bot may
//! post in a channel or use a role that a moderator has chosen, and moves the champion's role.
//!
//! The bot keeps no cache of servers, so it asks Discord each time. These tasks are rare.

mod rules;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Deserialize;
use serenity::all::{GuildId, RoleId, UserId};
use tracing::warn;

use self::rules::{ChannelOverwrites, GuildRoles, Membership};
use super::api::{ApiCall, FailureKind, Vanished};
use super::ids;
use super::outbox::Outbox;
use crate::game::features::calendar::{Need, RoleMove, Trouble};
use crate::game::features::{ServerTask, ServerUpdate};
use crate::game::{self, Input, Priority, Scope};

pub(super) struct ServerTasks {
    outbox: Arc<Outbox>,
    running: AtomicUsize,
}

#[derive(Deserialize)]
struct MemberRoles {
    roles: Vec<RoleId>,
}

impl ServerTasks {
    pub fn new(outbox: Arc<Outbox>) -> Self {
        Self { outbox, running: AtomicUsize::new(0) }
    }

    /// A shutdown waits for this, because the engine has already forgotten who is to lose a role.
    pub fn is_idle(&self) -> bool {
        self.running.load(Ordering::Relaxed) == 0
    }

    pub fn start(self: &Arc<Self>, scope: Scope, task: ServerTask) {
        let Scope::Server(server) = scope else { return };
        let (this, guild) = (self.clone(), ids::guild_id(server));
        self.running.fetch_add(1, Ordering::Relaxed);
        tokio::spawn(async move {
            let update = match task {
                ServerTask::Inspect(need, asker, command) => {
                    ServerUpdate::Inspected(asker, command, this.inspect(guild, need).await)
                }
                ServerTask::MoveRole(order) => this.move_role(guild, order).await,
            };
            this.outbox.service.report(Input::ServerUpdate(scope, Box::new(update)));
            this.running.fetch_sub(1, Ordering::Relaxed);
        });
    }

    async fn inspect(&self, guild: GuildId, need: Need) -> Result<(), Trouble> {
        match need {
            Need::PostIn(channel) => {
                let ask = || self.outbox.api.channel::<ChannelOverwrites>(ids::channel_id(channel));
                let channel = self.ask(guild, ask, Trouble::CannotPost).await?;
                let (roles, bot) = self.fetch_roles(guild).await?;
                roles.check_posting(&channel, &bot)
            }
            Need::Mention(role) => {
                let (roles, bot) = self.fetch_roles(guild).await?;
                roles.check_mentioning(ids::role_id(role), &bot)
            }
            Need::Give { role, chosen_by } => {
                self.check_giving(guild, ids::role_id(role), Some(chosen_by)).await
            }
        }
    }

    /// The old holders lose the role even if it can no longer be given.
    async fn move_role(&self, guild: GuildId, order: RoleMove) -> ServerUpdate {
        let RoleMove { role, chosen_by, take_from, give_to } = order;
        let (role_id, mut without, mut outcome) = (ids::role_id(role), Vec::new(), Ok(()));
        for user in take_from {
            match self.set_role(guild, user, role_id, false).await {
                Ok(()) | Err(Trouble::ChampionLeft) => without.push(user),
                trouble => outcome = trouble,
            }
        }
        let mut departed = Vec::new();
        for user in give_to {
            if let Err(trouble) = self.check_giving(guild, role_id, chosen_by).await {
                outcome = Err(trouble);
                break;
            }
            let given = self.set_role(guild, user, role_id, true).await;
            departed.extend((given == Err(Trouble::ChampionLeft)).then_some(user));
            outcome = outcome.and(given);
        }
        without.extend(&departed);
        ServerUpdate::RoleMoved { role, without, departed, outcome }
    }

    async fn check_giving(
        &self,
        guild: GuildId,
        role: RoleId,
        chosen_by: Option<game::UserId>,
    ) -> Result<(), Trouble> {
        let (roles, bot) = self.fetch_roles(guild).await?;
        let chooser = match chosen_by {
            Some(user) => self.membership(guild, ids::user_id(user)).await?,
            None => None,
        };
        roles.check_giving(role, &bot, chooser.as_ref())
    }

    async fn set_role(
        &self,
        guild: GuildId,
        user: game::UserId,
        role: RoleId,
        is_held: bool,
    ) -> Result<(), Trouble> {
        let ask = || self.outbox.api.set_role(guild, ids::user_id(user), role, is_held);
        self.ask(guild, ask, Trouble::CannotManageRoles).await
    }

    /// The server's roles, and which of them the bot has.
    async fn fetch_roles(&self, guild: GuildId) -> Result<(GuildRoles, Membership), Trouble> {
        let own_user = *self.outbox.own_user.wait().await;
        let roles = self.ask(guild, || self.outbox.api.guild(guild), Trouble::NoAnswer);
        let (roles, bot) = tokio::try_join!(roles, self.membership(guild, own_user))?;
        Ok((roles, bot.ok_or(Trouble::NoAnswer)?))
    }

    /// `None` for someone who is not in the server.
    async fn membership(
        &self,
        guild: GuildId,
        user: UserId,
    ) -> Result<Option<Membership>, Trouble> {
        match self.ask(guild, || self.outbox.api.member(guild, user), Trouble::NoAnswer).await {
            Ok(MemberRoles { roles }) => Ok(Some(Membership { user, roles })),
            Err(Trouble::ChampionLeft) => Ok(None),
            Err(trouble) => Err(trouble),
        }
    }

    /// Makes a request within the outbox's pace, and names a failure in the engine's terms.
    async fn ask<T, F: ApiCall<T>>(
        &self,
        guild: GuildId,
        request: impl Fn() -> F,
        if_forbidden: Trouble,
    ) -> Result<T, Trouble> {
        let outcome = self.outbox.paced(ids::server(guild), Priority::Reply, None, request).await;
        outcome.map_err(|failure| match (failure.vanished, failure.kind) {
            (Some(Vanished::Channel), _) => Trouble::ChannelGone,
            (Some(Vanished::Role), _) => Trouble::RoleGone,
            (Some(Vanished::Member), _) => Trouble::ChampionLeft,
            (None, FailureKind::Forbidden | FailureKind::ChannelClosed) => if_forbidden,
            (None, _) => {
                warn!(%guild, %failure, "a request about a server's roles or channels failed");
                Trouble::NoAnswer
            }
        })
    }
}
