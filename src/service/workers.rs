//! Runs the solver's larger jobs off the service's thread.

use std::collections::HashMap;

use tokio::sync::mpsc;

use super::{Handle, Report, shed};
use crate::game::protocol::{Cost, Job};

/// One queue and one thread at a time for each cost, so a flood of six-card `solve`s delays only
/// other such solves.
pub(super) struct Workers {
    service: Handle,
    queues: HashMap<Cost, mpsc::Sender<Job>>,
}

impl Workers {
    pub fn new(service: Handle) -> Self {
        Self { service, queues: HashMap::new() }
    }

    pub fn run(&mut self, job: Job) {
        let queue = self.queues.entry(job.cost()).or_insert_with_key(|cost| {
            let (sender, jobs) = mpsc::channel(match cost {
                Cost::Trivial | Cost::SmallDeal => 4096,
                Cost::LargeDeal => 64,
                Cost::LargeSolve => 16,
            });
            tokio::spawn(work(jobs, self.service.clone()));
            sender
        });
        if let Err(refused) = queue.try_send(job) {
            shed("solver");
            self.service.send(Report::Errand(refused.into_inner().refuse()));
        }
    }
}

async fn work(mut jobs: mpsc::Receiver<Job>, service: Handle) {
    while let Some(job) = jobs.recv().await {
        let outcome = tokio::task::spawn_blocking(move || job.run()).await;
        service.send(outcome.map_or(Report::Broken, Report::Errand));
    }
}
