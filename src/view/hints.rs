//! Three hints towards one solution, each giving more away.

use super::Message;
use crate::game::points::HINTS;
use crate::{Expr, Op, Value};

pub(super) fn hint(number: u8, solution: &Expr, costs: bool) -> Message {
    let steps = solution.steps();
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
        return Message::text("There is no hint for this hand.");
    };
    let lines = [
        if steps.iter().any(|step| !step.result.is_integer()) {
            format!("You need a fraction along the way, and the last step is {}.", noun(last.op))
        } else if steps.iter().any(|step| step.result < Value::ZERO) {
            format!("You pass through a negative number, and the last step is {}.", noun(last.op))
        } else {
            format!("The last step is `{last}`.")
        },
        format!("The shape is `{}`.", solution.shape()),
        format!("Start with `{first}`."),
    ];
    // Earlier hints come along, since private ones scroll away.
    let shown = lines[..usize::from(number.min(HINTS))].join("\n");
    let price = if costs { " · each takes a quarter off the points" } else { "" };
    Message::text(format!("💡 **Hint {number} of {HINTS}**{price}\n{shown}"))
}

fn noun(op: Op) -> &'static str {
    match op {
        Op::Add => "an addition",
        Op::Sub => "a subtraction",
        Op::Mul => "a multiplication",
        Op::Div => "a division",
    }
}
