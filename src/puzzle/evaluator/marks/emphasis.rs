//! Tells the asterisks of Markdown's bold and italics from those that multiply.
//!
//! In `**8*3**` the outer pairs are emphasis and are removed, which leaves `8×3`.

use crate::Op;
use crate::evaluator::token::{Forbidden, Symbol, Token, after, before};

/// Removes asterisks that pair up as emphasis. Of the rest, one multiplies and two are a power.
pub(super) fn resolve(tokens: &mut Vec<Token>) {
    let mut openers: Vec<usize> = Vec::new();
    for index in 0..tokens.len() {
        if stars(tokens[index]) == 0 {
            continue;
        }
        while let Some(&opener) = openers.last()
            && let paired @ 1.. = closes(tokens, opener, index)
        {
            for end in [opener, index] {
                tokens[end].kind = Symbol::Stars(stars(tokens[end]) - paired);
            }
            if stars(tokens[opener]) == 0 {
                openers.pop();
            }
        }
        if stars(tokens[index]) > 0 && may_open(tokens, index) {
            openers.push(index);
        }
    }

    let mut space_to_pass_on = false;
    tokens.retain_mut(|token| {
        token.spaced |= space_to_pass_on;
        space_to_pass_on = token.kind == Symbol::Stars(0) && token.spaced;
        match stars(*token) {
            0 => {}
            1 => token.kind = Symbol::Op(Op::Mul),
            _ => token.kind = Symbol::Forbidden(Forbidden::Power),
        }
        token.kind != Symbol::Stars(0)
    });
}

fn stars(token: Token) -> usize {
    if let Symbol::Stars(count) = token.kind { count } else { 0 }
}

/// Whether the asterisks at `index` could start some emphasis.
fn may_open(tokens: &[Token], index: usize) -> bool {
    let (token, next) = (tokens[index], after(tokens, index));
    let hugs_next = token.spaced && !next.spaced;
    let is_times_and_bold = stars(token) == 3;
    !before(tokens, index).ends_operand()
        || is_times_and_bold
        || (hugs_next && (stars(token) > 1 || !next.is_arithmetic()))
}

/// How many of the asterisks at `index` close those at `opener`.
fn closes(tokens: &[Token], opener: usize, index: usize) -> usize {
    let (previous, next) = (before(tokens, index), after(tokens, index));
    let paired = stars(tokens[opener]).min(stars(tokens[index]));
    let has_right_side = next.starts_operand() || next.kind == Symbol::Op(Op::Sub);
    let ends_before_space = next.spaced && !tokens[index].spaced;
    let multiplies = previous.ends_operand() && has_right_side && !ends_before_space;
    let closes_half_of_bold = stars(tokens[opener]) == 2;
    if paired == 1 && (multiplies || closes_half_of_bold || tokens[index].spaced) {
        0
    } else {
        paired
    }
}
