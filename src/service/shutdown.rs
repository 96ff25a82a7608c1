//! Stops the service in order: it handles the last inputs, saves, and lets the front end send what
//! is queued. If the save fails, it announces nothing that the next start would undo.

use std::time::Duration;

use tokio::task::yield_now;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::warn;

use super::handle::Report;
use super::save_gate::SaveGate;
use super::{FrontEnd, Service, TICK};
use crate::game::{Effect, Event, Input, Output};

// Docker kills a process ten seconds after it asks it to stop. These count from that request.
const LAST_INPUTS: Duration = Duration::from_secs(2);
const LAST_SAVE: Duration = Duration::from_secs(4);
const LAST_POSTS: Duration = Duration::from_secs(7);

/// The time allowed for deleting the stored copies of the last results that were posted.
const LAST_DELETIONS: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// What becomes of running games when the service stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopMode {
    /// They go on after the next start, if there is a database that takes them.
    SaveGames,
    EndGames,
}

impl<F: FrontEnd> Service<F> {
    pub(super) async fn shut_down(mut self) -> anyhow::Result<()> {
        let asked = Instant::now();
        self.mailbox.handle.inbox.close();
        while asked.elapsed() < LAST_INPUTS && self.run_slice()? {
            self.save_and_release();
            yield_now().await;
        }
        let mut is_saved = self.flush(asked + LAST_SAVE).await?;
        if is_saved && (self.stop_mode == Some(StopMode::EndGames) || self.persistence.is_none()) {
            self.step(|engine, now| engine.end_games(|_| true, now));
            is_saved = self.flush(Instant::now() + LAST_SAVE).await?;
        }
        if self.engine.unsaved_rows() > 0 {
            self.give_up_saving();
        }
        if !self.wait_until(asked + LAST_POSTS, |service| service.front_end.is_idle()).await? {
            warn!("some messages could not be posted before the end");
        }
        self.wait_until(Instant::now() + LAST_DELETIONS, Self::has_deleted_posted_results).await?;
        if let Some(persistence) = self.persistence.take() {
            persistence.close().await;
        }
        anyhow::ensure!(
            is_saved,
            "the database could not be reached, so the latest results are not saved"
        );
        anyhow::ensure!(!self.has_worker_panicked, "a worker panicked");
        Ok(())
    }

    /// Saves all that is unsaved. False if the database would not take it in time.
    async fn flush(&mut self, give_up: Instant) -> anyhow::Result<bool> {
        loop {
            self.save_and_release();
            if self.engine.unsaved_rows() == 0 && !self.engine.has_pending_results() {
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

    /// Handles a last save that failed. The next start restores each stored game as it was last
    /// saved, so outputs that wait for a save are dropped. Games that were never stored end now and
    /// show their solutions, unless that would announce points.
    fn give_up_saving(&mut self) {
        let Some(persistence) = self.persistence.take() else { return };
        let stored_games = persistence.abandon();
        self.save_gate = SaveGate::default();
        let is_lost = |place| !stored_games.contains(&place);
        for effect in self.engine.end_games(is_lost, self.clocks.now()) {
            if let Effect::Show(place, output) = effect
                && !may_give_points(&output)
            {
                self.front_end.show(place, output);
            }
        }
    }

    /// Waits until `done`, and returns false if that takes too long. Meanwhile the engine only hears
    /// what came of its posts, so that the next start repeats none.
    async fn wait_until(
        &mut self,
        give_up: Instant,
        done: fn(&Self) -> bool,
    ) -> anyhow::Result<bool> {
        while !done(self) && Instant::now() < give_up {
            let report =
                timeout_at(Instant::now() + POLL_INTERVAL, self.mailbox.reports.recv()).await;
            if let Ok(Some(report @ (Report::Store(_) | Report::Input(Input::Posted { .. })))) =
                report
            {
                self.take_report(report)?;
            }
            self.save_and_release();
        }
        Ok(done(self))
    }

    fn has_deleted_posted_results(&self) -> bool {
        self.persistence.is_none()
            || (self.mailbox.reports.is_empty() && self.engine.unsaved_rows() == 0)
    }
}

fn may_give_points(output: &Output) -> bool {
    let Output::Post(post) = output else { return false };
    let Event::Result(over) = &post.event else { return post.result_for.is_some() };
    !over.result.points.is_empty()
}
