//! The stand-in as a whole: its servers, its gateway and its verdict on the bot.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use tokio::sync::mpsc;

use super::bot::Launcher;
use super::channel::Channel;
use super::guild::Guild;
use super::portal::Portal;
use super::server::Server;
use super::server::callbacks::RESPONSE_DEADLINE;
use super::server::faults::Fault;
use super::server::request::Route;
use super::server::sessions::{Ending, Identify};
use super::snowflake;
use super::user::User;
use super::world::{Activity, ChannelKind, ChannelState, Place, Shared, World};

/// A server id whose events go to the given shard.
pub fn guild_on_shard(shard: u64, shard_count: u64) -> u64 {
    (shard_count + shard) << snowflake::TIME_SHIFT
}

/// A handle on the stand-in, which stops when the last handle is dropped.
#[derive(Clone)]
pub struct Discord {
    pub(super) shared: Arc<Shared>,
    server: Arc<Server>,
    folder: Arc<TempDir>,
}

impl Discord {
    pub async fn start() -> Self {
        let server = tokio::task::spawn_blocking(Server::start).await.unwrap();
        let discord = Self {
            shared: server.shared.clone(),
            server: Arc::new(server),
            folder: Arc::new(TempDir::new().unwrap()),
        };
        fs::create_dir(discord.home()).unwrap();
        fs::write(discord.certificate_file(), &discord.server.authority_pem).unwrap();
        discord
    }

    /// Starts a stand-in that keeps no history and hands over all that the bot does. It still
    /// checks limits, but not nonces or whether a message exists, and an edit holds only what
    /// it changed.
    pub async fn start_streaming() -> (Self, mpsc::UnboundedReceiver<Activity>) {
        let discord = Self::start().await;
        let (sender, receiver) = mpsc::unbounded_channel();
        discord.shared.update(|world| {
            world.stream = Some(sender);
            world.gateway.keeps_backlog = false;
        });
        (discord, receiver)
    }

    pub fn bot(&self) -> Launcher {
        Launcher::new(self.clone())
    }

    /// The home and working folder of every bot that is started from here.
    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    pub fn proxy_url(&self) -> &str {
        &self.server.proxy_url
    }

    pub fn certificate_file(&self) -> PathBuf {
        self.folder.path().join("authority.pem")
    }

    /// A new channel. The bot joins the server if it is not yet there.
    pub fn channel(&self, guild: u64) -> Channel {
        self.channel_of_kind(guild, ChannelKind::Text)
    }

    pub fn channel_of_kind(&self, guild: u64, kind: ChannelKind) -> Channel {
        if !self.shared.lock().gateway.guilds.contains_key(&guild) {
            self.join_guild(guild);
        }
        self.open(Place::Server { guild, kind })
    }

    /// A server that already has a channel.
    pub fn guild(&self, id: u64) -> Guild {
        Guild { id, shared: self.shared.clone() }
    }

    pub fn thread(&self, parent: &Channel) -> Channel {
        let guild = parent.place.guild().expect("a DM has no threads");
        self.open(Place::Thread { guild, parent: parent.id, private: false })
    }

    /// The bot is not in it until someone mentions it there.
    pub fn private_thread(&self, parent: &Channel) -> Channel {
        let guild = parent.place.guild().expect("a DM has no threads");
        self.open(Place::Thread { guild, parent: parent.id, private: true })
    }

    pub fn dm(&self, user: User) -> Channel {
        self.open(Place::Dm(user))
    }

    pub fn group_dm(&self) -> Channel {
        self.open(Place::GroupDm)
    }

    /// A channel of a server that has not added the bot.
    pub fn foreign_channel(&self, guild: u64) -> Channel {
        self.open(Place::ForeignServer { guild })
    }

    fn open(&self, place: Place) -> Channel {
        let id = snowflake::next();
        self.shared.update(|world| world.channels.insert(id, ChannelState::new(place)));
        Channel { id, place, shared: self.shared.clone() }
    }

    /// Adds the bot to a server, or ends that server's outage.
    pub fn join_guild(&self, guild: u64) {
        self.shared.update(|world| world.gateway.join_guild(guild));
    }

    pub fn leave_guild(&self, guild: u64) {
        self.shared.update(|world| world.gateway.leave_guild(guild));
    }

    pub fn guild_outage(&self, guild: u64) {
        self.shared.update(|world| world.gateway.announce_outage(guild));
    }

    /// Sends any event, even a malformed one, to the shard of that server.
    pub fn dispatch(&self, guild: Option<u64>, kind: &str, data: &Value) {
        self.shared.update(|world| world.gateway.dispatch(guild, kind, data));
    }

    pub fn set_message_content(&self, allowed: bool) {
        self.shared.update(|world| world.gateway.message_content = allowed);
    }

    pub fn set_portal(&self, portal: Portal) {
        self.shared.update(|world| world.portal = portal);
    }

    pub fn limit_uploads(&self, guild: u64) {
        self.shared.update(|world| world.uploads_limited.insert(guild));
    }

    /// Accepts identifies and answers heartbeats, but sends no READY until it is released.
    pub fn withhold_ready(&self) {
        self.shared.update(|world| world.gateway.kept_waiting = Some(Vec::new()));
    }

    pub fn release_ready(&self) {
        self.shared.update(|world| world.gateway.release_ready());
    }

    pub fn set_shard_count(&self, count: u64) {
        self.shared.update(|world| world.gateway.shard_count = count);
    }

    pub fn set_session_start_limit(&self, remaining: u64, reset_after: Duration) {
        self.shared.update(|world| {
            world.gateway.identifies_left = remaining;
            world.gateway.identifies_reset_after = reset_after;
        });
    }

    /// While unreachable, the API and the gateway cut every connection, old or new.
    pub fn set_reachable(&self, reachable: bool) {
        self.shared.api_reachable.send_replace(reachable);
        self.set_gateway_reachable(reachable);
    }

    pub fn set_gateway_reachable(&self, reachable: bool) {
        self.shared.gateway_reachable.send_replace(reachable);
        if !reachable {
            self.drop_connections();
        }
    }

    /// Cuts the gateway connections. Later events wait for a resume.
    pub fn drop_connections(&self) {
        self.shared.update(|world| world.gateway.end_connections(Ending::Cut));
    }

    /// Cuts the gateway connections, and returns once the bot asks to resume. It gets no answer
    /// until the outage is ended. The API stays up.
    pub async fn begin_outage(&self) {
        self.shared.update(|world| world.gateway.resumes_waiting = Some(Vec::new()));
        self.drop_connections();
        let has_asked =
            |world: &mut World| world.gateway.resumes_waiting.as_ref()?.first().map(drop);
        self.shared.wait_for("an attempt to resume", has_asked).await;
    }

    pub fn end_outage_with_replay(&self) {
        self.shared.update(|world| world.gateway.release_resumes());
    }

    /// Refuses the resume, so that the events of the outage never arrive.
    pub fn end_outage_without_replay(&self) {
        self.invalidate_sessions();
        self.shared.update(|world| world.gateway.release_resumes());
    }

    pub fn close_gateway(&self, code: u16) {
        self.shared.update(|world| world.gateway.end_connections(Ending::Close(code)));
    }

    /// Answers the next so many identifies with a close code.
    pub fn close_on_identify(&self, times: usize, code: u16) {
        self.shared.update(|world| world.gateway.refusals = (times, code));
    }

    /// Ends every session for good, so that the bot has to identify again.
    pub fn invalidate_sessions(&self) {
        self.shared.update(|world| world.gateway.invalidate_sessions());
    }

    /// Makes the next so many requests to a route fail. Faults queue up in the order given.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.shared.update(|world| world.faults.plan(None, route, times, fault));
    }

    /// Calls off the faults that have not happened yet.
    pub fn end_faults(&self) {
        self.shared.update(|world| world.faults.clear());
    }

    pub fn requests(&self, route: Route) -> usize {
        route.count_in(&self.shared.lock().requests)
    }

    /// How many requests were answered with 401, 403 or 429.
    pub fn invalid_requests(&self) -> usize {
        self.shared.lock().invalid_requests
    }

    /// Every attempt to identify, accepted or not.
    pub fn identifies(&self) -> Vec<Identify> {
        self.shared.lock().gateway.identifies.clone()
    }

    pub async fn wait_for_identifies(&self, count: usize) -> Vec<Identify> {
        let enough = |world: &mut World| (world.gateway.identifies.len() >= count).then_some(());
        self.shared.wait_for(&format!("{count} identifies"), enough).await;
        self.identifies()
    }

    /// How many sessions were resumed.
    pub fn resumes(&self) -> usize {
        self.shared.lock().gateway.resumes
    }

    pub async fn presence_containing(&self, text: &str) -> String {
        let find = |world: &mut World| {
            world.gateway.presences.last().filter(|status| status.contains(text)).cloned()
        };
        self.shared.wait_for(&format!("a status containing {text:?}"), find).await
    }

    /// The slash commands, once the bot has registered them.
    pub async fn commands(&self) -> Vec<Value> {
        self.shared.wait_for("slash commands", |world| world.commands.clone()).await
    }

    /// The rules broken since this was last called.
    pub fn take_violations(&self) -> Vec<String> {
        self.shared.update(|world| std::mem::take(&mut world.violations))
    }

    /// Fails if the bot broke a rule or left an interaction without an answer. Answers that
    /// are still under way get their time.
    pub async fn assert_clean(&self) {
        let settled = |world: &mut World| world.unanswered().is_empty().then_some(());
        self.shared.watch(RESPONSE_DEADLINE, settled).await;
        let mut problems = self.take_violations();
        problems.extend(self.shared.lock().unanswered());
        assert!(problems.is_empty(), "the bot broke Discord's rules: {problems:#?}");
    }
}
