//! The tap pad: an answer that is put together from buttons, one step at a time.
//!
//! The game stores nothing of a pad. Each button carries the [`Pad`] that it was shown on, whose
//! steps are replayed on the real hand, and so need not be trusted. The finished expression goes to
//! the judge as text.

use crate::game::basics::Puzzle;
use crate::puzzle::expr::Step;
use crate::{Expr, Hand, Op, Target, Value};

/// What has been tapped so far. A value is named by its place on the pad, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// The steps so far, followed by `None`s.
    pub steps: [Option<PadStep>; Hand::MAX_CARDS - 1],
    pub selected: Option<u8>,
    pub sign: Option<Op>,
}

/// One operation on the values at two places. Its result takes the earlier of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadStep {
    pub left: u8,
    pub op: Op,
    pub right: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    /// Opens a pad of its own, from the message of a deal.
    Open,
    /// Clears the pad, for whichever hand is in play by then.
    Fresh,
    Undo,
    Sign(Op),
    Value(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub pad: Pad,
    pub key: PadKey,
}

#[derive(Debug)]
pub enum Tapped {
    Shows(Box<PadView>),
    /// Every card is used, and the target is made.
    Answer(String),
}

/// A pad as the player is to see it.
#[derive(Clone, Debug)]
pub struct PadView {
    pub hand: Hand,
    pub target: Target,
    pub pad: Pad,
    pub values: Vec<Value>,
    pub steps: Vec<Step>,
    pub refusal: Option<PadRefusal>,
    /// It is a message of its own, and does not replace the one whose button was pressed.
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadRefusal {
    ValueFirst,
    DivisionByZero,
}

/// The values that are left after a pad's steps, each with the expression that made it.
struct Replay {
    terms: Vec<(Expr, Value)>,
    steps: Vec<Step>,
}

impl Replay {
    fn before_any_step(hand: &Hand) -> Self {
        let term = |&card: &u32| (Expr::Number(card), Value::from_integer(card.into()));
        Self { terms: hand.values().iter().map(term).collect(), steps: Vec::new() }
    }

    /// `None` for a pad that no taps on this hand lead to.
    fn of(pad: Pad, hand: &Hand) -> Option<Self> {
        let mut replay = Self::before_any_step(hand);
        for step in pad.steps.into_iter().map_while(|step| step) {
            replay.take(step)?;
        }
        pad.selected.is_none_or(|place| usize::from(place) < replay.terms.len()).then_some(replay)
    }

    /// `None`, with nothing changed, if the step has no result.
    fn take(&mut self, PadStep { left, op, right }: PadStep) -> Option<()> {
        let (first, second) = (usize::from(left), usize::from(right));
        let (left_term, left) = self.terms.get(first).filter(|_| first != second)?.clone();
        let (right_term, right) = self.terms.get(second)?.clone();
        let result = op.apply(left, right)?;
        self.terms[first.min(second)] = (Expr::binary(op, left_term, right_term), result);
        self.terms.remove(first.max(second));
        self.steps.push(Step { left, op, right, result });
        Some(())
    }
}

impl Pad {
    pub fn tap(self, key: PadKey) -> Tap {
        Tap { pad: self, key }
    }

    pub fn is_untouched(self) -> bool {
        self == Self::default()
    }

    fn press(&mut self, key: PadKey, replay: &mut Replay) -> Result<(), PadRefusal> {
        let values = replay.terms.len();
        match (key, self.selected, self.sign) {
            (PadKey::Open | PadKey::Fresh, ..) => *self = Self::default(),
            (PadKey::Undo, ..) => self.undo(replay.steps.len()),
            _ if values == 1 => {}
            (PadKey::Sign(_), None, _) => return Err(PadRefusal::ValueFirst),
            (PadKey::Sign(op), Some(left), _) if values == 2 => {
                return self.step(PadStep { left, op, right: 1 - left }, replay);
            }
            (PadKey::Sign(op), Some(_), _) => self.sign = Some(op),
            (PadKey::Value(place), ..) if usize::from(place) >= values => {}
            (PadKey::Value(place), Some(selected), _) if place == selected => {
                (self.selected, self.sign) = (None, None);
            }
            (PadKey::Value(right), Some(left), Some(op)) => {
                return self.step(PadStep { left, op, right }, replay);
            }
            (PadKey::Value(place), ..) => (self.selected, self.sign) = (Some(place), None),
        }
        Ok(())
    }

    fn step(&mut self, step: PadStep, replay: &mut Replay) -> Result<(), PadRefusal> {
        let number = replay.steps.len();
        replay.take(step).ok_or(PadRefusal::DivisionByZero)?;
        self.steps[number..].fill(None);
        self.steps[number] = Some(step);
        (self.selected, self.sign) = (Some(step.left.min(step.right)), None);
        Ok(())
    }

    /// Takes back the sign, or else the last step, or else the choice of a value.
    fn undo(&mut self, steps_made: usize) {
        if self.sign.take().is_none() {
            let undone = steps_made.checked_sub(1).and_then(|last| self.steps[last].take());
            self.selected = undone.map(|step| step.left);
        }
    }
}

impl Tap {
    pub fn on(self, puzzle: &Puzzle) -> Tapped {
        let replayed = |pad| match Replay::of(pad, &puzzle.hand) {
            Some(replay) => (pad, replay),
            None => (Pad::default(), Replay::before_any_step(&puzzle.hand)),
        };
        let (mut pad, mut replay) = replayed(self.pad);
        let refusal = pad.press(self.key, &mut replay).err();
        let (pad, Replay { terms, steps }) = replayed(pad);
        match &terms[..] {
            [(answer, value)] if *value == Value::from_integer(puzzle.target.get().into()) => {
                Tapped::Answer(answer.to_ascii())
            }
            _ => {
                let values = terms.into_iter().map(|(_, value)| value).collect();
                let is_new = self.key == PadKey::Open;
                let view =
                    PadView { pad, values, steps, refusal, is_new, ..PadView::untouched(puzzle) };
                Tapped::Shows(Box::new(view))
            }
        }
    }
}

impl PadView {
    pub fn untouched(&Puzzle { hand, target, .. }: &Puzzle) -> Self {
        let values = hand.values().iter().map(|&card| Value::from_integer(card.into())).collect();
        let pad = Pad::default();
        Self { hand, target, pad, values, steps: Vec::new(), refusal: None, is_new: false }
    }
}
