//! What the service needs of Discord or the terminal.

use super::kept::KeptResult;
use crate::game::features::ServerTask;
use crate::game::{Output, Place, Post, Scope};
use crate::store::MessageRow;

/// Shows the game's output. Each method must return at once, and answer through
/// [`Handle::report`](super::Handle::report). A front end that queues nothing needs only `show`.
pub trait FrontEnd {
    fn show(&mut self, place: Place, output: Output);

    /// Only a front end that has servers is asked for this.
    fn start_task(&mut self, _scope: Scope, _task: ServerTask) {}

    /// The words of a result, if they are to be kept in the database until it is posted.
    fn words_to_keep(&self, _place: Place, _result: &Post) -> Option<MessageRow> {
        None
    }

    /// Takes the place of `show` for a result whose words are kept.
    fn show_kept(&mut self, place: Place, result: Post, _kept: KeptResult) {
        self.show(place, Output::Post(result));
    }

    /// Posts the words that an earlier process kept.
    fn show_left_over(&mut self, _place: Place, _words: MessageRow, _kept: KeptResult) {}

    /// Whether all that it was given has gone out.
    fn is_idle(&self) -> bool {
        true
    }
}
