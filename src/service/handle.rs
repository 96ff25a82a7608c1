//! How other tasks and threads talk to the service. A [`Handle`] offers players' inputs, which may
//! be refused, and sends reports, which never are. The service reads both from its [`Mailbox`].

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::inbox::Inbox;
use super::persistence::WriterReport;
use super::{StopMode, shed};
use crate::game::protocol::Cost;
use crate::game::{Input, Scope};

/// The sending end, which can be cloned and used from any thread.
#[derive(Clone, Debug)]
pub struct Handle {
    pub(super) inbox: Arc<Inbox>,
    /// This is unbounded: it carries only the outcomes of bounded work, and facts that must not be
    /// lost.
    reports: mpsc::UnboundedSender<Report>,
}

/// The receiving end, which the service owns.
#[derive(Debug)]
pub struct Mailbox {
    pub(super) handle: Handle,
    pub(super) reports: mpsc::UnboundedReceiver<Report>,
}

#[derive(Debug)]
pub(super) enum Report {
    Input(Input),
    /// The outcome of a job, whose worker is free again.
    Worked(Cost, Input),
    /// A load of scores has ended, well or badly.
    Loaded(Input),
    Store(WriterReport),
    WorkerPanicked,
    WhenSettled(oneshot::Sender<()>),
    Stop(StopMode),
}

pub fn mailbox() -> (Handle, Mailbox) {
    let (sender, reports) = mpsc::unbounded_channel();
    let handle = Handle { inbox: Arc::default(), reports: sender };
    (handle.clone(), Mailbox { handle, reports })
}

impl Handle {
    /// Queues something that a player did. False if their server has no room for it.
    pub fn offer(&self, scope: Scope, input: Input) -> bool {
        let is_taken = self.inbox.offer(scope, input);
        if !is_taken {
            shed("inbox");
        }
        is_taken
    }

    /// Tells the engine how something that it asked for has gone. This waits behind no input.
    pub fn report(&self, input: Input) {
        self.send(Report::Input(input));
    }

    /// Tells the engine news of one server, after that server's earlier inputs and before its later
    /// ones. It is never refused.
    pub fn report_in_order(&self, scope: Scope, input: Input) {
        self.inbox.push(scope, input);
    }

    /// Tells the engine news of a whole shard, before any further input or deadline.
    pub fn report_first(&self, input: Input) {
        self.inbox.push_first(input);
    }

    /// Waits until all that was sent so far has had its effects shown.
    pub async fn settled(&self) {
        let (sender, receiver) = oneshot::channel();
        self.send(Report::WhenSettled(sender));
        _ = receiver.await;
    }

    pub fn stop(&self, stop_mode: StopMode) {
        self.send(Report::Stop(stop_mode));
    }

    pub(super) fn send(&self, report: Report) {
        // Once the service has stopped, there is nobody left to tell.
        _ = self.reports.send(report);
    }
}
