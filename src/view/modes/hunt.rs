//! The messages of `hunt`: each find, how many solutions are left, and the list of those found and
//! missed.

use std::slice;

use super::{ContestView, race};
use crate::game::basics::Puzzle;
use crate::game::contests::hunt::{Find, Hunt, HuntEvent};
use crate::game::play::RoundResult;
use crate::solver::difficulty::advise_among;
use crate::view::text::dotted;
use crate::view::{Message, Voice, say};

pub(super) fn render(event: &HuntEvent, voice: &Voice) -> Message {
    Message::text(match event {
        HuntEvent::Found { who, answers, points, capped, left } => {
            let shown = answers.iter().map(|answer| format!("`{answer}`"));
            let answers = voice.commas(voice.list(shown, usize::MAX, answers.len()));
            dotted([
                Some(say!(voice, "hunt-found", who = voice.bold_name(&who.name), answers)),
                capped.then(|| race::capped(voice)),
                (*points > 0).then(|| format!("+{}", voice.points(*points))),
                (*left > 0).then(|| say!(voice, "hunt-left", left = *left)),
            ])
        }
        HuntEvent::AlreadyFound(Find { who, answer, .. }) => {
            let (who, answer) = (voice.name(&who.name), answer.to_string());
            say!(voice, "hunt-already-found", who, answer)
        }
        HuntEvent::OnlySignsDiffer => say!(voice, "hunt-only-signs"),
    })
}

impl ContestView for Hunt {
    fn tag(&self, voice: &Voice) -> Option<String> {
        Some(say!(voice, "hunt-tag"))
    }

    fn worth(&self, points: String, voice: &Voice) -> String {
        say!(voice, "hunt-worth", points)
    }

    fn rules(&self, puzzle: &Puzzle, _: bool, voice: &Voice) -> Vec<String> {
        let id = if self.finds.is_empty() { "hunt-rule" } else { "hunt-left-to-find" };
        vec![say!(voice, id, left = self.missing(puzzle).len(), total = puzzle.count())]
    }

    /// A hunt shows no par, since that is the time for only one solution.
    fn par(&self, _: &Puzzle, _: &Voice) -> Option<String> {
        None
    }

    fn solved_title(&self, _: &Puzzle) -> &'static str {
        "hunt-all-found"
    }

    fn result(&self, RoundResult { puzzle, .. }: &RoundResult, voice: &Voice) -> Vec<String> {
        // Each is written as its hints would tell it, unless that counts as another solution.
        let missed = self.missing(puzzle).into_iter().map(|solution| {
            let advice = advise_among(&puzzle.hand, puzzle.target, slice::from_ref(&solution));
            let advice = advice.filter(|it| puzzle.class_of(&it.way) == puzzle.class_of(&solution));
            format!("❌ `{}`", advice.map_or(solution, |advice| advice.way).to_grouped())
        });
        let found = |find: &Find| format!("✅ `{}` {}", find.answer, voice.name(&find.who.name));
        let (count, hand) = (self.finds.len(), puzzle.hand.to_string());
        let mut lines =
            vec![say!(voice, "hunt-tally", found = count, total = puzzle.count(), hand)];
        // Players have not yet seen the missed solutions, so those go first in case the list is
        // cut.
        let solutions = missed.chain(self.finds.iter().map(found));
        lines.extend(voice.list(solutions, usize::MAX, puzzle.count()));
        lines
    }
}
