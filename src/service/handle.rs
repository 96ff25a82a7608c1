//! The way into the service.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::inbox::Inbox;
use super::persistence::StoreNews;
use super::{Farewell, shed};
use crate::game::protocol::Cost;
use crate::game::{ChatMessage, Input, Request};
use crate::store::ResultKey;

/// It can be used from any thread.
#[derive(Clone, Debug)]
pub struct Handle {
    inbox: Arc<Inbox>,
    /// Unbounded, since it carries outcomes of bounded work, and news that must not be lost.
    reports: mpsc::UnboundedSender<Report>,
}

/// The service's own end.
#[derive(Debug)]
pub struct Mailbox {
    pub(super) handle: Handle,
    pub(super) inbox: Arc<Inbox>,
    pub(super) reports: mpsc::UnboundedReceiver<Report>,
}

#[derive(Debug)]
pub(super) enum Report {
    Input(Input),
    /// The outcome of a job, whose worker is free again.
    Worked(Cost, Input),
    /// The last word on a load of scores.
    Loaded(Input),
    Store(StoreNews),
    /// A kept result is posted, or never will be.
    ResultSettled(ResultKey),
    /// A worker panicked.
    Broken,
    WhenSettled(oneshot::Sender<()>),
    Stop(Farewell),
}

pub fn mailbox() -> (Handle, Mailbox) {
    let inbox = Arc::new(Inbox::default());
    let (sender, reports) = mpsc::unbounded_channel();
    let handle = Handle { inbox: inbox.clone(), reports: sender };
    (handle.clone(), Mailbox { handle, inbox, reports })
}

impl Handle {
    /// Queues something that a player did. False if their server has no room for it.
    pub fn offer(&self, input: Input) -> bool {
        let (Input::Message(ChatMessage { asker, .. }) | Input::Request(Request { asker, .. })) =
            &input
        else {
            self.report(input);
            return true;
        };
        let is_taken = self.inbox.offer(asker.place.scope, input);
        if !is_taken {
            shed("inbox");
        }
        is_taken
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

    pub(super) fn send(&self, report: Report) {
        // Once the service has stopped, there is nobody left to tell.
        _ = self.reports.send(report);
    }
}
