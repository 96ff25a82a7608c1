//! Runs the solver's larger jobs off the service's thread.

use std::collections::HashMap;

use super::handle::{Handle, Report};
use super::shed;
use super::turns::Turns;
use crate::game::protocol::{Cost, Job};
use crate::game::{Place, RoundId};

/// One thread at a time for each cost, so a flood of six-card `solve`s delays only other such
/// solves. At each of them, the servers take turns.
pub(super) struct Workers {
    service: Handle,
    /// The jobs that wait for each busy worker. An idle worker has no entry.
    backlogs: HashMap<Cost, Turns<Job>>,
}

/// How many jobs that may be refused one server can have waiting.
pub(super) fn most_a_server(cost: Cost) -> usize {
    match cost {
        // A trivial job is done on the spot, and never comes here.
        Cost::Trivial | Cost::SmallDeal => 1024,
        Cost::LargeDeal => 32,
        Cost::LargeSolve => 16,
    }
}

impl Workers {
    pub fn new(service: Handle) -> Self {
        Self { service, backlogs: HashMap::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.backlogs.is_empty()
    }

    pub fn run(&mut self, job: Job) {
        let (cost, scope) = (job.cost(), job.place.scope);
        let Some(backlog) = self.backlogs.get_mut(&cost) else {
            self.backlogs.insert(cost, Turns::default());
            return self.start(job);
        };
        if !job.may_be_refused() {
            // A game that has begun does not wait for its own server's new ones either.
            return backlog.push_urgent(scope, job, |job| !job.may_be_refused());
        }
        let waiting = backlog.queue_of(scope).into_iter().flatten();
        if waiting.filter(|job| job.may_be_refused()).count() < most_a_server(cost) {
            backlog.push(scope, job);
        } else {
            shed("solver");
            self.service.report(job.refuse());
        }
    }

    /// Drops the job that deals this round, unless it has begun.
    pub fn cancel(&mut self, place: Place, round: RoundId) {
        for backlog in self.backlogs.values_mut() {
            backlog.cancel(place.scope, |job| job.place == place && job.round() == Some(round));
        }
    }

    /// Gives a worker that has finished its next job.
    pub fn carry_on(&mut self, cost: Cost) {
        match self.backlogs.get_mut(&cost).and_then(Turns::pop) {
            Some(job) => self.start(job),
            None => _ = self.backlogs.remove(&cost),
        }
    }

    fn start(&self, job: Job) {
        let (cost, service) = (job.cost(), self.service.clone());
        tokio::spawn(async move {
            let outcome = tokio::task::spawn_blocking(move || job.run()).await;
            service.send(outcome.map_or(Report::Broken, |input| Report::Worked(cost, input)));
        });
    }
}
