//! The trait through which the service shows the engine's outputs. Discord and the terminal
//! implement it.

use super::kept::KeptResult;
use crate::game::features::ServerTask;
use crate::game::{Output, Place, Post, Scope};
use crate::store::MessageRow;
use crate::view::Message;

/// Shows the engine's outputs. Each method must return at once, and answer through
/// [`Handle::report`](super::Handle::report). A front end that queues nothing needs only `show`.
pub trait FrontEnd {
    fn show(&mut self, place: Place, output: Output);

    /// Starts a task on a server's channels or roles. A front end without servers is never asked.
    fn start_task(&mut self, _scope: Scope, _task: ServerTask) {}

    /// Renders a result, as a message and as the row that stores it until it is posted. `None` if
    /// this front end needs no stored copy.
    fn render_to_keep(&self, _place: Place, _result: &Post) -> Option<(Message, MessageRow)> {
        None
    }

    /// Takes the place of `show` for a stored result, and brings back the message from
    /// `render_to_keep`.
    fn show_kept(&mut self, place: Place, result: Post, _words: Box<Message>, _: KeptResult) {
        self.show(place, Output::Post(result));
    }

    /// Posts the words that an earlier process kept.
    fn show_left_over(&mut self, _place: Place, _words: MessageRow, _kept: KeptResult) {}

    /// Whether all that it was given has gone out.
    fn is_idle(&self) -> bool {
        true
    }
}
