//! The ids of the first release, which hold the words of a chat command.

use super::user;
use crate::game::formats::FormatKind;
use crate::game::protocol::{Action, Move, Plan, RoundAction};
use crate::game::{Command, RoundId};

pub(super) fn read(id: &str) -> Option<Action> {
    let in_round =
        |round: &str, action| Some(Action::InRound(RoundId(round.parse().ok()?), action));
    match id.splitn(4, ':').collect::<Vec<_>>()[..] {
        ["do", "daily"] => Some(Action::Daily),
        ["do", "forget confirm"] => Some(Action::Forget),
        ["do", words] => in_words(words),
        ["form", round] => in_round(round, RoundAction::Form),
        ["round", round, "no solution"] => in_round(round, RoundAction::NoSolution),
        ["round", round, "hint"] => in_round(round, RoundAction::Hint),
        ["round", round, "skip"] => in_round(round, RoundAction::Skip),
        ["round", round, "stop"] => in_round(round, RoundAction::Stop),
        ["round", round, "accept"] => in_round(round, RoundAction::Accept),
        ["daily", day] => day.parse().ok().map(Action::DailyForm),
        ["re", one, other, words] => {
            let Action::Deal(rules) = in_words(words)? else { return None };
            Some(Action::Rematch([user(one.parse().ok()?)?, user(other.parse().ok()?)?], rules))
        }
        ["reset", ""] => Some(Action::ResetScores),
        _ => None,
    }
}

/// Such as `play hard cards 5`, `match 5 hunt` or `top week 2`.
fn in_words(words: &str) -> Option<Action> {
    let command = Command::parse(words, &[], |_| None);
    if let Command::Top { board, page } = command {
        return Some(Action::Top { board, page });
    }
    let Command::Play(Move::Start(Plan { format, rules })) = command else { return None };
    if let FormatKind::Match { hands } = format {
        return Some(Action::Match { hands, rules });
    }
    Some(Action::Deal(rules))
}
