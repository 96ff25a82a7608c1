//! A tap from somewhere on the way to a solution.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::game::basics::Puzzle;
use crate::game::play::pad::{Pad, PadKey, PadStep, Tap};
use crate::{Expr, Op, Value};

/// About one in two is the last tap of a solution.
pub fn any_on(puzzle: &Puzzle, rng: &mut StdRng) -> Tap {
    let solution = puzzle.easiest().choose(rng);
    let mut steps = solution.map(|solution| steps_of(solution, puzzle)).unwrap_or_default();
    let wins = rng.random_bool(0.5);
    if !wins {
        steps.truncate(rng.random_range(0..=steps.len()));
    }
    let last = steps.pop();
    let mut pad = Pad { selected: last.map(|step| step.left), ..Pad::default() };
    for (slot, step) in pad.steps.iter_mut().zip(steps) {
        *slot = Some(step);
    }
    let keys = [PadKey::Open, PadKey::Fresh, PadKey::Undo, PadKey::Sign(Op::Div), PadKey::Value(2)];
    pad.tap(last.filter(|_| wins).map_or(*keys.choose(rng).unwrap(), |step| PadKey::Sign(step.op)))
}

fn steps_of(solution: &Expr, puzzle: &Puzzle) -> Vec<PadStep> {
    let mut values: Vec<Value> =
        puzzle.hand.values().iter().map(|&it| i128::from(it).into()).collect();
    let mut steps = Vec::new();
    for step in solution.steps() {
        let places = || (0..).zip(&values);
        let (left, _) = places().find(|&(_, &value)| value == step.left).unwrap();
        let (right, _) = places().find(|&(at, &value)| at != left && value == step.right).unwrap();
        steps.push(PadStep { left, op: step.op, right });
        values[usize::from(left.min(right))] = step.result;
        values.remove(left.max(right).into());
    }
    steps
}
