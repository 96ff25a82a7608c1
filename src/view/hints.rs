//! Three hints towards one solution, each giving more away.

use super::catalogue::say;
use super::message::Message;
use super::text::dotted;
use super::voice::Voice;
use crate::game::play::points::HINTS;
use crate::{Expr, Op, Value};

pub(super) fn hint(number: u8, solution: &Expr, costs: bool, voice: &Voice) -> Message {
    let steps = solution.steps();
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
        return Message::text(say!(voice, "hint-none"));
    };
    let lines = [
        if steps.iter().any(|step| !step.result.is_integer()) {
            say!(voice, "hint-fraction", operation = operation(last.op, voice))
        } else if steps.iter().any(|step| step.result < Value::ZERO) {
            say!(voice, "hint-negative", operation = operation(last.op, voice))
        } else {
            say!(voice, "hint-last-step", step = last.to_string())
        },
        say!(voice, "hint-shape", shape = solution.shape()),
        say!(voice, "hint-first-step", step = first.to_string()),
    ];
    // Earlier hints come along, since private ones scroll away.
    let shown = lines[..usize::from(number.min(HINTS))].join("\n");
    let title = say!(voice, "hint-title", number = number, total = HINTS);
    let price = costs.then(|| say!(voice, "hint-price"));
    Message::text(format!("{}\n{shown}", dotted([Some(title), price])))
}

fn operation(op: Op, voice: &Voice) -> String {
    let operation = match op {
        Op::Add => "add",
        Op::Sub => "sub",
        Op::Mul => "mul",
        Op::Div => "div",
    };
    say!(voice, "operation", operation = operation)
}
