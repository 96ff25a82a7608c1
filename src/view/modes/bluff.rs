//! What `bluff` adds to the messages of the contest underneath: its rule, the "no solution" button,
//! and the reply to a false call.

use super::{ContestView, of_contest};
use crate::game::basics::Puzzle;
use crate::game::contests::bluff::{Bluff, BluffEvent};
use crate::game::play::RoundResult;
use crate::game::protocol::RoundAction;
use crate::view::text::dotted;
use crate::view::{Message, Voice, say};

pub(super) fn render(event: &BluffEvent, voice: &Voice) -> Message {
    Message::text(match event {
        BluffEvent::FalseCall(who) => say!(voice, "bluff-false-call", who = voice.name(&who.name)),
        BluffEvent::ShutOut => say!(voice, "bluff-shut-out"),
        BluffEvent::NoHints => say!(voice, "bluff-no-hints"),
    })
}

impl ContestView for Bluff {
    fn tag(&self, voice: &Voice) -> Option<String> {
        Some(dotted([of_contest(&self.base).tag(voice), Some(say!(voice, "bluff-tag"))]))
    }

    fn rules(&self, puzzle: &Puzzle, typed: bool, voice: &Voice) -> Vec<String> {
        let mut lines = of_contest(&self.base).rules(puzzle, typed, voice);
        lines.push(say!(voice, if typed { "bluff-rule-typed" } else { "bluff-rule-button" }));
        lines
    }

    fn help_button(&self, voice: &Voice) -> (String, RoundAction) {
        (say!(voice, "bluff-button"), RoundAction::NoSolution)
    }

    fn solved_title(&self, puzzle: &Puzzle) -> &'static str {
        if puzzle.is_solvable() { "ending-solved" } else { "bluff-called" }
    }

    fn result(&self, result: &RoundResult, voice: &Voice) -> Vec<String> {
        of_contest(&self.base).result(result, voice)
    }
}
