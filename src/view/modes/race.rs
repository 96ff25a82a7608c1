//! The result of the plain game, and the words for what a right answer brought.

use super::ContestView;
use crate::game::contests::race::Race;
use crate::game::play::{RoundResult, Winner};
use crate::game::scores::{Credit, DAILY_CAP};
use crate::view::text::dotted;
use crate::view::{Voice, say, solutions};

const SOLUTIONS_SHOWN: usize = 4;
const RUNNERS_UP_SHOWN: usize = 5;

impl ContestView for Race {
    fn result(&self, result: &RoundResult, voice: &Voice) -> Vec<String> {
        let RoundResult { puzzle, winners, .. } = result;
        let Some((first, others)) = winners.split_first() else {
            return solutions::worked(puzzle, SOLUTIONS_SHOWN, voice);
        };
        let (who, time) = (voice.bold_name(&first.who.name), voice.duration(first.millis));
        let id = if first.answer.is_some() { "result-winner" } else { "result-saw-no-solution" };
        let (hand, target, ways) = (puzzle.hand.to_string(), puzzle.target.get(), puzzle.count());
        let answer = first.answer.as_deref().unwrap_or_default();
        let mut lines = vec![say!(voice, id, who, time, hand, target, answer, ways)];
        if let Some(credit) = &first.credit {
            lines.push(earnings(credit, voice));
            lines.extend(Some(callouts(credit, voice)).filter(|line| !line.is_empty()));
        }
        let also = |other| say!(voice, "result-also-right", finisher = finisher(other, voice));
        lines.extend(voice.list(others.iter().map(also), RUNNERS_UP_SHOWN, others.len()));
        lines
    }
}

pub(super) fn finisher(winner: &Winner, voice: &Voice) -> String {
    let points = winner.credit.as_ref().map(|credit| {
        if credit.capped { say!(voice, "result-at-limit") } else { format!("+{}", credit.points) }
    });
    dotted([Some(voice.name(&winner.who.name)), Some(voice.duration(winner.millis)), points])
}

pub(super) fn capped(voice: &Voice) -> String {
    say!(voice, "result-capped", cap = DAILY_CAP)
}

fn earnings(credit: &Credit, voice: &Voice) -> String {
    let points = voice.points(credit.points);
    match credit.week {
        _ if credit.capped => capped(voice),
        Some((total, rank)) => {
            say!(voice, "result-week", points, total, rank)
        }
        None => format!("+{points}"),
    }
}

fn callouts(credit: &Credit, voice: &Voice) -> String {
    dotted([
        credit.personal_best.then(|| say!(voice, "result-personal-best")),
        credit.hand_record.then(|| say!(voice, "result-hand-record")),
        credit.run.map(|run| say!(voice, "result-run", count = run)),
    ])
}
