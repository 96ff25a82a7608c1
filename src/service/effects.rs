//! Runs the engine one step, and carries out the effects that it returns: outputs go to the front
//! end once they are saved, jobs to the workers, and loads to the database.

use super::save_gate::Delivery;
use super::{FrontEnd, KeptResult, Service, shed};
use crate::game::protocol::Cost;
use crate::game::{Effect, Engine, Input, Now, Output, Place, Scope};
use crate::store::{ResultKey, ResultRow};
use crate::view::Message;

impl<F: FrontEnd> Service<F> {
    pub(super) fn handle(&mut self, input: Input) {
        self.step(|engine, now| engine.handle(input, now));
    }

    /// Lets the engine act once, and carries out the effects.
    pub(super) fn step(&mut self, act: impl FnOnce(&mut Engine, Now) -> Vec<Effect>) {
        let before = self.engine.revision();
        let effects = act(&mut self.engine, self.clocks.now());
        // If the step changed stored state, its outputs wait until this revision is saved.
        let revision = Some(self.engine.revision()).filter(|&revision| revision != before);
        for effect in effects {
            match effect {
                Effect::Show(place, output) => {
                    let kept = self.keep(place, &output);
                    self.deliver_once_saved(Delivery::Output { place, output, kept }, revision);
                }
                Effect::ServerTask(scope, task) => {
                    self.deliver_once_saved(Delivery::Task(scope, task), revision);
                }
                // One input can release many jobs, so each is queued as its own turn.
                Effect::Work(job) if job.cost() == Cost::Trivial => {
                    self.mailbox.handle.inbox.push_quick_job(job);
                }
                Effect::Work(job) => self.workers.run(job),
                Effect::CancelWork(place, round) => self.workers.cancel(place, round),
                Effect::Load(scope) => self.load(scope, true),
                Effect::Shed(reason) => shed(reason),
            }
        }
    }

    /// Starts to load a server's scores. Only the first try logs a failure.
    pub(super) fn load(&mut self, scope: Scope, is_first_try: bool) {
        if let Some(persistence) = &self.persistence {
            self.loads += 1;
            persistence.load(scope, is_first_try);
        }
    }

    fn deliver_once_saved(&mut self, delivery: Delivery, revision: Option<u64>) {
        if let Some(delivery) = self.save_gate.pass(delivery, revision) {
            self.deliver(delivery);
        }
    }

    pub(super) fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Output { place, output: Output::Post(post), kept: Some((words, kept)) } => {
                self.front_end.show_kept(place, post, words, kept);
            }
            Delivery::Output { place, output, .. } => self.front_end.show(place, output),
            Delivery::Task(scope, task) => self.front_end.start_task(scope, *task),
        }
    }

    /// Posts the results that an earlier process stored and did not get to post.
    pub(super) fn show_left_over(&mut self, results: Vec<(ResultKey, ResultRow)>) {
        let Some(persistence) = &mut self.persistence else { return };
        for (key, ResultRow { channel, message, .. }) in results {
            let kept = persistence.results.track(key);
            self.front_end.show_left_over(Place::new(key.scope, channel), message, kept);
        }
    }

    /// If the output is a result, renders it and has the words saved together with its points.
    fn keep(&mut self, place: Place, output: &Output) -> Option<(Box<Message>, KeptResult)> {
        let Output::Post(post) = output else { return None };
        // No interaction outlasts a restart, so a result that needs one could not be posted
        // afterwards.
        let persistence = self.persistence.as_mut().filter(|_| !place.needs_interactions())?;
        let players = post.result_for.as_ref()?.iter().copied().collect();
        let (words, message) = self.front_end.render_to_keep(place, post)?;
        let row = ResultRow { channel: place.channel, players, message };
        Some((Box::new(words), persistence.results.keep(place.scope, row)?))
    }
}
