//! Lists of a hand's solutions.

use super::text::steps;
use super::{Message, Voice, say};
use crate::Target;
use crate::game::basics::Puzzle;

/// `solve` lists at most this many solutions.
const ON_REQUEST: usize = 12;
/// The difficulty model cannot tell times apart that are longer than this many seconds.
const LONGEST_PAR: f64 = 100.0;

/// The hand's par: the time that the difficulty model expects a typical player to need.
pub(super) fn par(puzzle: &Puzzle, voice: &Voice) -> Option<String> {
    let seconds = puzzle.difficulty?.expected_seconds.round().max(1.0);
    Some(say!(voice, if seconds < LONGEST_PAR { "par" } else { "par-or-more" }, seconds))
}

pub(super) fn headline(puzzle: &Puzzle, voice: &Voice) -> String {
    let (hand, target, count) = (puzzle.hand, puzzle.target, puzzle.count());
    let id = if target == Target::default() { "solutions" } else { "solutions-for" };
    say!(voice, id, hand = hand.to_string(), count, target = target.get())
}

/// Lists up to `most` solutions, easiest first, and the first with its steps.
pub(super) fn worked(puzzle: &Puzzle, most: usize, voice: &Voice) -> Vec<String> {
    let shown = puzzle.easiest().iter().enumerate().map(|(place, solution)| match place {
        0 => format!("**`{solution}`**\n{}", steps(solution)),
        _ => format!("`{solution}`"),
    });
    [vec![headline(puzzle, voice)], voice.list(shown, most, puzzle.count())].concat()
}

pub(super) fn spoilered(puzzle: &Puzzle, voice: &Voice) -> Message {
    let shown = puzzle.easiest().iter().map(|solution| format!("||`{solution}`||"));
    let lines = [vec![headline(puzzle, voice)], voice.list(shown, ON_REQUEST, puzzle.count())];
    Message::text(lines.concat().join("\n"))
}
