//! The messages of `train`: the heading of each hand, with a lesson from the last one, and the
//! closing summary.

use super::FormatView;
use crate::game::basics::Puzzle;
use crate::game::formats::FormatKind;
use crate::game::formats::solo::SoloHand;
use crate::game::formats::train::{Train, TrainEvent};
use crate::game::protocol::{Action, Deal};
use crate::view::text::dotted;
use crate::view::{Look, Message, Tone, Voice, hints, say, solutions};

pub(super) fn render(TrainEvent::Over(train, rules): &TrainEvent, voice: &Voice) -> Message {
    let who = voice.bold_name(&train.player.name);
    let mut lines = vec![
        say!(voice, "train-count", who, solved = train.solved, played = train.played),
        say!(voice, "train-edge", seconds = train.edge().round()),
    ];
    if let Some((SoloHand { millis: None, hand, .. }, puzzle)) = &train.last
        && let Some(advice) = puzzle.advice()
    {
        let (hand, solution) = (hand.to_string(), advice.way.to_grouped());
        lines.push(say!(voice, "train-last-hand", hand, solution));
    }
    let missed = &train.training.missed;
    if !missed.is_empty() {
        let hands = missed.iter().filter_map(|key| key.four_cards());
        lines.push(say!(voice, "train-to-review", count = missed.len()));
        lines.push(dotted(hands.map(|hand| Some(format!("`{hand}`")))));
    }
    let again = Action::Start(FormatKind::Train.with(*rules));
    Message::panel(Tone::Plain, say!(voice, "train-over"), &lines)
        .button(Look::Primary, say!(voice, "button-again"), again)
        .in_place()
}

impl FormatView for Train {
    fn place(&self, voice: &Voice) -> Option<String> {
        Some(say!(voice, "train-place", number = self.played.saturating_add(1)))
    }

    fn heading(&self, deal: &Deal, voice: &Voice) -> Option<String> {
        let mut lines = match &self.last {
            Some((last, puzzle)) => lesson(last, puzzle, voice),
            None => vec![say!(voice, "train-rule", stop = voice.command("stop"))],
        };
        let is_review =
            self.training.missed.iter().any(|&it| Some(it) == deal.puzzle.classic_key());
        lines.push(dotted([
            Some(say!(voice, "deal-title", target = deal.puzzle.target.get())),
            self.place(voice),
            deal.level.map(|level| voice.level(Some(level))),
            is_review.then(|| say!(voice, "train-review")),
        ]));
        Some(lines.join("\n"))
    }
}

/// The time against par, and a solution with its idea. A player who solved the hand may have gone
/// another way, so the idea never comes without its solution.
fn lesson(last: &SoloHand, puzzle: &Puzzle, voice: &Voice) -> Vec<String> {
    let Some(advice) = puzzle.advice() else { return Vec::new() };
    let solution = advice.way.to_grouped();
    let (verdict, example) = match last.millis {
        Some(millis) => (format!("✅ {}", voice.duration(millis)), Some(format!("`{solution}`"))),
        None => (say!(voice, "train-missed", solution), None),
    };
    let idea = advice.clues.first().map(|clue| hints::words(clue, voice));
    vec![
        dotted([Some(verdict), solutions::par(puzzle, voice)]),
        format!("-# 💡 {}", dotted([example, idea])),
    ]
}
