//! The stop: save, post what is queued, and announce nothing that the next start will undo.

use std::time::Duration;

use tokio::task::yield_now;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::warn;

use super::handle::Report;
use super::holdback::Holdback;
use super::{FrontEnd, Service, TICK};
use crate::game::{Effect, Event, Output, Post};

// Docker kills a process ten seconds after it asks it to stop. These count from that request.
const LAST_INPUTS: Duration = Duration::from_secs(2);
const LAST_SAVE: Duration = Duration::from_secs(4);
const LAST_POSTS: Duration = Duration::from_secs(7);

/// For deleting the results that were posted last.
const LAST_DELETIONS: Duration = Duration::from_millis(500);
const GLANCE: Duration = Duration::from_millis(20);

/// What becomes of running games when the service stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// They go on after the next start, if there is a database that takes them.
    SaveGames,
    EndGames,
}

impl<F: FrontEnd> Service<F> {
    pub(super) async fn shut_down(mut self) -> anyhow::Result<()> {
        let asked = Instant::now();
        self.mailbox.inbox.close();
        while asked.elapsed() < LAST_INPUTS && self.work_a_stint()? {
            self.catch_up();
            yield_now().await;
        }
        let mut is_saved = self.flush(asked + LAST_SAVE).await?;
        if is_saved && (self.farewell == Some(Farewell::EndGames) || self.persistence.is_none()) {
            self.step(|game, now| game.end_games(|_| true, now));
            is_saved = self.flush(Instant::now() + LAST_SAVE).await?;
        }
        if self.game.unsaved_rows() > 0 {
            self.give_up_saving();
        }
        if !self.linger(asked + LAST_POSTS, |service| service.front_end.is_idle()).await? {
            warn!("some messages could not be posted before the end");
        }
        self.linger(Instant::now() + LAST_DELETIONS, Self::has_deleted_posted_results).await?;
        if let Some(persistence) = self.persistence.take() {
            persistence.close().await;
        }
        anyhow::ensure!(
            is_saved,
            "the database could not be reached, so the latest results are not saved"
        );
        anyhow::ensure!(!self.has_broken_worker, "a worker panicked");
        Ok(())
    }

    /// Saves all that is unsaved. False if the database would not take it in time.
    async fn flush(&mut self, give_up: Instant) -> anyhow::Result<bool> {
        loop {
            self.catch_up();
            if self.game.unsaved_rows() == 0 && !self.game.has_pending_results() {
                return Ok(true);
            }
            if Instant::now() >= give_up {
                return Ok(false);
            }
            tokio::select! {
                Some(report) = self.mailbox.reports.recv() => self.take_report(report)?,
                () = sleep(TICK / 4) => self.tick(false),
            }
        }
    }

    /// The next start brings back the games that have a row, as that row has them. So what waits
    /// for a save is never shown, and only the games that have no row end with their solutions.
    fn give_up_saving(&mut self) {
        let Some(persistence) = self.persistence.take() else { return };
        let stored_games = persistence.abandon();
        self.holdback = Holdback::default();
        let is_lost = |place| !stored_games.contains(&place);
        for effect in self.game.end_games(is_lost, self.clocks.now()) {
            match effect {
                Effect::Show(_, Output::Post(post)) if may_give_points(&post) => {}
                Effect::Show(place, output) => self.front_end.show(place, output),
                _ => {}
            }
        }
    }

    /// Leaves the game as it is, and only deletes the results that get posted. False if that is
    /// not `done` in time.
    async fn linger(&mut self, give_up: Instant, done: fn(&Self) -> bool) -> anyhow::Result<bool> {
        while !done(self) && Instant::now() < give_up {
            let report = timeout_at(Instant::now() + GLANCE, self.mailbox.reports.recv()).await;
            if let Ok(Some(report @ (Report::Store(_) | Report::ResultSettled(_)))) = report {
                self.take_report(report)?;
            }
            self.catch_up();
        }
        Ok(done(self))
    }

    fn has_deleted_posted_results(&self) -> bool {
        self.persistence.as_ref().is_none_or(|persistence| {
            self.mailbox.reports.is_empty() && persistence.results.is_saved()
        })
    }
}

fn may_give_points(post: &Post) -> bool {
    match &post.event {
        Event::Result(over) => !over.result.points.is_empty(),
        _ => post.result_for.is_some(),
    }
}
