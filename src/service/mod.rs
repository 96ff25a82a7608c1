//! The one task that runs the games. It owns the [`Game`], and never waits for I/O: whatever
//! takes time is handed to a worker, the database or the front end, and comes back as an input.

mod clock;
mod holdback;
mod persistence;
mod workers;

use std::time::Duration;

use metrics::{counter, gauge};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until, timeout_at};

use self::holdback::Holdback;
use self::persistence::{Persistence, StoreNews};
use self::workers::Workers;
use crate::game::protocol::Cost;
use crate::game::{Defaults, Effect, Game, Input, Now, Output, Place, Saved};
use crate::store::Store;

const INBOX: usize = 8192;
const TICK: Duration = Duration::from_secs(1);
const TICKS_A_SWEEP: u64 = 30;
const FIRST_LOADS: Duration = Duration::from_secs(2);
const LAST_SAVE: Duration = Duration::from_secs(4);

/// Shows the game's output. It must return at once, and answer through [`Handle::report`].
pub trait FrontEnd {
    fn show(&mut self, place: Place, output: Output);
}

/// What becomes of running games when the service stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// They go on after the next start, if there is a database that takes them.
    SaveGames,
    EndGames,
}

/// The way into the service, from any thread.
#[derive(Clone, Debug)]
pub struct Handle {
    inbox: mpsc::Sender<Input>,
    /// Unbounded, since each report answers work that the service itself has bounded.
    reports: mpsc::UnboundedSender<Report>,
}

#[derive(Debug)]
pub struct Mailbox {
    handle: Handle,
    inbox: mpsc::Receiver<Input>,
    reports: mpsc::UnboundedReceiver<Report>,
}

#[derive(Debug)]
enum Report {
    Input(Input),
    /// The outcome of a job or a load.
    Errand(Input),
    Store(StoreNews),
    /// A worker panicked.
    Broken,
    WhenSettled(oneshot::Sender<()>),
    Stop(Farewell),
}

pub fn mailbox() -> (Handle, Mailbox) {
    let (inbox_sender, inbox) = mpsc::channel(INBOX);
    let (report_sender, reports) = mpsc::unbounded_channel();
    let handle = Handle { inbox: inbox_sender, reports: report_sender };
    (handle.clone(), Mailbox { handle, inbox, reports })
}

/// Counts something that was dropped on purpose.
pub fn shed(reason: &'static str) {
    counter!("make24_shed_total", "reason" => reason).increment(1);
}

impl Handle {
    /// Queues something that a player did. False if there is no room for it.
    pub fn offer(&self, input: Input) -> bool {
        self.inbox.try_send(input).inspect_err(|_| shed("inbox")).is_ok()
    }

    /// Tells the game something that it must not miss.
    pub fn report(&self, input: Input) {
        self.send(Report::Input(input));
    }

    /// Waits until all that was sent so far has had its effects shown.
    pub async fn settled(&self) {
        let (sender, receiver) = oneshot::channel();
        self.send(Report::WhenSettled(sender));
        _ = receiver.await;
    }

    pub fn stop(&self, farewell: Farewell) {
        self.send(Report::Stop(farewell));
    }

    fn send(&self, report: Report) {
        // Once the service has stopped, there is nobody left to tell.
        _ = self.reports.send(report);
    }
}

pub struct Service<F> {
    game: Game,
    front_end: F,
    mailbox: Mailbox,
    workers: Workers,
    persistence: Option<Persistence>,
    holdback: Holdback,
    /// How many of each are under way.
    jobs: usize,
    loads: usize,
    waiting_to_settle: Vec<oneshot::Sender<()>>,
}

impl<F: FrontEnd> Service<F> {
    pub fn new(
        defaults: Defaults,
        store: Option<(Store, Saved)>,
        mailbox: Mailbox,
        front_end: F,
    ) -> Self {
        let mut service = Self {
            game: Game::new(defaults, rand::make_rng()),
            front_end,
            workers: Workers::new(mailbox.handle.clone()),
            mailbox,
            persistence: None,
            holdback: Holdback::default(),
            jobs: 0,
            loads: 0,
            waiting_to_settle: Vec::new(),
        };
        if let Some((store, saved)) = store {
            service.persistence = Some(Persistence::start(store, service.mailbox.handle.clone()));
            service.step(|game, now| game.restore(saved, now));
        }
        service
    }

    /// Runs until [`Handle::stop`].
    pub async fn run(mut self) -> anyhow::Result<()> {
        let farewell = match self.await_restored_scores().await? {
            Some(farewell) => farewell,
            None => self.serve().await?,
        };
        self.shut_down(farewell).await
    }

    /// A restored round may be overdue. Were it to end before its server's scores are here, its
    /// end would be saved without its points, and a crash just then would lose them.
    async fn await_restored_scores(&mut self) -> anyhow::Result<Option<Farewell>> {
        let give_up = Instant::now() + FIRST_LOADS;
        while self.loads > 0
            && let Ok(Some(report)) = timeout_at(give_up, self.mailbox.reports.recv()).await
        {
            if let Some(farewell) = self.take_report(report)? {
                return Ok(Some(farewell));
            }
        }
        Ok(None)
    }

    async fn serve(&mut self) -> anyhow::Result<Farewell> {
        let mut ticker = interval(TICK);
        ticker.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut ticks = 0_u64;
        let mut inputs = Vec::new();
        loop {
            self.catch_up();
            let wake = self.next_wake();
            tokio::select! {
                biased;
                Some(report) = self.mailbox.reports.recv() => {
                    if let Some(farewell) = self.take_report(report)? {
                        return Ok(farewell);
                    }
                }
                _ = ticker.tick() => {
                    ticks += 1;
                    self.tick(ticks.is_multiple_of(TICKS_A_SWEEP));
                }
                _ = self.mailbox.inbox.recv_many(&mut inputs, 64) => {
                    for input in inputs.drain(..) {
                        self.handle(input);
                    }
                }
                () = sleep_until(wake) => {}
            }
            // Answers that were already here when a deadline passed still count.
            self.fire_deadlines(if self.mailbox.inbox.is_empty() { Duration::ZERO } else { TICK });
        }
    }

    fn take_report(&mut self, report: Report) -> anyhow::Result<Option<Farewell>> {
        match report {
            Report::Input(input) => self.handle(input),
            Report::Errand(input) => {
                *if matches!(input, Input::Loaded(..)) {
                    &mut self.loads
                } else {
                    &mut self.jobs
                } -= 1;
                self.handle(input);
            }
            Report::Store(news) => {
                if let Some(persistence) = &mut self.persistence {
                    persistence.take(news, &mut self.game)?;
                }
            }
            Report::Broken => anyhow::bail!("a worker panicked"),
            Report::WhenSettled(sender) => self.waiting_to_settle.push(sender),
            Report::Stop(farewell) => return Ok(Some(farewell)),
        }
        Ok(None)
    }

    fn fire_deadlines(&mut self, overdue_by: Duration) {
        let now = Instant::now();
        while self.game.next_deadline().is_some_and(|at| clock::instant_of(at) + overdue_by <= now)
        {
            if let Some(place) = self.game.take_due(clock::now()) {
                self.handle(Input::Deadline(place));
            }
        }
    }

    fn handle(&mut self, input: Input) {
        self.step(|game, now| game.handle(input, now));
    }

    /// Lets the game act once, and carries out the effects.
    fn step(&mut self, act: impl FnOnce(&mut Game, Now) -> Vec<Effect>) {
        let before = self.game.revision();
        let effects = act(&mut self.game, clock::now());
        let revision = self.game.revision();
        let healthy = self.persistence.as_ref().is_some_and(Persistence::is_healthy);
        let must_be_saved = (revision != before && healthy).then_some(revision);
        let mut quick_jobs = Vec::new();
        for effect in effects {
            match effect {
                Effect::Show(place, output) => {
                    if let Some(output) = self.holdback.pass(place, output, must_be_saved) {
                        self.front_end.show(place, output);
                    }
                }
                Effect::Work(job) if job.cost() == Cost::Trivial => quick_jobs.push(job),
                Effect::Work(job) => {
                    self.jobs += 1;
                    self.workers.run(job);
                }
                Effect::CancelWork(..) => {}
                Effect::Load(scope) => {
                    if let Some(persistence) = &self.persistence {
                        self.loads += 1;
                        persistence.load(scope, true);
                    }
                }
                Effect::Shed(reason) => shed(reason),
            }
        }
        for job in quick_jobs {
            self.handle(job.run());
        }
    }

    /// Starts a save if one is due, and shows what no longer waits for one.
    fn catch_up(&mut self) {
        if let Some(persistence) = &mut self.persistence {
            persistence.save_if_due(&mut self.game);
            let saved =
                if persistence.is_healthy() { persistence.saved_revision() } else { u64::MAX };
            self.holdback.release(saved, |place, output| self.front_end.show(place, output));
        }
        let quiet = self.mailbox.inbox.is_empty() && self.mailbox.reports.is_empty();
        if quiet && self.jobs + self.loads == 0 && self.holdback.next_release().is_none() {
            for sender in self.waiting_to_settle.drain(..) {
                _ = sender.send(());
            }
        }
    }

    fn next_wake(&self) -> Instant {
        let deadline = self.game.next_deadline().map(clock::instant_of);
        deadline
            .into_iter()
            .chain(self.holdback.next_release())
            .min()
            .unwrap_or(Instant::now() + TICK)
    }

    #[expect(clippy::cast_precision_loss, reason = "gauges are floats, and these counts are small")]
    fn tick(&mut self, sweep: bool) {
        gauge!("make24_games_running").set(self.game.games_running() as f64);
        gauge!("make24_unsaved_rows").set(self.game.unsaved_rows() as f64);
        gauge!("make24_inbox_depth").set(self.mailbox.inbox.len() as f64);
        if let Some(persistence) = self.persistence.as_ref().filter(|_| self.loads == 0) {
            for scope in self.game.unreachable_scopes() {
                self.loads += 1;
                persistence.load(scope, false);
            }
        }
        if sweep {
            self.game.sweep(clock::now());
        }
    }

    async fn shut_down(mut self, farewell: Farewell) -> anyhow::Result<()> {
        while let Ok(input) = self.mailbox.inbox.try_recv() {
            self.handle(input);
        }
        let mut saved =
            farewell == Farewell::SaveGames && self.persistence.is_some() && self.flush().await?;
        if !saved {
            self.step(|game, now| game.end_games(|_| true, now));
            saved = self.flush().await?;
        }
        self.holdback.release(u64::MAX, |place, output| self.front_end.show(place, output));
        if let Some(persistence) = self.persistence.take().filter(|_| saved) {
            persistence.close().await;
        }
        anyhow::ensure!(
            saved,
            "the database could not be reached, so the latest results are not saved"
        );
        Ok(())
    }

    /// Saves all that is unsaved. False if the database would not take it in time.
    async fn flush(&mut self) -> anyhow::Result<bool> {
        let give_up = Instant::now() + LAST_SAVE;
        while self.game.unsaved_rows() > 0 || self.game.has_pending_results() {
            self.catch_up();
            tokio::select! {
                Some(report) = self.mailbox.reports.recv() => { self.take_report(report)?; }
                () = tokio::time::sleep(TICK / 4) => self.tick(false),
                () = sleep_until(give_up) => return Ok(false),
            }
        }
        Ok(true)
    }
}
