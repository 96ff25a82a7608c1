//! Runs the solver's larger jobs, such as dealing or solving a hand, on other threads, so that they
//! do not hold up the service. Each outcome comes back as a report.

use std::collections::HashMap;

use super::fair_queue::FairQueue;
use super::handle::{Handle, Report};
use super::shed;
use crate::game::protocol::{Cost, Job};
use crate::game::{Place, RoundId};

/// There is one worker for each class of cost, so a flood of six-card solves delays only other such
/// solves. The servers take turns at each worker.
pub(super) struct Workers {
    service: Handle,
    /// The jobs that wait for each busy worker. An idle worker has no entry.
    backlogs: HashMap<Cost, FairQueue<Job>>,
}

/// How many jobs one server can have waiting, not counting those that must not be refused.
pub(super) fn most_per_server(cost: Cost) -> usize {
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
        let (cost, tenant) = (job.cost(), job.tenant());
        let Some(backlog) = self.backlogs.get_mut(&cost) else {
            self.backlogs.insert(cost, FairQueue::default());
            return self.start(job);
        };
        if !job.may_be_refused() {
            // The next hand of a running game goes ahead of the new games in its server.
            return backlog.push_urgent(tenant, job, |job| !job.may_be_refused());
        }
        let waiting = backlog.queue_of(tenant).into_iter().flatten();
        if waiting.filter(|job| job.may_be_refused()).count() < most_per_server(cost) {
            backlog.push(tenant, job);
        } else {
            shed("solver");
            self.service.report(job.refuse());
        }
    }

    /// Drops the job that deals this round, unless it has begun.
    pub fn cancel(&mut self, place: Place, round: RoundId) {
        let deals_it = |job: &Job| job.place == place && job.round() == Some(round);
        for backlog in self.backlogs.values_mut() {
            if let Some(tenant) = backlog.key_of(deals_it) {
                backlog.cancel(tenant, deals_it);
            }
        }
    }

    /// Gives a worker that has finished its next job.
    pub fn start_next(&mut self, cost: Cost) {
        match self.backlogs.get_mut(&cost).and_then(FairQueue::pop) {
            Some(job) => self.start(job),
            None => _ = self.backlogs.remove(&cost),
        }
    }

    fn start(&self, job: Job) {
        let (cost, service) = (job.cost(), self.service.clone());
        tokio::spawn(async move {
            let outcome = tokio::task::spawn_blocking(move || job.run()).await;
            service
                .send(outcome.map_or(Report::WorkerPanicked, |input| Report::Worked(cost, input)));
        });
    }
}
