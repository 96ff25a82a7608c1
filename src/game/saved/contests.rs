//! The parts of a stored game that belong to its options and its contest.

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::puzzle::PuzzleRow;
use super::stored::{PersonRow, Stored};
use crate::evaluator::{Verdict, judge};
use crate::game::basics::{Options, Person, UserId};
use crate::game::contests::hunt::Find;
use crate::game::contests::{AnyContest, ContestKind, Ruleset};
use crate::solver::Level;
use crate::{Hand, Target};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RulesetRow {
    hand: Option<Hand>,
    level: Option<Level>,
    cards: u32,
    target: Target,
    seconds: Option<u32>,
    highest: u32,
    whole: bool,
    bluff: bool,
    style: StyleRow,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StyleRow {
    Race,
    Hunt,
    Everyone,
}

impl Default for RulesetRow {
    fn default() -> Self {
        Ruleset::default().into()
    }
}

impl Check for RulesetRow {
    fn is_possible(&self) -> bool {
        Ruleset::from(*self).options.is_within_limits()
    }
}

impl From<Ruleset> for RulesetRow {
    fn from(Ruleset { contest, options }: Ruleset) -> Self {
        let Options { hand, level, cards, target, seconds, highest, whole } = options;
        let (style, bluff) = match contest {
            ContestKind::Race => (StyleRow::Race, false),
            ContestKind::Hunt => (StyleRow::Hunt, false),
            ContestKind::Everyone => (StyleRow::Everyone, false),
            ContestKind::Bluff => (StyleRow::Race, true),
            ContestKind::EveryoneBluff => (StyleRow::Everyone, true),
        };
        Self { hand, level, cards, target, seconds, highest, whole, bluff, style }
    }
}

impl From<RulesetRow> for Ruleset {
    fn from(row: RulesetRow) -> Self {
        let RulesetRow { hand, level, cards, target, seconds, highest, whole, bluff, style } = row;
        let contest = match (style, bluff) {
            (StyleRow::Race, false) => ContestKind::Race,
            (StyleRow::Hunt, _) => ContestKind::Hunt,
            (StyleRow::Everyone, false) => ContestKind::Everyone,
            (StyleRow::Race, true) => ContestKind::Bluff,
            (StyleRow::Everyone, true) => ContestKind::EveryoneBluff,
        };
        Self { contest, options: Options { hand, level, cards, target, seconds, highest, whole } }
    }
}

/// A hunt's find is stored as its answer, which means the same whatever order the solver lists in.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FindRow {
    who: PersonRow,
    answer: String,
    points: u32,
}

impl FindRow {
    pub fn all_of(contest: &AnyContest) -> Vec<Self> {
        let AnyContest::Hunt(hunt) = contest else { return Vec::new() };
        let row = |find: &Find| Self {
            who: find.who.to_row(),
            answer: find.answer.to_string(),
            points: find.points,
        };
        hunt.finds.iter().map(row).collect()
    }

    /// `None` if it is no solution of that hand.
    pub fn revive(&self, puzzle: &PuzzleRow) -> Option<Find> {
        let Verdict::Correct(answer) = judge(puzzle.hand(), puzzle.target, &self.answer) else {
            return None;
        };
        Some(Find { who: Person::from_row(self.who.clone()), answer, points: self.points })
    }
}

/// A contest in the middle of a hand.
pub(super) fn revive_contest(kind: ContestKind, finds: Vec<Find>, out: Vec<UserId>) -> AnyContest {
    let mut contest = kind.begin();
    match &mut contest {
        AnyContest::Race(_) | AnyContest::Everyone(_) => {}
        AnyContest::Hunt(hunt) => hunt.finds = finds,
        AnyContest::Bluff(bluff) => bluff.shut_out.extend(out),
    }
    contest
}
