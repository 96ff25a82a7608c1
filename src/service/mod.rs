//! The one task that runs the games. It owns the [`Game`], and never waits for I/O: whatever
//! takes time is handed to a worker, the database or the front end, and comes back as an input.

mod clock;
mod effects;
mod front_end;
mod handle;
mod holdback;
mod inbox;
mod kept;
mod persistence;
mod shutdown;
#[cfg(test)]
mod tests;
mod turns;
mod workers;
mod writer;

use std::time::Duration;

use metrics::{counter, gauge};
use tokio::sync::oneshot;
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until, timeout_at};

use self::clock::Clocks;
pub use self::front_end::FrontEnd;
use self::handle::Report;
pub use self::handle::{Handle, Mailbox, mailbox};
use self::holdback::{Holdback, SaveWait};
use self::inbox::Chore;
pub use self::kept::KeptResult;
use self::persistence::Persistence;
pub use self::shutdown::Farewell;
pub use self::turns::Turns;
use self::workers::Workers;
use crate::game::{Defaults, Engine, Input};
use crate::store::Resumed;

const TICK: Duration = Duration::from_secs(1);
const TICKS_A_SWEEP: u64 = 30;
const FIRST_LOADS: Duration = Duration::from_secs(2);
/// The thread also sends the responses and answers `/healthz`. They get it after this many turns,
/// or after this long.
const TURNS_A_STINT: usize = 64;
const LONGEST_STINT: Duration = Duration::from_millis(2);

/// Counts something that was dropped on purpose.
pub fn shed(reason: &'static str) {
    counter!("make24_shed_total", "reason" => reason).increment(1);
}

pub struct Service<F> {
    game: Engine,
    front_end: F,
    mailbox: Mailbox,
    clocks: Clocks,
    workers: Workers,
    persistence: Option<Persistence>,
    holdback: Holdback,
    /// How many are under way.
    loads: usize,
    waiting_to_settle: Vec<oneshot::Sender<()>>,
    /// Set once it has been asked to stop.
    farewell: Option<Farewell>,
    has_broken_worker: bool,
}

impl<F: FrontEnd> Service<F> {
    pub fn new(defaults: Defaults, store: Option<Resumed>, mailbox: Mailbox, front_end: F) -> Self {
        let mut service = Self {
            game: Engine::new(defaults, rand::make_rng()),
            front_end,
            clocks: Clocks::start(),
            workers: Workers::new(mailbox.handle.clone()),
            mailbox,
            persistence: None,
            holdback: Holdback::default(),
            loads: 0,
            waiting_to_settle: Vec::new(),
            farewell: None,
            has_broken_worker: false,
        };
        if let Some(Resumed { store, saved, results }) = store {
            let handle = service.mailbox.handle.clone();
            service.persistence = Some(Persistence::start(store, &saved, handle));
            service.show_left_over(results);
            service.step(|game, now| game.restore(saved, now));
        }
        service
    }

    /// Runs until [`Handle::stop`].
    pub async fn run(mut self) -> anyhow::Result<()> {
        self.await_restored_scores().await?;
        self.serve().await?;
        self.shut_down().await
    }

    /// A restored round may be overdue. Were it to end before its server's scores are here, its
    /// end would be saved without its points, and a crash just then would lose them.
    async fn await_restored_scores(&mut self) -> anyhow::Result<()> {
        let give_up = Instant::now() + FIRST_LOADS;
        while self.loads > 0
            && self.farewell.is_none()
            && let Ok(Some(report)) = timeout_at(give_up, self.mailbox.reports.recv()).await
        {
            self.take_report(report)?;
        }
        Ok(())
    }

    async fn serve(&mut self) -> anyhow::Result<()> {
        let (mut next_tick, mut ticks) = (Instant::now(), 0_u64);
        while self.farewell.is_none() {
            if next_tick <= Instant::now() {
                (next_tick, ticks) = (Instant::now() + TICK, ticks + 1);
                self.tick(ticks.is_multiple_of(TICKS_A_SWEEP));
            }
            let has_worked = self.work_a_stint()?;
            self.catch_up();
            if has_worked {
                yield_now().await;
                continue;
            }
            let deadline = self.game.next_deadline().map(|at| self.clocks.instant_of(at));
            let save = self.persistence.as_ref().and_then(|it| it.next_save(&self.game));
            let wakes = deadline.into_iter().chain(self.holdback.next_release()).chain(save);
            tokio::select! {
                Some(report) = self.mailbox.reports.recv() => self.take_report(report)?,
                () = self.mailbox.inbox.arrival() => {}
                () = sleep_until(wakes.fold(next_tick, Instant::min)) => {}
            }
        }
        Ok(())
    }

    /// Takes reports and the servers' chores by turns. False if there were none.
    fn work_a_stint(&mut self) -> anyhow::Result<bool> {
        let end = Instant::now() + LONGEST_STINT;
        for turn in 0..TURNS_A_STINT {
            let report = self.mailbox.reports.try_recv().ok();
            let had_report = report.map(|report| self.take_report(report)).transpose()?.is_some();
            let now = self.clocks.now();
            while let Some(timer) = self.game.take_due(now) {
                self.mailbox.inbox.push_deadline(timer);
            }
            match self.mailbox.inbox.pop() {
                Some(Chore::Deadline(timer)) => self.handle(Input::Deadline(timer)),
                Some(Chore::Input(input)) => self.handle(*input),
                Some(Chore::QuickJob(job)) => self.handle(job.run()),
                None if had_report => {}
                None => return Ok(turn > 0),
            }
            if Instant::now() >= end {
                break;
            }
        }
        Ok(true)
    }

    fn take_report(&mut self, report: Report) -> anyhow::Result<()> {
        match (report, &mut self.persistence) {
            (Report::Input(input), _) => self.handle(input),
            (Report::Worked(cost, input), _) => {
                self.workers.carry_on(cost);
                self.handle(input);
            }
            (Report::Loaded(input), _) => {
                self.loads -= 1;
                self.handle(input);
            }
            (Report::Store(news), Some(persistence)) => persistence.take(news, &mut self.game)?,
            (Report::ResultSettled(key), Some(persistence)) => persistence.results.settle(key),
            (Report::Store(_) | Report::ResultSettled(_), None) => {}
            // The game itself is sound, so it is saved first.
            (Report::Broken, _) => {
                self.has_broken_worker = true;
                self.farewell.get_or_insert(Farewell::SaveGames);
            }
            (Report::WhenSettled(sender), _) => self.waiting_to_settle.push(sender),
            (Report::Stop(farewell), _) => _ = self.farewell.get_or_insert(farewell),
        }
        Ok(())
    }

    /// Starts a save if one is due, and shows what no longer waits for one.
    fn catch_up(&mut self) {
        if let Some(persistence) = &mut self.persistence {
            let is_awaited = self.holdback.next_release().is_some() || self.farewell.is_some();
            persistence.save_if_due(&mut self.game, is_awaited, self.clocks.now());
            let wait = match self.farewell {
                // The restart is certain now, and would undo whatever is not saved.
                Some(_) => SaveWait::Endless,
                None if persistence.is_healthy() => SaveWait::Brief,
                None => SaveWait::None,
            };
            for showing in self.holdback.release(persistence.saved_revision(), wait) {
                self.show(showing);
            }
        }
        if !self.waiting_to_settle.is_empty() && self.is_settled() {
            for sender in self.waiting_to_settle.drain(..) {
                _ = sender.send(());
            }
        }
    }

    fn is_settled(&self) -> bool {
        let is_quiet = self.mailbox.inbox.depth() == 0 && self.mailbox.reports.is_empty();
        is_quiet
            && self.workers.is_idle()
            && self.loads == 0
            && self.holdback.next_release().is_none()
    }

    #[expect(clippy::cast_precision_loss, reason = "gauges are floats, and these counts are small")]
    fn tick(&mut self, sweep: bool) {
        gauge!("make24_games_running").set(self.game.games_running() as f64);
        gauge!("make24_unsaved_rows").set(self.game.unsaved_rows() as f64);
        gauge!("make24_inbox_depth").set(self.mailbox.inbox.depth() as f64);
        if let Some(persistence) = self.persistence.as_ref().filter(|_| self.loads == 0) {
            for scope in self.game.unreachable_scopes() {
                self.loads += 1;
                persistence.load(scope, false);
            }
        }
        if sweep {
            self.game.sweep(self.clocks.now());
        }
    }
}
