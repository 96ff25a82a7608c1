//! Gives each of the game's outputs to the part that can carry it out.

use std::sync::Arc;

use super::guilds::ServerTasks;
use super::interactions::{FollowUps, Interactions};
use super::kept_words;
use super::outbox::Outbox;
use super::render::Renderer;
use super::tracked::TrackedPost;
use crate::game::features::ServerTask;
use crate::game::{Output, Place, Post, Scope};
use crate::service::{FrontEnd, Handle, KeptResult};
use crate::store::MessageRow;

/// There are three ways out: the response to an interaction, a follow-up to an earlier one, and a
/// message in a channel.
pub(super) struct DiscordFrontEnd {
    pub interactions: Arc<Interactions>,
    pub follow_ups: Arc<FollowUps>,
    pub outbox: Arc<Outbox>,
    pub server_tasks: Arc<ServerTasks>,
    pub renderer: Arc<Renderer>,
    pub service: Handle,
}

impl FrontEnd for DiscordFrontEnd {
    fn show(&mut self, place: Place, output: Output) {
        let (renderer, has_no_channel) = (&self.renderer, place.needs_interactions());
        match output {
            Output::Post(post) => {
                self.interactions.deliver(place, TrackedPost::new(&self.service, place, post));
            }
            Output::Edit(message, post) if has_no_channel => {
                self.follow_ups.edit(place, message, renderer.render(place, &post));
            }
            Output::Retire(message, deal, language) if has_no_channel => {
                self.follow_ups.edit(place, message, renderer.retire(place, &deal, language));
            }
            _ if has_no_channel => {}
            Output::Edit(message, post) => {
                self.outbox.edit(place, message, renderer.render(place, &post));
            }
            Output::Retire(message, deal, language) => {
                self.outbox.retire(place, message, renderer.retire(place, &deal, language));
            }
            Output::React(reaction, post) => self.outbox.react(place, reaction, post),

            Output::Withdraw(round) => self.outbox.withdraw(place, round),
            Output::Delete(message) => self.outbox.delete(place, message),
            Output::FindParent => self.outbox.find_parent(place),
        }
    }

    fn start_task(&mut self, scope: Scope, task: ServerTask) {
        self.server_tasks.start(scope, task);
    }

    fn words_to_keep(&self, place: Place, result: &Post) -> Option<MessageRow> {
        Some(kept_words::to_row(self.renderer.render(place, result)))
    }

    fn show_kept(&mut self, place: Place, result: Post, kept: KeptResult) {
        let mut tracked = TrackedPost::new(&self.service, place, result);
        tracked.receipt.kept = Some(kept);
        self.interactions.deliver(place, tracked);
    }

    fn show_left_over(&mut self, place: Place, words: MessageRow, kept: KeptResult) {
        self.outbox.post_left_over(place, kept_words::from_row(words), kept);
    }

    fn is_idle(&self) -> bool {
        self.outbox.is_idle()
            && self.follow_ups.is_idle()
            && self.interactions.is_idle()
            && self.server_tasks.is_idle()
    }
}
