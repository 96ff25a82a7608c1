//! The messages of `everyone`: its rule under the cards, and a result that ranks all who solved the
//! hand.

use super::{ContestView, race};
use crate::game::basics::Puzzle;
use crate::game::contests::everyone::Everyone;
use crate::game::contests::race::Race;
use crate::game::play::{RoundResult, Winner};
use crate::game::scores::is_hasty;
use crate::view::text::medal;
use crate::view::{Voice, boards, say, solutions};

const SOLUTIONS_SHOWN: usize = 1;
const MOST_NAMED: usize = 10;

impl ContestView for Everyone {
    fn tag(&self, voice: &Voice) -> Option<String> {
        Some(say!(voice, "everyone-tag"))
    }

    fn rules(&self, _: &Puzzle, _: bool, voice: &Voice) -> Vec<String> {
        vec![say!(voice, "everyone-rule")]
    }

    fn result(&self, result: &RoundResult, voice: &Voice) -> Vec<String> {
        let winners = &result.winners;
        if winners.is_empty() {
            return Race.result(result, voice);
        }
        let line = |(winner, rank): (&Winner, _)| {
            let mark =
                if is_hasty(winner.millis) { boards::HASTY_MARK.into() } else { medal(rank) };
            format!("{mark} {}", race::finisher(winner, voice))
        };
        let mut lines = solutions::worked(&result.puzzle, SOLUTIONS_SHOWN, voice);
        lines.push(say!(voice, "everyone-solvers", count = winners.len()));
        lines.extend(voice.list(winners.iter().zip(1..).map(line), MOST_NAMED, winners.len()));
        lines
            .extend(winners.iter().any(|it| is_hasty(it.millis)).then(|| boards::too_quick(voice)));
        lines
    }
}
