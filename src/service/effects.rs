//! Carries out what the game asks for.

use super::holdback::Showing;
use super::{FrontEnd, KeptResult, Service, shed};
use crate::game::protocol::Cost;
use crate::game::{Effect, Engine, Input, Now, Output, Place};
use crate::store::{ResultKey, ResultRow};

impl<F: FrontEnd> Service<F> {
    pub(super) fn handle(&mut self, input: Input) {
        self.step(|game, now| game.handle(input, now));
    }

    /// Lets the game act once, and carries out the effects.
    pub(super) fn step(&mut self, act: impl FnOnce(&mut Engine, Now) -> Vec<Effect>) {
        let before = self.game.revision();
        let effects = act(&mut self.game, self.clocks.now());
        let must_be_saved = Some(self.game.revision()).filter(|&revision| revision != before);
        for effect in effects {
            match effect {
                Effect::Show(place, output) => {
                    let showing =
                        Showing::Output { kept: self.keep(place, &output), place, output };
                    if let Some(showing) = self.holdback.pass(showing, must_be_saved) {
                        self.show(showing);
                    }
                }
                Effect::ServerTask(scope, task) => {
                    if let Some(showing) =
                        self.holdback.pass(Showing::Task(scope, task), must_be_saved)
                    {
                        self.show(showing);
                    }
                }
                // One input can release many jobs, so each is queued as its own turn.
                Effect::Work(job) if job.cost() == Cost::Trivial => {
                    self.mailbox.inbox.push_quick_job(job);
                }
                Effect::Work(job) => self.workers.run(job),
                Effect::CancelWork(place, round) => self.workers.cancel(place, round),
                Effect::Load(scope) => {
                    if let Some(persistence) = &self.persistence {
                        self.loads += 1;
                        persistence.load(scope, true);
                    }
                }
                Effect::Shed(reason) => shed(reason),
            }
        }
    }

    pub(super) fn show(&mut self, showing: Showing) {
        match showing {
            Showing::Output { place, output: Output::Post(post), kept: Some(kept) } => {
                self.front_end.show_kept(place, post, kept)
            }
            Showing::Output { place, output, .. } => self.front_end.show(place, output),
            Showing::Task(scope, task) => self.front_end.start_task(scope, *task),
        }
    }

    pub(super) fn show_left_over(&mut self, results: Vec<(ResultKey, ResultRow)>) {
        let Some(persistence) = &mut self.persistence else { return };
        for (key, ResultRow { channel, message, .. }) in results {
            let kept = persistence.results.track(key);
            self.front_end.show_left_over(Place::new(key.scope, channel), message, kept);
        }
    }

    /// If the output is a result, has it saved together with its points.
    fn keep(&mut self, place: Place, output: &Output) -> Option<KeptResult> {
        let Output::Post(post) = output else { return None };
        // No interaction outlasts a restart, so nothing could carry the result there.
        let persistence = self.persistence.as_mut().filter(|_| !place.needs_interactions())?;
        let players = post.result_for.as_ref()?.iter().copied().collect();
        let message = self.front_end.words_to_keep(place, post)?;
        let row = ResultRow { channel: place.channel, players, message };
        persistence.results.keep(place.scope, row)
    }
}
