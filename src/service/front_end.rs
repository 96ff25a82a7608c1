//! The trait through which the service shows the engine's outputs. Discord and the terminal
//! implement it.

use crate::game::features::ServerTask;
use crate::game::{Output, Place, Scope, Wording};

/// Shows the engine's outputs. Each method must return at once, and answer through
/// [`Handle::report`](super::Handle::report). A front end that queues nothing needs only `show`.
pub trait FrontEnd {
    fn show(&mut self, place: Place, output: Output);

    /// Starts a task on a server's channels or roles. A front end without servers is never asked.
    fn start_task(&mut self, _scope: Scope, _task: ServerTask) {}

    /// How it words a post, for the engine to store until that post has gone out.
    fn wording(&self) -> Wording;

    /// Whether all that it was given has gone out.
    fn is_idle(&self) -> bool {
        true
    }
}
