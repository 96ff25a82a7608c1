//! All that a step of a game may see and change besides its session, and its ways to post.

use rand::rngs::StdRng;

use super::TableMemory;
use crate::game::basics::{Asker, Now, Origin, Place, Snowflake, UserId};
use crate::game::engine::posts;
use crate::game::play::{Audience, Context, Priority, Reply};
use crate::game::protocol::{Effect, Event, Job, Output, Post, Task};
use crate::game::scores::Ledger;
use crate::game::settings::SettingsInForce;

pub struct TableContext<'a> {
    pub now: Now,
    pub place: Place,
    pub settings: SettingsInForce<'a>,
    pub ledger: &'a mut Ledger,
    pub memory: &'a mut TableMemory,
    pub rng: &'a mut StdRng,
    pub effects: &'a mut Vec<Effect>,
    /// If so, nothing can be posted or edited there, and only interactions are answered.
    pub is_channel_lost: bool,
}

impl TableContext<'_> {
    /// The part that contests and formats get. They cannot post.
    pub fn for_modes(&mut self) -> Context<'_> {
        Context {
            now: self.now,
            scope: self.place.scope,
            settings: self.settings,
            ledger: self.ledger,
            recent_players: &mut self.memory.recent_players,
            rng: self.rng,
        }
    }

    pub fn tell(&mut self, asker: &Asker, reply: Reply<Event>) {
        if let Some(output) = posts::reply_to(asker, reply, self.settings) {
            self.show(output);
        }
    }

    /// Posts for the whole channel. If an interaction is the `cause`, this is its response.
    pub fn announce(&mut self, priority: Priority, cause: Option<Origin>, event: impl Into<Event>) {
        self.show(Output::Post(posts::for_channel(event.into(), priority, cause, self.settings)));
    }

    /// Posts the end of a hand or of a game, which may name these `players`.
    pub fn announce_result(&mut self, cause: Option<Origin>, event: Event, players: &[UserId]) {
        let post = posts::for_channel(event, Priority::Game, cause, self.settings);
        self.show(Output::Post(Post { result_for: Some(players.to_vec()), ..post }));
    }

    /// Brings one of the bot's messages up to date.
    pub fn edit(&mut self, priority: Priority, message: Snowflake, event: Event) {
        let post = posts::for_channel(event, priority, None, self.settings);
        self.show(Output::Edit(message, post));
    }

    pub fn show(&mut self, mut output: Output) {
        let mut needs_channel = !matches!(output, Output::Withdraw(_));
        if let Output::Post(post) = &mut output {
            needs_channel = post.origin.is_none();
            if self.place.owner.is_some() {
                post.audience = Audience::Asker;
            }
            // The server's scores could not be loaded, so new results wait in memory.
            if self.ledger.has_pending() {
                post.mark_unsaved();
            }
        }
        if !(needs_channel && self.is_channel_lost) {
            self.effects.push(Effect::Show(self.place, output));
        }
    }

    pub fn start_job(&mut self, task: Task) {
        self.effects.push(Effect::Work(Job { place: self.place, task }));
    }
}
