//! The real binary on a stand-in for Discord.

mod admin;
mod buttons;
mod chat;
mod connection;
mod failed_requests;
mod lifecycle;
mod modes;
mod monitoring;
mod moves;
mod permissions;
mod slash;
mod traffic;
