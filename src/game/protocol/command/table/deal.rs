//! The parameters of the commands that deal, and the game that they add up to.

use crate::Target;
use crate::game::basics::options::{self, Options};
use crate::game::basics::{Conflict, Term};
use crate::game::contests::{ContestKind, Ruleset};
use crate::game::formats::{FormatKind, matches};
use crate::game::protocol::command::{
    Arguments, Command, CommandError, Parameter, Parsed, Plan, Takes,
};
use crate::solver::Level;

pub const LEVEL: Parameter =
    Parameter::new("level", Takes::Choice(|| Level::ALL.map(Level::word).into()), "option-level");
pub const CARDS: Parameter = Parameter::new("cards", Takes::Number(options::CARDS), "option-cards");
pub const TARGET: Parameter =
    Parameter::new("target", Takes::Number(options::TARGETS), "option-target");
pub const TIME: Parameter = Parameter::new("time", Takes::Number(options::SECONDS), "option-time");
pub const MAX: Parameter = Parameter::new("max", Takes::Number(options::HIGHEST), "option-max");
pub const WHOLE: Parameter = Parameter::new("whole", Takes::Flag, "option-whole");
pub const OWN_HAND: Parameter = Parameter::new("hand", Takes::Hand, "option-own-hand");
pub const BLUFF: Parameter = Parameter::new("bluff", Takes::Flag, "option-bluff");
pub const EVERYONE: Parameter = Parameter::new("everyone", Takes::Flag, "option-everyone");
pub const HANDS: Parameter = Parameter::new("hands", Takes::Count(matches::HANDS), "option-hands");
pub const OPPONENT: Parameter = Parameter::required("opponent", Takes::Player, "option-opponent");

pub fn start(given: &Arguments) -> Parsed<Command> {
    let usual = Options::default();
    let options = Options {
        hand: given.hand(&OWN_HAND).map(|(hand, _)| hand),
        level: given.text(&LEVEL).and_then(Level::named),
        cards: given.number(&CARDS).unwrap_or(usual.cards),
        target: target(given)?,
        seconds: given.number(&TIME),
        highest: given.number(&MAX).unwrap_or(usual.highest),
        whole: given.has(WHOLE.name),
    };
    let contest = ContestKind::named_by(|word| given.has(word)).map_err(CommandError::Conflict)?;
    Ok(Plan { format: format(given)?, rules: Ruleset { contest, options } }.into_command())
}

/// From `target N`, or from `= N` after the cards.
pub fn target(given: &Arguments) -> Parsed<Target> {
    let named = given.number(&TARGET).and_then(|number| number.try_into().ok());
    match (named, given.hand(&OWN_HAND).and_then(|(_, target)| target)) {
        (Some(named), Some(other)) if named != other => {
            Err(CommandError::Conflict(Conflict(Term::Word("="), Term::Word(TARGET.name))))
        }
        (named, other) => Ok(named.or(other).unwrap_or_default()),
    }
}

fn format(given: &Arguments) -> Parsed<FormatKind> {
    let hands = given.number(&HANDS).unwrap_or(matches::USUAL_HANDS);
    let formats = [
        ("match", Some(FormatKind::Match { hands })),
        ("duel", given.player(&OPPONENT).map(FormatKind::Duel)),
    ];
    let mut asked = formats.into_iter().filter(|(word, _)| given.has(word));
    match (asked.next(), asked.next()) {
        (None, _) => Ok(FormatKind::Single),
        (Some((word, format)), None) => format.ok_or(CommandError::NeedsMention { word }),
        (Some((one, _)), Some((other, _))) => {
            Err(CommandError::Conflict(Conflict(Term::Word(one), Term::Word(other))))
        }
    }
}
