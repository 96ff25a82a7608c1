//! Decides from their neighbours which marks are arithmetic and which belong to the sentence.
//!
//! A mark is given up to the sentence only where it cannot be making an expression longer, since
//! a part of a longer expression must never win.

use super::Problem;
use super::token::{Forbidden, Reading, Symbol, Token, after, before};
use crate::Op;

/// Leaves only tokens that the parser knows, with a `Break` or `Prose` between statements.
pub(super) fn settle<'a>(
    mut tokens: Vec<Token<'a>>,
    reading: Reading,
    problem: Problem,
) -> Vec<Token<'a>> {
    if reading == Reading::Casual {
        // From the right, so that in `… - a classic` the article goes first and the dash follows.
        for index in (0..tokens.len()).rev() {
            tokens[index].kind = casual_meaning(&tokens, index);
        }
    }
    settle_asides(&mut tokens);
    for index in 0..tokens.len() {
        tokens[index].kind = meaning(&tokens, index);
    }
    settle_number_lists(&mut tokens, problem);

    let mut settled: Vec<Token> = Vec::with_capacity(tokens.len());
    for (index, &token) in tokens.iter().enumerate() {
        let previous = settled.last().copied().unwrap_or(Token::EDGE);
        if token.kind == Symbol::Break && is_inside_statement(previous, after(&tokens, index)) {
            continue;
        }
        if starts_statement(&tokens, index, reading, problem) {
            settled.push(Token::EDGE);
        }
        settled.push(token);
    }
    settled
}

/// Gives a mark with two honest meanings the one it has in a sentence.
fn casual_meaning(tokens: &[Token], index: usize) -> Symbol {
    let (previous, token, next) = (before(tokens, index), tokens[index], after(tokens, index));
    let earlier = before(tokens, index.saturating_sub(1));
    let follows_lone_number =
        previous.number().is_some() && (!earlier.is_arithmetic() || earlier.number().is_some());
    let is_label = follows_lone_number && !token.spaced && next.spaced;
    let is_cat_face = token.spaced && !next.spaced && next.text == "3";
    match token.text {
        "a" if token.spaced && next.spaced && next.kind == Symbol::Prose => Symbol::Prose,
        "-" if starts_remark(next, after(tokens, index + 1)) => Symbol::Prose,
        "-" if previous.is_wordy() && (next.spaced || !token.spaced) => Symbol::Prose,
        "-" if previous.text.starts_with(['<', '@', '!']) && next.spaced => Symbol::Break,
        ":" if is_label => Symbol::Break,
        ":" if is_cat_face && !after(tokens, index + 1).is_arithmetic() => Symbol::Break,
        _ => token.kind,
    }
}

/// Whether what follows a dash is a remark, unlike `… - y` or `… - 🎉 5`.
fn starts_remark(first: Token, second: Token) -> bool {
    let is_unknown = first.text.len() <= 1 && !["a", "I", "-"].contains(&first.text);
    let is_in_the_way = first.kind == Symbol::Break && second.starts_operand();
    !(first.is_arithmetic() || is_unknown || is_in_the_way)
}

/// Turns into breaks the brackets around words or a whole equation: `(I think)`, `(6*4=24)`.
fn settle_asides(tokens: &mut [Token]) {
    let mut open: Vec<usize> = Vec::new();
    let mut last_outsider = None;
    for index in 0..tokens.len() {
        match tokens[index].kind {
            Symbol::Open => open.push(index),
            Symbol::Prose | Symbol::Equals => last_outsider = Some(index),
            Symbol::Close => match open.pop() {
                Some(start) if last_outsider > Some(start) => {
                    tokens[start].kind = Symbol::Break;
                    tokens[index].kind = Symbol::Break;
                }
                None if before(tokens, index).kind == Symbol::Prose => {
                    tokens[index].kind = Symbol::Break;
                }
                _ => {}
            },
            _ => {}
        }
    }
    for start in open {
        if after(tokens, start).kind == Symbol::Prose {
            tokens[start].kind = Symbol::Break;
        }
    }
}

/// What a mark means in any reading. Those before it are settled already.
fn meaning(tokens: &[Token], index: usize) -> Symbol {
    let (previous, token, next) = (before(tokens, index), tokens[index], after(tokens, index));
    let hugs_operand = previous.ends_operand() && !token.spaced;
    match token.kind {
        Symbol::MaybeOp(op) => {
            let has_right_side = next.starts_operand()
                || matches!(next.kind, Symbol::Op(Op::Sub) | Symbol::Forbidden(_));
            if token.text == ":" {
                if previous.ends_operand() && has_right_side {
                    Symbol::Op(op)
                } else {
                    Symbol::Break
                }
            } else if hugs_operand || (has_right_side && follows_arithmetic(tokens, index)) {
                Symbol::Op(op)
            } else {
                Symbol::Prose
            }
        }
        Symbol::Exclamation => {
            let goes_on = matches!(next.kind, Symbol::Op(_) | Symbol::Close | Symbol::Equals)
                || (next.is_arithmetic() && !next.spaced)
                || (matches!(next.kind, Symbol::MaybeOp(_))
                    && after(tokens, index + 1).starts_operand());
            if hugs_operand && goes_on {
                Symbol::Forbidden(Forbidden::Factorial)
            } else {
                Symbol::Break
            }
        }
        // "100% sure", where the number is no part of a sum.
        Symbol::Number(_) if next.text == "%" && !next.spaced && token.spaced => {
            let is_operand = previous.is_arithmetic() && !previous.ends_operand();
            if is_operand || !after(tokens, index + 1).spaced { token.kind } else { Symbol::Prose }
        }
        // A `^` that points at the message above, or the `%` of a percentage given up just now.
        Symbol::Forbidden(Forbidden::Power | Forbidden::Percent)
            if !previous.is_arithmetic() && next.spaced =>
        {
            Symbol::Prose
        }
        // A sign with nothing at all before it is a bullet, or the star of a correction.
        Symbol::Op(Op::Add | Op::Mul) if index == 0 && !token.is_spelled_out() => Symbol::Break,
        kind => kind,
    }
}

/// Whether an operand comes before `index`, with at most a few breaks such as ", and then".
fn follows_arithmetic(tokens: &[Token], index: usize) -> bool {
    let mut earlier = tokens[..index].iter().rev().take(4);
    earlier
        .find(|token| token.kind != Symbol::Break)
        .is_some_and(|token| token.ends_operand() || matches!(token.kind, Symbol::Forbidden(_)))
}

/// Sets aside numbers that only stand next to the arithmetic, such as the hand copied before it.
fn settle_number_lists(tokens: &mut [Token], problem: Problem) {
    let mut start = 0;
    while start < tokens.len() {
        let length = tokens[start..].iter().take_while(|token| token.number().is_some()).count();
        if length >= 2 {
            settle_number_list(tokens, start, start + length, problem);
        }
        start += length + 1;
    }
}

fn settle_number_list(tokens: &mut [Token], start: usize, end: usize, problem: Problem) {
    let (previous, next) = (before(tokens, start), after(tokens, end - 1));
    let is_hand = |list: &[Token]| problem.is_hand(list.iter().filter_map(|token| token.number()));
    // The first and the last number may be operands. Those between them belong to nothing.
    let first = start + usize::from(previous.is_arithmetic());
    let hand_then_bracket =
        next.kind == Symbol::Open && next.spaced && is_hand(&tokens[first..end]);
    let last = end - usize::from(next.is_arithmetic() && !hand_then_bracket);
    let loose = &tokens[first..last];

    let in_sentence = previous.kind == Symbol::Prose || next.kind == Symbol::Prose;
    let is_target = matches!(loose, [only] if only.number().is_some_and(|n| problem.is_target(n)));
    let is_word = matches!(loose, [only] if only.is_spelled_out());
    // `4,5` may be a decimal and `4k` four thousand, so only a space sets a number apart.
    let set_apart = tokens[start + 1..end].iter().all(|token| token.spaced);
    let kind = if is_hand(loose) || (is_target && set_apart) {
        Symbol::Break
    } else if (in_sentence || is_word) && set_apart {
        Symbol::Prose
    } else {
        return;
    };
    for token in &mut tokens[first..last] {
        token.kind = kind;
    }
}

/// Whether a break between these two only wraps a line, as before `= 24` or after `+`.
fn is_inside_statement(previous: Token, next: Token) -> bool {
    matches!(previous.kind, Symbol::Op(_) | Symbol::Open) || next.kind == Symbol::Equals
}

/// Whether a new statement starts at `index` with no mark to say so, as in `1+2=3 3+3=6`.
fn starts_statement(tokens: &[Token], index: usize, reading: Reading, problem: Problem) -> bool {
    let (previous, token, next) = (before(tokens, index), tokens[index], after(tokens, index));
    if !(previous.ends_operand() && token.starts_operand()) {
        return false;
    }
    let earlier = before(tokens, index - 1);
    let is_sign = |token: Token| token.is_arithmetic() && token.number().is_none();
    let casual = reading == Reading::Casual && token.spaced;
    match (previous.number(), token.number()) {
        (Some(_), Some(_)) => {
            let set_apart = token.spaced || !(token.is_spelled_out() || previous.is_spelled_out());
            set_apart && is_sign(earlier) && is_sign(next)
        }
        // `= 3 (3+3)*4`, `24 (1+2+3)*4`, "this one (1+2+3)*4".
        (Some(number), None) if casual => {
            let is_word = ["a", "k", "one"].iter().any(|w| previous.text.eq_ignore_ascii_case(w));
            earlier.kind == Symbol::Equals
                || (!earlier.is_arithmetic() && (is_word || problem.is_target(number)))
        }
        // `4*(1+2+3) 24`, `4*(1+2+3) 2nd try`.
        (None, Some(number)) if casual => {
            next.kind == Symbol::Prose || (!next.is_arithmetic() && problem.is_target(number))
        }
        _ => false,
    }
}
