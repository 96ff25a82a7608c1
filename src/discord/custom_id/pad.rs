//! A tap in an id: the key, the selected value, the sign, and then three numbers for each step.

use super::{item_at, narrow, place_in};
use crate::Op;
use crate::game::play::pad::{Pad, PadKey, PadStep, Tap};

const SIGNS: [Option<Op>; 5] = [None, Some(Op::Add), Some(Op::Sub), Some(Op::Mul), Some(Op::Div)];
const SELECTIONS: [Option<u8>; 7] = [None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(5)];
const KEYS: [PadKey; 13] = [
    PadKey::Open,
    PadKey::Fresh,
    PadKey::Undo,
    PadKey::Sign(Op::Add),
    PadKey::Sign(Op::Sub),
    PadKey::Sign(Op::Mul),
    PadKey::Sign(Op::Div),
    PadKey::Value(0),
    PadKey::Value(1),
    PadKey::Value(2),
    PadKey::Value(3),
    PadKey::Value(4),
    PadKey::Value(5),
];

pub(super) fn write(Tap { pad, key }: Tap) -> Vec<u64> {
    let state =
        [place_in(&KEYS, &key), place_in(&SELECTIONS, &pad.selected), place_in(&SIGNS, &pad.sign)];
    let step =
        |PadStep { left, op, right }| [left.into(), place_in(&SIGNS, &Some(op)), right.into()];
    state.into_iter().chain(pad.steps.into_iter().flatten().flat_map(step)).collect()
}

pub(super) fn read(numbers: &[u64]) -> Option<Tap> {
    let (&[key, selected, sign], rest) = numbers.split_first_chunk()?;
    let (steps, []) = rest.as_chunks() else { return None };
    let (selected, sign) = (item_at(&SELECTIONS, selected)?, item_at(&SIGNS, sign)?);
    let mut pad = Pad { selected, sign, ..Pad::default() };
    for (number, &[left, op, right]) in steps.iter().enumerate() {
        let step =
            PadStep { left: narrow(left)?, op: item_at(&SIGNS, op)??, right: narrow(right)? };
        *pad.steps.get_mut(number)? = Some(step);
    }
    Some(pad.tap(item_at(&KEYS, key)?))
}
