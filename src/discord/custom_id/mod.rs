//! The id that a button carries. A form has the id of the button that opened it.
//!
//! Old messages keep their buttons for good, so every version of these ids must stay readable.
//! The present one is `2`, a letter for the action, and numbers in hexadecimal, joined by dots:
//! `2.t.0.3` turns to page 3 of the first board.

mod pad;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use crate::game::basics::Options;
use crate::game::contests::{ContestKind, Ruleset};
use crate::game::formats::{FormatKind, Plan, Side, matches};
use crate::game::protocol::{Action, RoundAction};
use crate::game::scores::Board;
use crate::game::{Asker, Event, Notice, Request, RoundId, UserId};
use crate::solver::Level;

const VERSION: &str = "2";

// An id holds a place in one of these lists, or in the `ALL` of boards or contests. So add only at
// their ends.
const ROUND_ACTIONS: [RoundAction; 8] = [
    RoundAction::Form,
    RoundAction::NoSolution,
    RoundAction::Hint,
    RoundAction::Skip,
    RoundAction::Stop,
    RoundAction::Accept,
    RoundAction::SharedHint,
    RoundAction::GoOn,
];
const SIDES: [Option<Side>; 3] = [None, Some(Side::Red), Some(Side::Blue)];
const LEVELS: [Option<Level>; 5] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert)];

pub(super) fn write(action: &Action) -> String {
    let (letter, numbers) = match *action {
        Action::InRound(round, action) => ('r', vec![round.0, place_in(&ROUND_ACTIONS, &action)]),
        Action::Tap(round, tap) => ('p', [vec![round.0], pad::write(tap)].concat()),
        Action::DailyTap(day, tap) => ('q', [parts_of(day), pad::write(tap)].concat()),
        Action::Join(side) => ('j', vec![place_in(&SIDES, &side)]),
        Action::Start(Plan { ref format, rules }) => {
            let (letter, first) = match *format {
                FormatKind::Single | FormatKind::Listed(_) | FormatKind::Duel(_) => ('d', vec![]),
                FormatKind::Match { hands } => ('m', vec![hands.into()]),
                FormatKind::Teams { hands } => ('e', vec![hands.into()]),
                FormatKind::Rematch([one, other]) => ('v', vec![one.0, other.0]),
                FormatKind::Knockout => ('k', vec![]),
                FormatKind::Sprint => ('s', vec![]),
                FormatKind::Train => ('n', vec![]),
            };
            (letter, numbers_of(&first, rules))
        }
        Action::Daily => ('y', vec![]),
        Action::DailyForm(day) => ('a', parts_of(day)),
        Action::DailyGiveUp(day) => ('g', parts_of(day)),
        Action::Top { board, page } => ('t', vec![place_in(&Board::ALL, &board), page.into()]),
        Action::Report(id) => ('o', vec![id.0]),
        Action::Forget => ('f', vec![]),
        Action::ResetScores => ('x', vec![]),
    };
    numbers.iter().fold(format!("{VERSION}.{letter}"), |id, number| format!("{id}.{number:x}"))
}

/// What `asker` asks by this id, and by what they `typed` into its form; or else what to tell them.
pub(super) fn request(id: &str, asker: Asker, typed: Option<String>) -> Result<Request, Event> {
    read(id).ok_or(Notice::UnknownButton.into()).map(|action| action.request(asker, typed))
}

/// `None` for an id that no release has written.
pub(super) fn read(id: &str) -> Option<Action> {
    let mut parts = id.split('.');
    if parts.next() != Some(VERSION) {
        return None;
    }
    let letter = parts.next()?;
    let numbers: Vec<u64> =
        parts.map(|part| u64::from_str_radix(part, 16).ok()).collect::<Option<_>>()?;
    Some(match (letter, &numbers[..]) {
        ("r", &[round, action]) => {
            Action::InRound(RoundId(round), item_at(&ROUND_ACTIONS, action)?)
        }
        ("d", rules) => Action::Start(FormatKind::Single.with(rules_of(rules)?)),
        ("m", [hands, rules @ ..]) => {
            Action::Start(FormatKind::Match { hands: hands_of(*hands)? }.with(rules_of(rules)?))
        }
        ("e", [hands, rules @ ..]) => {
            Action::Start(FormatKind::Teams { hands: hands_of(*hands)? }.with(rules_of(rules)?))
        }
        ("k", rules) => Action::Start(FormatKind::Knockout.with(rules_of(rules)?)),
        ("s", rules) => Action::Start(FormatKind::Sprint.with(rules_of(rules)?)),
        ("n", rules) => Action::Start(FormatKind::Train.with(rules_of(rules)?)),
        ("j", &[side]) => Action::Join(item_at(&SIDES, side)?),
        ("p", [round, tap @ ..]) => Action::Tap(RoundId(*round), pad::read(tap)?),
        ("q", all) => Action::DailyTap(day_of(all.get(..3)?)?, pad::read(all.get(3..)?)?),
        ("v", [one, other, rules @ ..]) => {
            Action::Start(FormatKind::Rematch([user(*one)?, user(*other)?]).with(rules_of(rules)?))
        }
        ("y", []) => Action::Daily,
        ("a", day) => Action::DailyForm(day_of(day)?),
        ("g", day) => Action::DailyGiveUp(day_of(day)?),
        ("t", &[board, page]) => {
            Action::Top { board: item_at(&Board::ALL, board)?, page: narrow(page)? }
        }
        ("o", &[id]) => Action::Report(RoundId(id)),
        ("f", []) => Action::Forget,
        ("x", []) => Action::ResetScores,
        _ => return None,
    })
}

/// A player's own hand is left out: no button deals one again.
fn numbers_of(first: &[u64], Ruleset { contest, options }: Ruleset) -> Vec<u64> {
    let Options { hand: _, level, cards, target, seconds, highest, whole } = options;
    let places = [place_in(&ContestKind::ALL, &contest), place_in(&LEVELS, &level)];
    let values = [cards, target.get(), seconds.unwrap_or(0), highest, whole.into()];
    [first, &places, &values.map(u64::from)].concat()
}

fn rules_of(numbers: &[u64]) -> Option<Ruleset> {
    let &[contest, level, cards, target, seconds, highest, whole] = numbers else { return None };
    let options = Options {
        hand: None,
        level: item_at(&LEVELS, level)?,
        cards: narrow(cards)?,
        target: narrow::<u32>(target)?.try_into().ok()?,
        seconds: Some(narrow(seconds)?).filter(|&seconds| seconds > 0),
        highest: narrow(highest)?,
        whole: whole > 0,
    };
    options
        .is_within_limits()
        .then_some(Ruleset { contest: item_at(&ContestKind::ALL, contest)?, options })
}

fn hands_of(number: u64) -> Option<u32> {
    narrow(number).filter(|hands| matches::HANDS.contains(hands))
}

fn parts_of(day: Date) -> Vec<u64> {
    let parts = [day.year(), day.month().into(), day.day().into()];
    parts.map(|part| part.unsigned_abs().into()).into()
}

fn day_of(parts: &[u64]) -> Option<Date> {
    let &[year, month, day] = parts else { return None };
    Date::new(narrow(year)?, narrow(month)?, narrow(day)?).ok()
}

/// Discord has no user 0.
fn user(id: u64) -> Option<UserId> {
    (id > 0).then_some(UserId(id))
}

fn narrow<T: TryFrom<u64>>(number: u64) -> Option<T> {
    number.try_into().ok()
}

fn place_in<T: PartialEq>(list: &[T], item: &T) -> u64 {
    list.iter().take_while(|other| *other != item).count() as u64
}

fn item_at<T: Copy>(list: &[T], place: u64) -> Option<T> {
    list.get(narrow::<usize>(place)?).copied()
}
