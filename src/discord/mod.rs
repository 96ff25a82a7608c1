//! The Discord front end, and the only place that imports serenity.
//!
//! Each shard has a thread that turns events into inputs. All that goes out runs on the main
//! runtime, beside the service. This file builds the parts and hands each what it needs.
//!
//! Imports point one way: `gateway → events → interactions, guilds → outbox →` the small files beside them.

mod api;
mod custom_id;
mod events;
mod front_end;
mod gateway;
mod guilds;
mod ids;
mod in_flight;
mod intent;
mod interactions;
mod kept_words;
mod outbox;
mod payload;
mod permissions;
mod portal;
mod render;
pub mod setup;
mod slash;
mod slots;
mod startup;
mod tracked;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use tokio::sync::{SetOnce, mpsc};
use tracing::info;

use self::api::Api;
use self::events::EventReader;
use self::front_end::DiscordFrontEnd;
use self::gateway::{Connector, Supervisor};
use self::guilds::ServerTasks;
use self::in_flight::InFlightLimit;
use self::intent::ContentIntent;
use self::interactions::{FollowUps, Interactions, Replier, Responder};
use self::outbox::{Courier, Outbox, Pace};
use self::permissions::ChannelPermissions;
use self::render::Renderer;
use crate::config::{ApiAccess, HostSettings};
use crate::service::{self, Farewell, Service};
use crate::store::{Resumed, Shards};

/// Runs the bot until `interrupt` is done, or until Discord refuses it for good.
pub async fn run(
    settings: HostSettings,
    access: ApiAccess,
    store: Option<Resumed>,
    interrupt: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let (handle, mailbox) = service::mailbox();
    let share = settings.shards.map_or(1.0, Shards::share);
    let pace = Pace::start(f64::from(settings.requests_per_second) * share);
    let paused = pace.clone();
    let api = Arc::new(Api::new(&access, move |wait| paused.pause(wait))?);
    let intent = ContentIntent::default();
    let permissions = Arc::new(ChannelPermissions::default());
    let renderer = Arc::new(Renderer::new(&settings, intent.clone()));
    let own_user = Arc::new(SetOnce::new());
    let outbox = Outbox::start(Courier {
        api: api.clone(),
        pace,
        in_flight: InFlightLimit::default(),
        renderer: renderer.clone(),
        permissions: permissions.clone(),
        service: handle.clone(),
        own_user: own_user.clone(),
    });
    let replier = Arc::new(Replier {
        api: api.clone(),
        in_flight: InFlightLimit::default(),
        renderer: renderer.clone(),
        permissions: permissions.clone(),
    });
    let follow_ups = FollowUps::start(replier.clone());
    let responder = Responder {
        replier,
        outbox: outbox.clone(),
        follow_ups: follow_ups.clone(),
        defaults: settings.defaults.clone(),
    };
    let interactions = Arc::new(Interactions::new(handle.clone(), responder));

    let (on_ready, mut ready) = mpsc::channel(1);
    let server_tasks = Arc::new(ServerTasks {
        api: api.clone(),
        outbox: outbox.clone(),
        own_user: own_user.clone(),
        service: handle.clone(),
        running: AtomicUsize::new(0),
    });
    let events =
        EventReader::new(handle.clone(), interactions.clone(), permissions, own_user, on_ready);
    let prefix = settings.defaults.prefix.clone();
    let connector = Connector { access, prefix, intent: intent.clone(), events: Arc::new(events) };
    let gateway = Supervisor { api: api.clone(), shards: settings.shards, connector };
    // Commands belong to the whole bot, so one process registers them.
    let registers_commands = settings.shards.is_none_or(|shards| shards.ids().contains(&0));
    tokio::spawn(async move {
        let Some(application) = ready.recv().await else { return };
        let allows_user_installs = startup::advise_host(&api, application, &intent).await;
        if registers_commands {
            startup::register_commands(&api, application, allows_user_installs).await;
        }
    });

    let front_end = DiscordFrontEnd {
        interactions,
        outbox,
        follow_ups,
        server_tasks,
        renderer,
        service: handle.clone(),
    };
    let service = Service::new(settings.defaults, store, mailbox, front_end);
    let mut service = tokio::spawn(service.run());
    let outcome = tokio::select! {
        error = Arc::new(gateway).run() => Err(error),
        () = interrupt => Ok(()),
        // The service never ends by itself, unless by a panic or another fault.
        ended = &mut service => return ended?,
    };
    info!("stopping");
    handle.stop(Farewell::SaveGames);
    outcome.and(service.await?)
}
