//! A strict stand-in for Discord on 127.0.0.1, and a way to run the real bot against it.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let _bot = discord.bot().start().await;
//! let channel = discord.channel(1);
//!
//! channel.say(ANN, "!24 3 3 8 8");
//! let deal = channel.next_post().await;
//! deal.click(BOB, "Answer").await.submit("8/(3-8/3)").await;
//! channel.post_containing("bob made 24").await;
//! discord.assert_clean().await;
//! ```
//!
//! The files here are what a test holds; `server` is what the bot talks to. They meet in `world`.

// The tests and the load benchmark each use only a part.
#![allow(dead_code, unused_imports)]

mod bot;
mod channel;
mod discord;
mod draft;
mod guild;
mod interaction;
mod message;
mod portal;
mod post;
mod server;
mod slash;
mod snowflake;
#[cfg(test)]
mod strictness;
mod user;
mod world;

pub use bot::{Bot, Launcher};
pub use channel::Channel;
pub use discord::{Discord, guild_on_shard};
pub use guild::Guild;
pub use interaction::{Interaction, Response};
pub use message::{Message, Ping};
pub use portal::Portal;
pub use post::Post;
pub use serenity::all::Permissions;
pub use server::callbacks::Callback;
pub use server::faults::{ALWAYS, Fault};
pub use server::guilds::{Role, foreign_role, own_role};
pub use server::request::Route;
pub use slash::Arg;
pub use user::{ADMIN, ANN, BOB, BOT, CAT, User};
pub use world::{APPLICATION_ID, Activity, ChannelKind, PATIENCE, TOKEN};
